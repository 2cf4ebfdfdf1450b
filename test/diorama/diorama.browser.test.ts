import { expect, it } from 'vitest';
import { Gatherer } from '../../src/render/diorama/recipe/gather.ts';
import { Land } from '../../src/render/diorama/recipe/land.ts';
import { marchTexel } from '../../src/render/diorama/pages/march.ts';
import { fineVoxel } from '../../src/render/diorama/pages/voxel.ts';
import type { VoxelEngine } from '../../src/engine/engine.ts';
import { EFFECT_NAMES } from '../../src/render/look/effects.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { imageOf, RED, WHITE } from '../blocks/support.ts';
import { onBothBackends } from '../support/index.ts';

const SIDE = 64;
const NO_EFFECTS = Object.fromEntries(EFFECT_NAMES.map((name) => [name, false]));

/** A yard with a little of each kind of work. A voxel of its pages is a pixel, and the origin is in the middle. */
async function showYard(engine: VoxelEngine) {
  const roof = { center: [-1, 22, -1], size: [3, 3, 3], corner: [1.5, 1.5, 0], profile: 'straight' } as const;
  const primitives = [{ ...roof, material: { block: 'roof_tiles', pattern: 'shingles' } } as const];
  const world = await createVoxelWorld({ preset: 'empty', primitives });
  world.fill([-4, 19, -4], [3, 19, 3], 'planks');
  ['bricks', 'oak_leaves', 'flower_red', 'cobblestone_stairs'].forEach((block, i) =>
    world.setBlock(i - 2, 20, 2, block),
  );
  const seat = { from: [1.5, 0, 1.5], to: [14.5, 7, 14.5], rotation: { axis: 'y', angle: 22.5 } };
  const check = imageOf(64, 64, (x, y) => ((x ^ y) & 16 ? RED : WHITE));
  world.addBlocks([{ name: 'stool', tiles: 'check', model: [seat], tint: { colors: ['#ffff80'] } }], {
    check,
  });
  world.setBlock(2, 20, 0, 'stool');
  world.setBlock(2, 20, -2, 'planks_gate');
  engine.world = world;
  Object.assign(engine.canvas.style, { width: `${SIDE}px`, height: `${SIDE}px` });
  engine.camera.lookAt([0, 20, 0]);
  Object.assign(engine.diorama, { span: 8, detail: 8, pageSize: 2, turns: 0, cut: null });
  Object.assign(engine, { view: 'diorama', debugView: 'albedo' });
  await engine.settled();
  return world;
}

/** The CPU's march through one page that is as large as the whole yard, and so has no seams. */
function reference(engine: VoxelEngine, toward: number[]) {
  const gatherer = new Gatherer(new Land(engine.world), 8, 3);
  const recipe = gatherer.gather(-0.5, 2, -0.5, Infinity);
  const voxelAt = (x: number, y: number, z: number) => fineVoxel(gatherer, x, y, z);
  return (x: number, y: number, isTransparent = false) =>
    marchTexel(recipe, voxelAt, [x - SIDE / 2, y - SIDE / 2], toward, isTransparent);
}

/** Red, green and blue where the picture shows a point. */
function colorAt({ data }: ImageData, [x, y, z]: number[]) {
  const at =
    4 * (Math.floor(SIDE / 2 + 8 * (x - z)) + SIDE * Math.floor(SIDE / 2 + 4 * (x + z) - 8 * (y - 20)));
  return [...data.subarray(at, at + 3)];
}

const fields = (word: number) => [0, 7, 14].map((bit) => (word >> bit) & 127);

