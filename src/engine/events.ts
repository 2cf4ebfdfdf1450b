/** Events about loading and the GPU. */
export interface RenderEvents {
  /** While chunks load: how many are `done` and known to be `pending`. The last of a run has `settled` set. */
  progress: { done: number; pending: number; settled: boolean };
  /** The memory budget has changed what is held. `limited` is false once all that was asked for fits again. */
  memory: { limited: boolean; viewDistance: number; fullDetail: number; pixelsPerVoxel: number };
  /** The WebGPU device or the WebGL context is gone. The engine is rebuilding, and no edit is lost. */
  lost: { reason: string };
  /** The engine draws again after a loss. */
  restored: { reason: string };
  /** Something failed in the background. With no listener, it goes to the console. */
  error: Error;
}
