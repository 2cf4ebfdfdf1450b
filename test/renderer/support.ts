// Renderers on each kind of source, with no engine around them.
import { onTestFinished } from 'vitest';
import { createRenderer, createWorld, type RendererOptions } from '../../src/renderer/index.ts';
import { watchContext, type Backend } from '../support/index.ts';

export const [WIDTH, HEIGHT] = [96, 64];

export async function makeDevice() {
  const device = await (await navigator.gpu.requestAdapter())!.requestDevice();
  device.onuncapturederror = ({ error }) => console.error(error.message);
  onTestFinished(() => device.destroy());
  return device;
}

export function makeContext() {
  const gl = new OffscreenCanvas(8, 8).getContext('webgl2', { stencil: true })!;
  watchContext(gl);
  onTestFinished(() => gl.getExtension('WEBGL_lose_context')?.loseContext());
  return gl;
}

export async function borrow(backend: Backend) {
  return backend === 'webgpu' ? { device: await makeDevice() } : { gl: makeContext() };
}

/** Grass, with a pillar, an arch and a slab on it around the origin. */
export async function makeYard() {
  const world = await createWorld({ preset: 'flat' });
  world.fill([-6, 0, -4], [-4, 7, -2], 'bricks');
  world.fill([2, 0, -3], [8, 5, -1], 'stone');
  world.fill([4, 0, -3], [6, 3, -1], 'air');
  world.fill([-2, 2, 3], [3, 2, 6], 'snow');
  return world;
}

/** It looks at the yard, and lasts until the running test ends. */
export async function makeRenderer(options: RendererOptions) {
  const plain = { quality: 'low', effects: false, viewDistance: 96, width: WIDTH, height: HEIGHT } as const;
  const renderer = await createRenderer({ ...plain, world: options.world ?? (await makeYard()), ...options });
  onTestFinished(() => renderer.dispose());
  renderer.hour = 10;
  renderer.camera.position = [3.3, 9.2, 16.1];
  renderer.camera.lookAt([0, 2, 0]);
  return renderer;
}

export async function settledPicture(renderer: Awaited<ReturnType<typeof makeRenderer>>) {
  await renderer.settled();
  const { data, width, height } = await renderer.capture();
  return new ImageData(data, width, height);
}