onBothBackends('the diorama', (shared) => {
  it('has the depth, normal and material of a CPU march, with no seam between pages', async () => {
    const { engine } = shared;
    await showYard(engine);
    for (const [turns, toward] of [
      [0, [1, 1]],
      [3, [-1, 1]],
    ] as const) {
      Object.assign(engine, { debugView: 'albedo' }).diorama.turns = turns;
      await engine.settled();
      const albedo = (await engine.capture()).data;
      engine.debugView = 'normal';
      const normals = (await engine.capture()).data;
      const pointAt = await engine.renderer.frames.drawAnd(({ diorama }) => diorama!.readPoints());
      const march = reference(engine, [...toward]);
      const wrong: string[] = [];
      let hits = 0;
      for (let i = 0; i < SIDE * SIDE; i++) {
        const [x, y] = [i % SIDE, Math.floor(i / SIDE)];
        const [voxel, rest] = march(x, y);
        const point = pointAt((x + 0.5) / SIDE, (y + 0.5) / SIDE);
        if (!point !== !voxel) wrong.push(`cover ${x} ${y}`);
        if (!point || !voxel) continue;
        hits++;
        if (Math.abs(point[1] - 16 - (rest >>> 21) / 32) > 0.005) wrong.push(`depth ${x} ${y}`);
        if (fields(voxel).some((part, c) => Math.abs((part * 255) / 127 - albedo[4 * i + c]) > 1))
          wrong.push(`material ${x} ${y}`);
        const normal = fields(rest).map((part, c) => part - 64 + (c === 1 ? 0.001 : 0));
        const length = Math.hypot(...normal);
        if (normal.some((part, c) => Math.abs((part / length) * 127.5 + 127.5 - normals[4 * i + c]) > 4))
          wrong.push(`normal ${x} ${y}`);
      }
      expect(wrong.slice(0, 12)).toEqual([]);
      expect(hits).toBeGreaterThan(2000);
    }
  });

  it('shows glass just where a CPU march meets it before anything solid', async () => {
    const { engine } = shared;
    const world = await showYard(engine);
    engine.debugView = 'none';
    const without = (await engine.capture()).data;
    world.fill([-2, 20, 1], [1, 21, 1], 'glass_blue');
    await engine.settled();
    const { data } = await engine.capture();
    const march = reference(engine, [1, 1]);
    const counts = { tinted: 0, hidden: 0, wrong: 0 };
    for (let i = 0; i < SIDE * SIDE; i++) {
      const [solid, pane] = [false, true].map((isTransparent) =>
        march(i % SIDE, Math.floor(i / SIDE), isTransparent),
      );
      if (!solid[0]) continue;
      const isInFront = pane[0] !== 0 && pane[1] >>> 21 > solid[1] >>> 21;
      if (pane[0] !== 0) counts[isInFront ? 'tinted' : 'hidden']++;
      if (isInFront !== [0, 1, 2].some((c) => Math.abs(data[4 * i + c] - without[4 * i + c]) > 1))
        counts.wrong++;
    }
    expect(Math.min(counts.tinted, counts.hidden)).toBeGreaterThan(100);
    expect(counts.wrong).toBe(0);
  });

  it('lights a lantern at night only, and a wall shades the floor from it', async () => {
    const { engine } = shared;
    const world = await showYard(engine);
    world.fill([-4, 20, -4], [3, 24, 3], 'air');
    world.setBlock(0, 20, 0, 'lantern');
    world.setBlock(-2, 20, 0, 'stone');
    const picture = async (hour: number, lightShadows: boolean) => {
      engine.configure({ effects: { ...NO_EFFECTS, light: { distance: 16 }, lightShadows } });
      Object.assign(engine, { hour, debugView: 'none' });
      await engine.settled();
      return engine.capture();
    };
    const [day, unshaded, night] = [await picture(12, true), await picture(0, false), await picture(0, true)];
    engine.configure({ effects: false });
    engine.hour = 12;
    const [pane, open, behind] = [
      [0.5, 20.5, 1],
      [0.5, 20, 2.7],
      [-3.4, 20, 0.5],
    ];
    expect(colorAt(day, pane)[2]).toBeGreaterThan(colorAt(day, pane)[0]);
    expect(colorAt(night, pane)[0]).toBeGreaterThan(240);
    expect(colorAt(night, open)[0]).toBeGreaterThan(2 * colorAt(night, open)[2]);
    expect(colorAt(night, open)).toEqual(colorAt(unshaded, open));
    expect(colorAt(night, behind)[0]).toBeLessThan(0.9 * colorAt(unshaded, behind)[0]);
  });

  it('redoes only the pages of an edit, and none for the hour', async () => {
    const { engine } = shared;
    const world = await showYard(engine);
    const before = engine.diorama.stats();
    engine.hour = 22;
    await engine.settled();
    expect(engine.diorama.stats().pagesMade).toBe(before.pagesMade);
    world.setBlock(3, 20, 3, 'stone');
    await engine.settled();
    const redone = engine.diorama.stats().pagesMade - before.pagesMade;
    expect(redone).toBeGreaterThan(0);
    expect(redone).toBeLessThan(before.pages / 2);
    expect((await engine.diorama.pick(32, 52))![1]).toBeCloseTo(21, 1);
    engine.diorama.cut = 20;
    await engine.settled();
    expect((await engine.diorama.pick(32, 52))![1]).toBeLessThan(20.01);
  });

  it('shows the chunks of a source as they arrive', async () => {
    const { engine } = shared;
    await showYard(engine);
    const read = async () => 'bricks';
    const bounds = { min: [-32, -32, -32], max: [31, -1, 31] } as const;
    engine.world = await createVoxelWorld({ preset: 'empty' });
    engine.world.source = { read, bounds };
    Object.assign(engine.diorama, { center: [0, 0, 0], detail: 4, pageSize: 8 });
    await engine.settled();
    expect((await engine.diorama.pick(32, 32))![1]).toBeCloseTo(0, 0);
  });

  it('gives the same picture after panning away and back, in the same memory', async () => {
    const { engine } = shared;
    const from = { from: [0, 90, 0], at: [9, 60, 9], size: [SIDE, SIDE], viewDistance: 32 } as const;
    engine.view = 'perspective';
    await shared.stage({ world: { preset: 'hills' }, ...from });
    const perspective = (await engine.capture()).data;
    const visit = async (x: number) => {
      engine.diorama.center = [x, engine.world.surfaceAt(x, 0)!, 0];
      await engine.settled();
      return { picture: (await engine.capture()).data, ...engine.diorama.stats() };
    };
    Object.assign(engine.diorama, { span: 8, detail: 4, pageSize: 8, turns: 0, cut: null });
    engine.view = 'diorama';
    const first = await visit(0);
    for (const x of [100, 200, 300, 400, 5000]) expect((await visit(x)).picture).not.toEqual(first.picture);
    const last = await visit(0);
    expect(last.picture).toEqual(first.picture);
    expect(last.bytes).toBe(first.bytes);

    engine.view = 'perspective';
    await engine.settled();
    expect((await engine.capture()).data).toEqual(perspective);
    expect(engine.diorama.stats().bytes).toBe(0);
  });
});
