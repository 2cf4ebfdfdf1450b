import type { RendererOptions } from 'voxelith/renderer';

/** In pixels. */
export interface Size {
  width: number;
  height: number;
}

/** The page's first message. Each later one is a `Size`. */
export interface Start {
  canvas: OffscreenCanvas;
  backend: RendererOptions['backend'];
  viewDistance: number;
}
