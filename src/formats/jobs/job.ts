import { messageOf, VoxelithError } from '../../common/check.ts';
import { AbortError } from '../../common/jobs.ts';
import { causeOf } from '../errors.ts';
import type { JobOptions } from '../types.ts';

/** One call of the public API. */
export interface Job {
  /** Its reason is always our own error. */
  readonly signal: AbortSignal;
  report(share: number): void;
}

/** Whatever goes wrong in `work` rejects with our own error, whose message starts with `failure`. */
export async function runJob<Result>(
  failure: string,
  { signal, onProgress }: JobOptions,
  work: (job: Job) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const onAbort = (): void =>
    controller.abort(new AbortError(`${failure} The call was cancelled.`, { cause: signal?.reason }));
  let reported = -1;
  const report = (share: number): void => {
    if (controller.signal.aborted) return;
    try {
      if (share > reported) onProgress?.((reported = share));
    } catch (cause) {
      controller.abort(new VoxelithError(`options.onProgress threw: ${messageOf(cause)}`, { cause }));
    }
  };
  if (signal?.aborted) onAbort();
  signal?.addEventListener('abort', onAbort);
  try {
    report(0);
    controller.signal.throwIfAborted();
    const result = await work({ signal: controller.signal, report });
    controller.signal.throwIfAborted();
    report(1);
    return result;
  } catch (error) {
    controller.signal.throwIfAborted();
    throw new (error instanceof AbortError ? AbortError : VoxelithError)(`${failure} ${causeOf(error)}`);
  } finally {
    signal?.removeEventListener('abort', onAbort);
  }
}
