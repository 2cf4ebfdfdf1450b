import { afterEach, expect, it, vi } from 'vitest';
import { observe, trackWorkers } from '../engine/census.ts';
import { expectGround, FLAT_VIEW } from '../engine/scenes.ts';
import { makeEngine, stage } from '../support/index.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Loads flat ground, and does `harm` to the first worker that is given chunks. */
async function expectToOutlive(harm: (worker: Worker) => void) {
  const workers = trackWorkers();
  let victim: Worker | undefined;
  observe(Worker.prototype, 'postMessage', (_, [message], worker) => {
    if (message.method === 'build' && !victim) harm((victim = worker as Worker));
  });
  const engine = await makeEngine({ backend: 'webgl2' });
  const started = workers.size;
  await expectGround(await stage(engine, FLAT_VIEW));
  expect([workers.has(victim!), workers.size]).toEqual([false, started]);
}

it('replaces a worker that throws, and redoes its chunks', async () => {
  const { postMessage } = Worker.prototype;
  await expectToOutlive((worker) => postMessage.call(worker, [null]));
});

it('replaces a worker that dies in silence, and redoes its chunks', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  await expectToOutlive((worker) => {
    worker.terminate();
    queueMicrotask(() => vi.advanceTimersByTime(5900));
  });
});

it('keeps its workers from one world to the next', async () => {
  const workers = trackWorkers();
  const engine = await makeEngine({ backend: 'webgl2', world: { preset: 'hills' } });
  const first = [...workers];
  await engine.renderFrame();
  await expectGround(await stage(engine, FLAT_VIEW));
  expect(first.map((worker) => workers.has(worker))).toEqual([...workers].map(() => true));
});

it('does without workers where there are none', async () => {
  vi.stubGlobal('Worker', undefined);
  await expectGround(await stage(await makeEngine({ backend: 'webgl2' }), { ...FLAT_VIEW, effects: true }));
});
