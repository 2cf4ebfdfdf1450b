// Engines for browser tests: small, still and plain unless a test says otherwise.
import { afterAll, beforeAll, describe, onTestFinished } from 'vitest';
import { CAPABILITIES } from '../../src/backend/capabilities.ts';
import { innerOf } from '../../src/common/handle.ts';
import type { VoxelEngine } from '../../src/engine/engine.ts';
import { SETTING_KEYS } from '../../src/renderer/settings.ts';
import { createEngine, createWorld } from '../../src/index.ts';
import type { Engine, EngineOptions, Settings, Vec3, World, WorldConfig } from '../../src/index.ts';
import { watchContext } from './errors.ts';

/** Those of the test browser's own adapter. */
export const SOFTWARE = { ...CAPABILITIES.software };

// Pictures are drawn the way that a GPU draws them. Only the pace of the work stays a CPU's.
const { anisotropy, skipsBranches, finestDioramaShift } = CAPABILITIES.hardware;
Object.assign(CAPABILITIES.software, { anisotropy, skipsBranches, finestDioramaShift });

export const BACKENDS = ['webgpu', 'webgl2'] as const;
export type Backend = (typeof BACKENDS)[number];

const PLAIN: Settings = { quality: 'low', effects: false, viewDistance: 64, pixelRatio: 1 };
/** In CSS pixels. */
const SIZE = [160, 90] as const;

export type TestOptions = Partial<EngineOptions> & { size?: readonly [number, number] };

export function makeCanvas([width, height]: readonly [number, number] = SIZE) {
  const canvas = document.createElement('canvas');
  canvas.style.cssText = `display: block; width: ${width}px; height: ${height}px`;
  return document.body.appendChild(canvas);
}

/** The engine behind the handle, which the caller disposes. The world is `empty` unless one is given. */
export async function openEngine({ size, canvas = makeCanvas(size), ...options }: TestOptions = {}) {
  const engine = await createEngine({
    canvas,
    autoStart: false,
    world: { preset: 'empty' },
    ...PLAIN,
    ...options,
  });
  if (engine.backend === 'webgl2') watchContext(canvas.getContext('webgl2')!);
  return innerOf<VoxelEngine>(engine);
}

export function closeEngine(engine: Engine) {
  engine.dispose();
  engine.canvas.remove();
}

/** An engine that lasts until the running test ends. */
export async function makeEngine(options: TestOptions = {}) {
  const engine = await openEngine(options);
  onTestFinished(() => closeEngine(engine));
  return engine;
}

export function aim({ camera }: Engine, from: Vec3, at: Vec3) {
  camera.position = from;
  camera.lookAt(at);
}

export interface Staging extends Settings {
  /** A config makes a new world. Without either, the last world stays, with its edits and its meshes. */
  world?: World | WorldConfig;
  /** Edits the world before it is loaded. */
  build?: (world: World) => void;
  from: Vec3;
  at: Vec3;
  size?: readonly [number, number];
  fov?: number;
  hour?: number;
  debugView?: Engine['debugView'];
}

/** Sets up a view and waits until it is drawn. Whatever is not given goes back to its plain value. */
export async function stage(engine: VoxelEngine, staging: Staging) {
  const {
    world,
    build,
    from,
    at,
    size = SIZE,
    fov = 70,
    hour = 9,
    debugView = 'none',
    ...settings
  } = staging;
  if (world) engine.world = 'getBlock' in world ? world : await createWorld(world);
  build?.(engine.world);
  engine.configure({
    ...Object.fromEntries(SETTING_KEYS.map((key) => [key, undefined])),
    ...PLAIN,
    ...settings,
  });
  Object.assign(engine.canvas.style, { width: `${size[0]}px`, height: `${size[1]}px` });
  Object.assign(engine, { hour, debugView });
  engine.camera.fov = fov;
  aim(engine, from, at);
  await engine.settled();
  return engine;
}

export interface Shared {
  backend: Backend;
  /** There once the tests run. */
  engine: VoxelEngine;
  stage(staging: Staging): Promise<VoxelEngine>;
}

/**
 * Runs a suite once on each back end, with one engine for all of its tests:
 *
 *     onBothBackends('the sky', ({ stage }) => {
 *       it('is blue', async () => {
 *         const engine = await stage({ world: { preset: 'flat' }, from: [0, 2, 0], at: [0, 9, 9] });
 */
export function onBothBackends(title: string, suite: (shared: Shared) => void) {
  describe.each(BACKENDS)(`${title} on %s`, (backend) => {
    const shared = { backend, stage: (staging) => stage(shared.engine, staging) } as Shared;
    beforeAll(async () => void (shared.engine = await openEngine({ backend })));
    afterAll(() => closeEngine(shared.engine));
    suite(shared);
  });
}
