// What long jobs have in common: they report progress, and can be cancelled.
import { refuse, VoxelithError } from './check.ts';

/** Has the name that `fetch` and its like give to a cancelled call. */
export class AbortError extends VoxelithError {
  override readonly name = 'AbortError';
}

/** Checks the two options that every long job takes. */
export function checkJobOptions({ signal, onProgress }: { signal?: unknown; onProgress?: unknown }): void {
  if (signal !== undefined && typeof (signal as AbortSignal | null)?.addEventListener !== 'function')
    refuse('options.signal', 'an AbortSignal', signal);
  if (onProgress !== undefined && typeof onProgress !== 'function')
    refuse('options.onProgress', 'a function', onProgress);
}
