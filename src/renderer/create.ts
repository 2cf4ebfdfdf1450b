import type { BackendName } from '../backend/gpu.ts';
import { checkChoice, checkInteger, checkRecord, refuse, VoxelithError } from '../common/check.ts';
import { innerOf } from '../common/handle.ts';
import { resolveWorldConfig } from '../world/config.ts';
import { planVoxelWorld } from '../world/planning/create.ts';
import { createStandIn } from '../world/planning/stand-in.ts';
import { VoxelWorld } from '../world/world.ts';
import type { Output } from './frames/frames.ts';
import { VoxelRenderer } from './renderer.ts';
import { SETTING_KEYS } from './settings.ts';
import type { RendererOptions } from './types.ts';

const OPTION_KEYS = ['canvas', 'device', 'gl', 'backend', 'width', 'height', 'world', ...SETTING_KEYS];
const DEVICE_SIZE = { width: 640, height: 360 };
/** Of any GPU. That of the one that opens is checked then. */
const MAX_SIDE = 65536;

export function checkBackend(value: unknown): BackendName | 'auto' {
  return checkChoice('backend', value, ['auto', 'webgpu', 'webgl2'] as const);
}

/** The world to start on. If that is a stand-in, `coming` is the real one. */
export interface Start {
  world: VoxelWorld;
  coming?: Promise<VoxelWorld>;
}

/** A world that takes long to make is made while the GPU opens and compiles. */
export async function startAhead(coming: Promise<VoxelWorld>): Promise<Start> {
  // `open` reports its failure.
  coming.catch(() => {});
  return { world: await createStandIn(), coming };
}

/** The world itself, or one made from the config. */
export async function startOf(option: RendererOptions['world'] = {}): Promise<Start> {
  const given = innerOf(option);
  if (given instanceof VoxelWorld) return { world: given };
  const config = await resolveWorldConfig(given);
  const coming = planVoxelWorld(config);
  return config.waterShare === null ? { world: await coming } : startAhead(coming);
}

/** Gives the back end that the source allows. */
function checkSource({ canvas, device, gl, backend = 'auto' }: RendererOptions): BackendName | 'auto' {
  const given = Object.entries({ canvas, device, gl }).filter(([, value]) => value !== undefined);
  if (given.length !== 1) throw new VoxelithError('A renderer needs exactly one of canvas, device and gl.');
  const [name, value] = given[0];
  const [method, kind, needed] = (
    {
      canvas: ['getContext', 'a <canvas> element or an OffscreenCanvas', backend],
      device: ['createComputePipeline', 'a GPUDevice', 'webgpu'],
      gl: ['texStorage3D', 'a WebGL2 context', 'webgl2'],
    } as const
  )[name as 'canvas' | 'device' | 'gl'];
  if (!(method in Object(value))) refuse(name, kind, value);
  if (checkBackend(backend) !== 'auto' && backend !== needed)
    refuse('backend', `"${needed}" with ${name}`, backend);
  return needed;
}

/** `name` is what messages call it. */
export async function openRenderer(
  options: RendererOptions,
  name: Output['name'] = 'renderer',
): Promise<VoxelRenderer> {
  checkRecord('options', options, OPTION_KEYS);
  const backend = checkSource(options);
  const { canvas, device, gl, world, ...rest } = options;
  const natural = canvas ?? gl?.canvas ?? DEVICE_SIZE;
  const { width = natural.width, height = natural.height, backend: _, ...settings } = rest;
  checkInteger('width', width, 1, MAX_SIDE);
  checkInteger('height', height, 1, MAX_SIDE);

  const output = { name, canvas, device, gl, size: canvas ?? { width, height } };
  const start = await startOf(world);
  const renderer = new VoxelRenderer(output, start.world, settings);
  await renderer.open(backend, start.coming);
  try {
    renderer.resize(width, height);
  } catch (error) {
    renderer.dispose();
    throw error;
  }
  const { position, target } = renderer.world.ground.firstView();
  renderer.camera.position = position;
  renderer.camera.lookAt(target);
  return renderer;
}
