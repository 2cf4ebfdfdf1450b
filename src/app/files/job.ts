import type { JobOptions } from '../../formats/index.ts';
import { button, el } from '../ui/dom.ts';
import { dismissNotice, report, showNotice } from '../ui/notices.ts';

export type Job = Required<JobOptions>;

/** The key of the notice that tells why the last job failed. */
export const JOB_ERROR = 'job-error';

let running: AbortController | null = null;

/**
 * Runs work under a progress bar, and shows its error if it fails. Work that takes the `job` can be cancelled,
 * as it is by the next one. Resolves to whether it came to its end.
 */
export async function runJob(title: string, work: (job: Job) => Promise<unknown>): Promise<boolean> {
  running?.abort();
  const control = (running = new AbortController());
  const bar = el('progress', { max: 1, ariaLabel: title });
  const cancel = work.length > 0 && button('Cancel', () => control.abort());
  dismissNotice(JOB_ERROR);
  showNotice(
    'job',
    el('div', { className: 'notice job', role: 'status' }, el('span', {}, `${title}…`, bar), cancel),
  );
  try {
    await work({ signal: control.signal, onProgress: (share) => (bar.value = share) });
    return true;
  } catch (error) {
    report(error, JOB_ERROR);
    return false;
  } finally {
    if (running === control) {
      running = null;
      dismissNotice('job');
    }
  }
}

/** Lets the progress bar be drawn, and a cancellation be heard, before a step that holds the thread. */
export async function breathe({ signal }: Job): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  signal.throwIfAborted();
}

/** Hides the progress bar while the job waits for the visitor. */
export async function waitFor<T>(answer: Promise<T>): Promise<T> {
  const notice = document.querySelector<HTMLElement>('.notice.job');
  notice?.style.setProperty('display', 'none');
  return answer.finally(() => notice?.style.removeProperty('display'));
}
