import { describe, expect, it } from 'vitest';
import { COSTLY_BLOCK, COSTLY_PAGES, KINDS, Rig } from './rig.ts';

const detail = { viewDistance: 4096, splitRatio: 60, fullDetail: 64 };

async function settledRig(kind: (typeof KINDS)[number], capacity?: number) {
  const rig = await Rig.create(kind, { capacity, detail });
  rig.settle();
  return rig;
}

describe.each(KINDS)('the memory budget of a pool of the %s kind', (kind) => {
  it('takes far detail first, then the horizon, and leaves near terrain', async () => {
    const needed = (await settledRig(kind)).pool.usedPages;
    const tight = await settledRig(kind, Math.round(needed * 0.6));
    expect(tight.streamer.rule.detail).toMatchObject({ viewDistance: 4096, fullDetail: 64 });
    expect(tight.streamer.rule.detail.splitRatio).toBeLessThan(60);
    expect(tight.levelsAt(4000, -1, 0)).toHaveLength(1);

    const tiny = await settledRig(kind, Math.round(needed * 0.12));
    expect(tiny.streamer.rule.detail.viewDistance).toBeLessThan(4096);
    for (const rig of [tight, tiny]) expect(rig.levelsAt(40, -1, 0)).toEqual([0]);
  });

  it('gives up detail behind the camera before any that is seen, and never leaves a hole in turning', async () => {
    const full = await settledRig(kind);
    const rig = await Rig.create(kind, { capacity: Math.round(full.pool.usedPages * 0.9), detail });
    const ring = (radius: number, angle: number) => [radius * Math.cos(angle), -1, radius * Math.sin(angle)];
    const fullDrawn = full.pool.drawn();
    rig.viewpoint.spread = 0.6;
    for (const turn of [0, Math.PI, 2, 2.15]) {
      rig.viewpoint.forward = [Math.cos(turn), 0, Math.sin(turn)];
      rig.settle(() => {
        const drawn = rig.pool.drawn();
        for (let i = 0; i < 60 && turn > 0; i++)
          expect(rig.levelsAt(...ring(50 * i, i), drawn)).toHaveLength(1);
      });
      const drawn = rig.pool.drawn();
      const levels = (at: number[]) => [rig.levelsAt(...at, drawn)[0], full.levelsAt(...at, fullDrawn)[0]];
      for (const radius of [100, 300, 900, 3000]) {
        for (const side of [-0.59, 0, 0.59]) expect(new Set(levels(ring(radius, turn + side))).size).toBe(1);
      }
      const [behind, wanted] = levels(ring(900, turn + Math.PI));
      expect(behind).toBe(wanted + 1);
      expect(rig.streamer.budget.isLimited).toBe(false);
    }
  });

  it('keeps full detail all around where there is room', async () => {
    const full = await settledRig(kind);
    const rig = await Rig.create(kind, { capacity: 2 * full.pool.usedPages, detail });
    rig.viewpoint.spread = 0.6;
    rig.settle();
    expect(rig.pool.usedPages).toBe(full.pool.usedPages);
  });

  it.each([1.1, 1.25, 1.5])(
    'gives all back once a costly build is gone, with %f times the room',
    async (room) => {
      const needed = (await settledRig(kind)).pool.usedPages;
      const rig = await settledRig(kind, Math.round(needed * room));
      const put = (name: string) => {
        for (const [x, z] of [
          [-16, 16],
          [16, 16],
          [16, -16],
        ])
          rig.edit(name, [x, -16, z]);
        rig.settle();
      };
      put(COSTLY_BLOCK);
      expect(rig.streamer.budget.pressure.steps).toBeGreaterThan(0);
      expect(rig.isCurrent({ level: 0, x: -1, y: -1, z: 0 })).toBe(true);
      put('stone');
      expect(rig.streamer.rule.detail).toEqual(detail);
    },
  );

  it('goes on drawing the rest beside a chunk that can never fit', async () => {
    const rig = await settledRig(kind, 350);
    rig.edit(COSTLY_BLOCK, [16, 16, 16]);
    rig.settle();
    expect(rig.levelsAt(40, -1, 0)).toEqual([0]);
  });

  it('keeps the cheap chunks at hand when the costly ones there do not all fit', async () => {
    const rig = await Rig.create(kind, { capacity: 700, detail });
    for (const x of [-16, 16]) for (const z of [-16, 16]) rig.edit(COSTLY_BLOCK, [x, 16, z]);
    rig.viewpoint.position = [0, 0, 0];
    rig.settle();
    for (const x of [-5, 5]) for (const z of [-5, 5]) expect(rig.levelsAt(x, -1, z)).toEqual([0]);
    expect(rig.levelsAt(50, -1, 0)).toEqual([0]);
    expect(rig.streamer.budget.isLimited).toBe(true);

    // One that is held can still be edited, although its old and new meshes do not fit side by side.
    const { key } = [...rig.pool.drawn().values()].find(({ pages }) => pages === COSTLY_PAGES)!;
    rig.edit('bricks', [32 * key.x + 9, 9, 32 * key.z + 9]);
    rig.settle();
    expect(rig.isCurrent(key)).toBe(true);
  });

  it('does not flicker between two amounts of detail while the camera moves on', async () => {
    const rig = await settledRig(kind, Math.round((await settledRig(kind)).pool.usedPages * 0.5));
    let relaxations = 0;
    let { steps } = rig.streamer.budget.pressure;
    for (let x = 0; x < 1000; x += 16) {
      rig.viewpoint.position = [x, 16, 0];
      rig.settle(() => {
        if (rig.streamer.budget.pressure.steps < steps) relaxations++;
        steps = rig.streamer.budget.pressure.steps;
      });
    }
    expect(relaxations).toBeLessThanOrEqual(2);
  });
});
