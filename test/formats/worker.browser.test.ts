import { gzipSync } from 'fflate';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openWorld, readModel } from '../../src/formats/index.ts';
import { int, nbt, sized } from './support/minecraft-files.ts';
import { cellsOf, refusal } from './support/models.ts';
import { contentOf, SAMPLES } from './support/samples.ts';

const sample = (name: string) => SAMPLES.find((other) => other.name === name)!;
/** The workers that have been given work, and those not yet ended. */
let asked: Set<string>;
let running: number;
let started: Worker[];

beforeEach(() => {
  [asked, running, started] = [new Set(), 0, []];
  class WatchedWorker extends Worker {
    constructor(
      url: string,
      private readonly options: WorkerOptions,
    ) {
      super(url, options);
      running++;
      started.push(this);
    }
    postMessage(...args: [unknown, never]) {
      asked.add(this.options.name!.replace('voxelith-', ''));
      super.postMessage(...args);
    }
    terminate() {
      running--;
      super.terminate();
    }
  }
  vi.stubGlobal('Worker', WatchedWorker);
});

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['vox', 'vox'],
  ['gzipped schem', 'minecraft'],
  ['png', 'raster'],
  ['LZW tiff', 'geotiff'],
])('%s is read by the %s worker, as it is where workers are forbidden', async (name, worker) => {
  const { file, read } = sample(name);
  const content = contentOf(await read(name === 'vox' ? file : new Blob([gzipSync(file)])));
  expect([...asked]).toEqual(['container', worker]);
  expect(running).toBe(0);
  expect(Object.keys(content).length).toBeGreaterThan(1);

  vi.stubGlobal('Worker', function () {
    throw new DOMException('Forbidden', 'SecurityError');
  });
  expect(contentOf(await read(file))).toEqual(content);
});

test('an open world keeps one worker until it is closed', async () => {
  const world = await openWorld(new Blob([sample('world').file]));
  expect(cellsOf(await world.read([0, 0, 0], [15, 15, 15]))).toEqual({ '0 0 0': 'stone' });
  expect(running).toBe(1);
  world.close();
  expect(running).toBe(0);
});

test('an open world whose worker fails between two calls says so', async () => {
  const world = await openWorld(new Blob([sample('world').file]));
  started.at(-1)!.dispatchEvent(new ErrorEvent('error', { message: 'Out of memory.' }));
  expect(await refusal(world.read([0, 0, 0], [15, 15, 15]))).toMatch(/reader stopped/);
  expect(running).toBe(0);
});

test('an error or a cancellation ends the worker', async () => {
  expect(await refusal(readModel(sample('vox').file.subarray(0, 50)))).toMatch(/cut short/);
  const file = await nbt({
    ...sized([256, 256, 256]),
    Palette: { stone: int(0) },
    BlockData: new Int8Array(2 ** 24),
  });
  const controller = new AbortController();
  const onProgress = () => asked.has('minecraft') && controller.abort();
  expect(await refusal(readModel(file, 'a', { signal: controller.signal, onProgress }))).toMatch(/cancelled/);
  expect(running).toBe(0);
});
