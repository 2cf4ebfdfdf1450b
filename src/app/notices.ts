import { button, el, messageOf } from './dom.ts';

export interface NoticeOptions {
  /** A notice replaces an earlier one with the same key. By default, its text. */
  key?: string;
  /** A problem stays until it is dismissed. Anything else goes by itself. */
  problem?: boolean;
  action?: { label: string; run(): unknown };
}

const MAX_SHOWN = 4;
const SHOWN_MS = 7000;

const list = el('div', { id: 'notices' });
const shown = new Map<string, HTMLElement>();

/** A modal dialog makes all outside it inert, so the notices move into the one that is open. */
export function hostNotices(): void {
  const host = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  if (list.parentElement !== host) host.append(list);
}

export function dismissNotice(key: string): void {
  shown.get(key)?.remove();
  shown.delete(key);
}

export function notify(text: string, { key = text, problem = false, action }: NoticeOptions = {}): void {
  dismissNotice(key);
  const dismiss = (): unknown => shown.get(key) === notice && dismissNotice(key);
  const close = button('×', dismiss, 'plain');
  close.ariaLabel = 'Dismiss';
  const notice: HTMLElement = el(
    'div',
    { className: problem ? 'notice problem' : 'notice', role: problem ? 'alert' : 'status' },
    el('span', {}, text),
    action && button(action.label, () => (dismiss(), action.run())),
    close,
  );
  shown.set(key, notice);
  list.append(notice);
  hostNotices();
  if (shown.size > MAX_SHOWN) dismissNotice([...shown.keys()][0]);
  if (!problem) setTimeout(dismiss, action ? 2 * SHOWN_MS : SHOWN_MS);
}

/** Shows an error. A cancellation is none. */
export function report(error: unknown): void {
  if ((error as Error | null)?.name !== 'AbortError') notify(messageOf(error), { problem: true });
}
