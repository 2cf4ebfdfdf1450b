// Where a back end gets its device from.

export type Canvas = HTMLCanvasElement | OffscreenCanvas;

/** A `GPUDevice`. It is described by its shape, so that a program needs no WebGPU types. */
export interface BorrowedDevice {
  readonly queue: object;
  readonly lost: Promise<unknown>;
}

export type BorrowedContext = WebGL2RenderingContext;

/** Exactly one is set. A canvas gets a device of its own, and the others are borrowed. */
export interface GpuSource {
  canvas?: Canvas;
  device?: BorrowedDevice;
  gl?: BorrowedContext;
}
