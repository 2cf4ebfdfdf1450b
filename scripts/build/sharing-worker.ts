// Ships in the library: starts a worker whose script lacks the code that it shares with the main thread.
import type { WorkerClass } from '../../src/common/workers/supervisor.ts';

export function sharingWorker(makeShared: () => unknown, script: string): WorkerClass {
  let url: string | undefined;
  return function (options: WorkerOptions): Worker {
    const text = [`'use strict';self.voxelithShared=(${makeShared})();`, script];
    return new Worker((url ??= URL.createObjectURL(new Blob(text, { type: 'text/javascript' }))), options);
  } as unknown as WorkerClass;
}
