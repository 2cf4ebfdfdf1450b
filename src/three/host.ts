// What differs between three's two renderers.
import type { Material, Vector4 } from 'three';
import type { GpuSource } from '../backend/source.ts';
import { refuse } from '../common/check.ts';
import { classicHost } from './classic-host.ts';
import type { Layer } from './layer.ts';
import type { ThreeRenderer } from './types.ts';

export interface Host {
  readonly renderer: ThreeRenderer;
  /** The context or device to borrow. */
  readonly source: Pick<GpuSource, 'gl' | 'device'>;
  /** In pixels, of the canvas or render target that is being drawn to. */
  getViewport(out: Vector4): Vector4;
  /** It fills the viewport with the layer's colour and depth. */
  createMaterial(layer: Layer): Material;
}

export async function openHost(renderer: ThreeRenderer): Promise<Host> {
  const kind: { isWebGLRenderer?: boolean; isWebGPURenderer?: boolean } = Object(renderer);
  if (kind.isWebGLRenderer) return classicHost(renderer as Parameters<typeof classicHost>[0]);
  if (!kind.isWebGPURenderer) refuse('renderer', "three's WebGLRenderer or WebGPURenderer", renderer);
  // A chunk of its own, since it imports three/webgpu.
  const { nodeHost } = await import('./node-host.ts');
  return nodeHost(renderer as Parameters<typeof nodeHost>[0]);
}
