// Runs in the page, as `window.probe`: what the soak does to the engine, and asks of it.
import { innerOf } from '../../../src/common/handle.ts';
import type { Engine, EngineEvents, Settings, Vec3 } from '../../../src/index.ts';
import { footprintOf, KEPT_FOOTPRINTS } from '../../../src/terrain/classic/footprint.ts';
import type { TerrainTable } from '../../../src/terrain/classic/table/table.ts';
import type { Cell, Edit } from '../ledger.ts';
import { countGpuObjects, destroyDevice } from './census.ts';
import { elsewhere, guests } from './guests.ts';

/** The page sets it. */
declare const engine: Engine;

/** Of a colour's bytes in the albedo view. */
const HALF = 128;

function next(event: keyof EngineEvents): Promise<void> {
  return new Promise((resolve) => {
    const stop = engine.on(event, () => resolve(stop()));
  });
}

function write({ min, max, block }: Edit): void {
  if (min.join() === max.join()) engine.world.setBlock(...min, block);
  else engine.world.fill(min, max, block);
}

/** The listeners of an engine or a world, which no public member tells. */
function countListeners(owner: object): number {
  const { listeners } = innerOf<{ events: { listeners: Map<string, Set<unknown>> } }>(owner).events;
  return [...listeners.values()].reduce((sum, { size }) => sum + size, 0);
}

/** The main thread keeps its last surveys of the ground, but makes so few that they would add up for hours. */
function fillFootprints(): void {
  const { table } = innerOf<{ ground: { table: TerrainTable } }>(engine.world).ground;
  for (let x = 0; x < KEPT_FOOTPRINTS; x++) footprintOf(table, { level: 0, x, y: 0, z: 0 });
}

const seen = { frames: 0, lost: 0, restored: 0 };

const probe = {
  ...guests,

  /** Call once, when the engine is there. */
  begin() {
    engine.on('frame', () => seen.frames++);
    engine.on('lost', () => seen.lost++);
    engine.on('restored', () => seen.restored++);
    fillFootprints();
    // Walls must not end a flight.
    engine.player.collides = false;
    return {
      adapter: engine.stats().adapter,
      towns: engine.world.map!.towns.map(({ position }) => position),
    };
  },

  state() {
    const { backend, view, saves, camera, canvas } = engine;
    const { quality, gpuBytes } = engine.stats();
    const shown = { backend, view, quality, cssPixels: canvas.clientWidth * canvas.clientHeight };
    return { ...seen, ...shown, gpuBytes, saving: saves.status, position: camera.position };
  },

  census: () => ({
    ...countGpuObjects(),
    listeners: countListeners(engine) + countListeners(engine.world),
  }),

  async frames(count: number) {
    for (let frame = 0; frame < count; frame++) await next('frame');
  },

  /** With the loop at rest meanwhile, which leaves a software adapter to the loading. */
  async settle() {
    engine.stop();
    await engine.settled();
    engine.start();
  },

  run: (isRunning: boolean) => (isRunning ? engine.start() : engine.stop()),

  configure: (settings: Settings) => engine.configure(settings),

  setHour: (hour: number) => void (engine.hour = hour),

  setWeather: (weather: Engine['weather']) => void (engine.weather = weather),

  setSpan: (span: number) => void (engine.diorama.span = span),

  setFlySpeed: (speed: number) => void (engine.player.flySpeed = speed),

  aim(from: Vec3, at: Vec3) {
    engine.camera.position = from;
    engine.camera.lookAt(at);
  },

  heightAt: (x: number, z: number) => Math.max(engine.world.map!.heightAt(x, z), engine.world.map!.seaLevel),

  styleCanvas: (css: string) => void (engine.canvas.style.cssText = css),

  edit: (edits: Edit[]) => edits.forEach(write),

  /** The edits must be one step, or an undo might take back an earlier one. */
  editAndUndo(edits: Edit[], redo: boolean) {
    engine.world.group(() => edits.forEach(write));
    engine.world.undo();
    if (redo) engine.world.redo();
  },

  loseGpu() {
    if (engine.backend === 'webgpu') destroyDevice();
    else engine.canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext();
  },

  reopen: () => elsewhere('Elsewhere', { preset: 'flat' }, () => engine.renderFrame()),

  wrongInWorld(cells: Cell[]): string[] {
    return cells.flatMap(([position, block]) => {
      const found = engine.world.getBlock(...position);
      return found === block ? [] : `${position} is ${found}, not ${block}`;
    });
  },

  /** The cells are colours of bytes 00 and ff, and their +z faces are in sight. */
  async wrongInPicture(cells: Cell[]): Promise<string[]> {
    const { camera, canvas } = engine;
    engine.debugView = 'albedo';
    const { data, width, height } = await engine.capture();
    engine.debugView = 'none';
    return cells.flatMap(([[x, y, z], block]) => {
      const point = camera.project([x + 0.5, y + 0.5, z + 1])!;
      const column = Math.floor((point.x * width) / canvas.clientWidth);
      const at = 4 * (column + width * Math.floor((point.y * height) / canvas.clientHeight));
      const found = `#${Array.from(data.subarray(at, at + 3), (byte) => (byte < HALF ? '00' : 'ff')).join('')}`;
      return found === block ? [] : `${[x, y, z]} shows as ${found}, not ${block}`;
    });
  },
};

export type Probe = typeof probe;

Object.assign(window, { probe });
