import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { nameOf } from './fake-geometry.ts';
import { COSTLY_BLOCK, DETAIL, KINDS, Rig } from './rig.ts';

const forSeeds = (numRuns: number, check: (seed: number) => Promise<void>) =>
  fc.assert(fc.asyncProperty(fc.noShrink(fc.integer()), check), { seed: 7, numRuns });

/** One frame of a busy session: the camera moves, blocks change, and only some reports come. */
function stir(rig: Rig, reach: number) {
  const { random, viewpoint } = rig;
  const near = (at: number, spread: number) => Math.round(at + (random() - 0.5) * spread);
  const [x, y, z] = viewpoint.position;
  if (random() < 0.05) viewpoint.position = [near(0, 2 * reach), near(40, 80), near(0, 2 * reach)];
  else viewpoint.position = [near(x * 0.9, 50), near(y, 8), near(z * 0.9, 50)];
  if (random() < 0.15) rig.edit('bricks', [near(x, 200), near(0, 60), near(z, 200)]);
  if (random() < 0.02) rig.edit('planks', [x, 0, z], [x + 70, 3, z + 70]);
  rig.update(random() < 0.3 ? -1 : Infinity);
  rig.pool.report(Math.floor(random() * 80));
}

describe.each(KINDS)('streaming into a pool of the %s kind', (kind) => {
  it('covers the ground exactly once in every frame of a random flight with edits', () =>
    forSeeds(6, async (seed) => {
      const rig = await Rig.create(kind, { seed });
      rig.settle();
      for (let frame = 0; frame < 60; frame++) {
        stir(rig, 100);
        rig.checkCut();
        const drawn = rig.pool.drawn();
        for (let z = -200; z <= 200; z += 32)
          for (let x = -200; x <= 200; x += 32)
            if (rig.levelsAt(x, -1, z, drawn).length !== 1) expect.fail(`${x}, ${z} in frame ${frame}`);
      }
    }));

  it('ends where a fresh start would, whatever came before, and leaks nothing', () =>
    forSeeds(6, async (seed) => {
      const rig = await Rig.create(kind, { seed });
      for (let frame = 0; frame < 60; frame++) {
        if (rig.random() < 0.1) rig.streamer.setDetail({ ...DETAIL, viewDistance: 32 << (5 * rig.random()) });
        stir(rig, frame % 2 ? 100 : 200_000);
      }
      rig.viewpoint.position = [32, 16, -48];
      rig.streamer.setDetail(DETAIL);
      rig.settle();
      const drawn = rig.pool.drawn();
      for (const { key } of drawn.values()) expect(rig.isCurrent(key, drawn), nameOf(key)).toBe(true);

      rig.streamer.dispose();
      expect([rig.pool.usedPages, rig.pool.shown.size]).toEqual([0, 0]);
      rig.restart();
      rig.settle();
      expect([...rig.pool.drawn().keys()].sort()).toEqual([...drawn.keys()].sort());
    }));

  it('always settles under a budget, and keeps the ground below the camera', () =>
    forSeeds(12, async (seed) => {
      const rig = await Rig.create(kind, { seed, capacity: 300 + (seed & 511) });
      for (let frame = 0; frame < 50; frame++) {
        const [x, , z] = rig.viewpoint.position;
        if (frame % 8 === 0) rig.edit(COSTLY_BLOCK, [(x & ~31) + 16, 48, (z & ~31) + 16]);
        stir(rig, seed & 1 ? 300 : 30);
        rig.checkCut();
      }
      rig.viewpoint.position = [0, 0, 0];
      rig.settle();
      expect(rig.levelsAt(0, -1, 0)).toEqual([0]);
    }));

  it('shows the whole horizon coarsely before it sharpens anything', async () => {
    const rig = await Rig.create(kind, { detail: { ...DETAIL, viewDistance: 65_536 } });
    let coveredAfter = Infinity;
    rig.settle(() => {
      const corners = [-46_000, 46_000].flatMap((x) => [-46_000, 46_000].map((z) => rig.levelsAt(x, -1, z)));
      if (corners.flat().length === 4) coveredAfter = Math.min(coveredAfter, rig.pool.submitted.length);
    });
    expect(coveredAfter).toBeLessThan(rig.pool.submitted.length / 4);
    expect(rig.levelsAt(0, -1, 0)).toEqual([0]);
  });

  it('counts chunks as pending between updates, until the view is whole', async () => {
    const rig = await Rig.create(kind);
    rig.streamer.surveys.ownMs = Infinity;
    do {
      rig.update();
      for (let i = 0; i < 20; i++) rig.pool.report();
    } while (rig.streamer.pending > 0);
    expect(rig.levelsAt(0, -1, 0)).toEqual([0]);
  });

  it('remeshes nothing while the camera sways, wherever it stands', async () => {
    const rig = await Rig.create(kind);
    for (let x = 0; x < 16; x++) {
      const sway = () =>
        [1.9, -1.9].forEach((offset) => {
          rig.viewpoint.position = [x + offset, 8 + offset, 0];
          rig.settle();
        });
      sway();
      const jobs = rig.pool.submitted.length;
      sway();
      expect(rig.pool.submitted.length, `at x = ${x}`).toBe(jobs);
    }
  });

  it('meshes edits in 8 chunks, aprons and all, in the next update and with no time to spare', async () => {
    const rig = await Rig.create(kind, { detail: { ...DETAIL, fullDetail: 200 } });
    rig.settle();
    const chunks = [-3, 2].flatMap((x) =>
      [-3, 2].flatMap((y) => [-3, 2].map((z) => ({ level: 0, x, y, z }))),
    );
    for (const { x, y, z } of chunks)
      rig.edit('glass', [32 * x, 32 * y, 32 * z], [32 * x + 31, 32 * y + 31, 32 * z + 31]);
    rig.update(-1);
    for (const key of chunks)
      expect([key, { ...key, x: key.x + 1 }].map((at) => rig.isCurrent(at))).toEqual([true, true]);
  });

  it('shows an edit in its very first update', async () => {
    const rig = await Rig.create(kind);
    rig.edit('bricks', [5, 20, 5]);
    rig.update(-1);
    expect(rig.isCurrent({ level: 0, x: 0, y: 0, z: 0 })).toBe(true);
  });

  it('spreads a fill of 256³ over updates that keep to their time', async () => {
    const rig = await Rig.create(kind);
    rig.settle();
    // A clock that only reading edits moves, by a millisecond each time.
    const reads = vi.spyOn(rig.world, 'readOverlay');
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => reads.mock.calls.length);
    rig.edit('bricks', [32, 0, 0], [287, 255, 255]);
    do {
      const before = performance.now();
      rig.update(4);
      expect(performance.now() - before).toBeLessThanOrEqual(5);
      rig.pool.report();
    } while (!rig.streamer.isSettled);
    clock.mockRestore();
    expect(rig.isCurrent({ level: 0, x: 1, y: 0, z: 0 })).toBe(true);
    expect(rig.levelsAt(280, 250, 250)).toHaveLength(1);
  });

  it('fills its batches, and looks only at the part of the tree that something has happened to', async () => {
    const rig = await Rig.create(kind, { detail: { viewDistance: 4096, splitRatio: 100, fullDetail: 64 } });
    rig.settle();
    expect(rig.pool.submitted.length / rig.pool.batches.length).toBeGreaterThan(40);
    const looks = vi.spyOn(rig.streamer.rule, 'wantsSplit');
    rig.edit('bricks', [5, 3, 5]);
    rig.settle();
    expect(looks.mock.calls.length).toBeLessThan(100);
    expect(rig.leaves().size).toBeGreaterThan(2000);
  });

  it('leaves surveys to the workers once it has spent its own share', async () => {
    const rig = await Rig.create(kind);
    rig.streamer.surveys.ownMs = 0;
    const asked = vi.spyOn(rig.world.ground.bounds, 'mayHaveFaces');
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => asked.mock.calls.length);
    rig.settle();
    clock.mockRestore();
    expect(asked.mock.calls.length - rig.pool.surveyed).toBe(30);
    expect(rig.pool.surveyed).toBeGreaterThan(100);
  });

  describe('under a storm of edits', () => {
    /** The rig counts edits slowly, so this is a small storm, with a pool that takes few jobs. */
    async function inStorm() {
      const rig = await Rig.create(kind, { detail: { ...DETAIL, fullDetail: 128 } });
      rig.settle();
      const frame = () => {
        const anywhere = () => Math.floor(512 * rig.random()) - 256;
        for (let i = 0; i < 60; i++) rig.edit('planks', [anywhere(), 0, anywhere()]);
        rig.update();
      };
      rig.pool.room = () => 8;
      for (let i = 0; i < 10; i++) rig.pool.report(void frame());
      return { rig, frame };
    }

    it('shows an edit at hand in the next update', async () => {
      const { rig, frame } = await inStorm();
      rig.edit('bricks', [4, 14, -3], [4, 18, 3]);
      frame();
      for (const z of [-1, 0]) expect(rig.isCurrent({ level: 0, x: 0, y: 0, z })).toBe(true);
      expect(rig.streamer.pending).toBeGreaterThan(50);
    });

    it('gets through all that was asked before some round, far edits and a new view too', async () => {
      const { rig, frame } = await inStorm();
      rig.edit('bricks', [100, 70, 100]);
      rig.viewpoint.position = [32, 16, 0];
      const asked = rig.round + 1;
      frame();
      for (let frames = 0; rig.streamer.owedSince <= asked; frames++) {
        expect(frames).toBeLessThan(150);
        rig.pool.report();
        frame();
      }
      expect(rig.levelsAt(100, 70, 100)).toEqual([0]);
      expect(rig.levelsAt(155, -1, 0)).toEqual([0]);
      expect(rig.streamer.isSettled).toBe(false);
    });
  });

  it.each([
    [3, true],
    [0, false],
  ])('gives ground at height %i walls when levels of detail are switched on: %s', async (top, needsWalls) => {
    const rig = await Rig.create(kind, {
      top,
      detail: { viewDistance: 64, splitRatio: Infinity, fullDetail: 64 },
    });
    const walls = () => new Set([...rig.pool.drawn().values()].map(({ hasWalls }) => hasWalls));
    rig.settle();
    expect(walls()).toEqual(new Set([false]));
    rig.streamer.setDetail(DETAIL);
    rig.settle();
    expect(walls()).toEqual(new Set([needsWalls]));
  });
});
