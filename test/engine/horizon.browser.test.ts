import { expect, it, vi } from 'vitest';
import { depthErrors } from '../../scripts/browser/frame-check/depth.ts';
import type { VoxelEngine } from '../../src/engine/engine.ts';
import type { Vec3, World } from '../../src/index.ts';
import {
  aim,
  centrePixel,
  countPixels,
  expectPixels,
  expectSamePicture,
  isBlack,
  onBothBackends,
  rayOfPixel,
} from '../support/index.ts';
import { add, HILLS, nextTask, OVER_HILLS, recordEvents } from './scenes.ts';

const NO_CULLING = { frustum: false, facing: false, occlusion: false };

/** Draws the next frame, and then the same chunks with other culling. */
async function captureTwice(engine: VoxelEngine, culling: object) {
  const first = engine.capture();
  const frozen = vi.spyOn(engine.renderer.frames.graphics.streamer, 'update').mockImplementation(() => {});
  const culled = { picture: await first, quads: engine.stats().quadsDrawn };
  engine.configure({ culling });
  const other = { picture: await engine.capture(), quads: engine.stats().quadsDrawn };
  engine.configure({ culling: undefined });
  frozen.mockRestore();
  return [culled, other];
}

/** Every ray that comes down to the lava floor within `reach` blocks must have met ground. */
async function expectNoGap(engine: VoxelEngine, reach: number, label: string) {
  const slope = -engine.camera.position[1] / reach;
  const picture = await engine.capture();
  await expectPixels(picture, (color, x, y) => !isBlack(color) || rayOfPixel(engine, x, y)[1] > slope, {
    label,
  });
}

onBothBackends('the horizon', ({ stage }) => {
  const far = { ...OVER_HILLS, viewDistance: 4096, lod: { pixelsPerVoxel: 4, fullDetail: 16 } };

  it('has the same depth with culling as without, straight after a spin, a teleport and an edit', async () => {
    const engine = await stage({ ...far, world: HILLS, debugView: 'depth' });
    const { world } = engine;
    const ground = (x: number, z: number, above: number): Vec3 => [
      x + 0.4,
      world.surfaceAt(x, z)! + above,
      z + 0.3,
    ];
    const spot = ground(0, 0, 2.6);
    const look = (from: Vec3, gaze: Vec3) => aim(engine, from, add(from, gaze));
    const moves = {
      'a landing': () => look(spot, [9, -1, 2]),
      'a spin': () => look(spot, [-9, -2, -3]),
      'a wall': () => world.fill(add(spot, [-4, -6, -9]), add(spot, [-3, 8, 9]), 'bricks'),
      'a hole in it': () => world.fill(add(spot, [-4, -1, -2]), add(spot, [-3, 0, 0]), 'air'),
      'a look down': () => look(spot, [1, -30, 1]),
      'a shaft': () => world.fill([-3, 2, -3], add(spot, [3, 0, 3]), 'air'),
      'a drop into it': () => look([0.4, 12.5, 0.3], [9, 0, 4]),
      'a step into rock': () => look([6.5, 28.5, 7.5], [9, -3, 4]),
      'a teleport': () => look(ground(150, -90, 12), [-9, -2, 5]),
    };
    for (const [label, move] of Object.entries(moves)) {
      move();
      const [culled, whole] = await captureTwice(engine, NO_CULLING);
      await expectSamePicture(culled.picture, whole.picture, { label: `pixels that differ after ${label}` });
      expect(culled.quads, label).toBeLessThan(whole.quads);
      await engine.settled();
    }
  });

  it('leaves out buried caves', async () => {
    const view = { from: [0.3, 110, 0.6], at: [20, 60, -20], debugView: 'depth' } as const;
    const world = { ...HILLS, caves: { maxY: 24 } };
    const engine = await stage({ ...view, world, lod: false, viewDistance: 112 });
    const [culled, whole] = await captureTwice(engine, { occlusion: false });
    await expectSamePicture(culled.picture, whole.picture);
    expect(culled.quads).toBeLessThan(0.75 * whole.quads);
  });

  it('shows no background below the skyline in any frame of a flight across every ring', async () => {
    const engine = await stage({ ...far, world: HILLS, debugView: 'normal' });
    const progress = recordEvents(engine, 'progress');
    let framesInMidSwap = 0;
    // Ever longer steps, up to half the width of the coarsest chunks.
    for (let x = 20, step = 0; x < 2500; x *= 2.2, step++) {
      const from: Vec3 = [x, 135 + x / 20, -x / 3];
      aim(engine, from, add(from, [Math.cos(step * 2), -0.35, Math.sin(step * 2)]));
      for (let frame = 0; frame < 3; frame++) {
        await expectNoGap(engine, 2500, `gaps in frame ${frame} at x = ${x}`);
        if (progress.at(-1)?.pending) framesInMidSwap++;
        await nextTask(5);
      }
      await engine.settled();
      await expectNoGap(engine, 4000, `gaps at x = ${x}`);
    }
    expect(framesInMidSwap).toBeGreaterThan(5);
  });

  it('swaps no level while the camera sways across the edge of a ring', async () => {
    const engine = await stage({ ...far, world: { preset: 'flat' }, from: [0, 9, 0], debugView: 'level' });
    const levelsFrom = async (x: number) => {
      aim(engine, [x, 9, 0], [100, -20, 0]);
      await engine.settled();
      return engine.capture();
    };
    await levelsFrom(11);
    const before = await levelsFrom(9);
    await levelsFrom(7.5);
    await expectSamePicture(await levelsFrom(9), before);
  });

  it('keeps edits in sight from afar, those made later too', async () => {
    const world = { preset: 'flat', blocks: [{ name: 'marker', color: '#ff00ff' }] } as const;
    const build = (edited: World) => edited.fill([1000, 0, 0], [1000, 300, 0], 'marker');
    const view = { from: [0, 150, 0], at: [1000, 150, 0], debugView: 'albedo' } as const;
    const engine = await stage({ ...far, ...view, world: { ...world, blocks: [...world.blocks] }, build });
    const marked = async () =>
      countPixels(await engine.capture(), ([r, g, b]) => r === 255 && g === 0 && b === 255);
    expect(await marked()).toBeGreaterThan(10);
    engine.world.fill([1000, 0, 0], [1000, 300, 0], 'air');
    await engine.settled();
    expect(await marked()).toBe(0);
  });

  it('reaches 65,536 blocks', async () => {
    const view = { from: [0, 9000, 0], at: [45_000, 60, 45_000], debugView: 'normal' } as const;
    const engine = await stage({ ...far, ...view, world: HILLS, viewDistance: 65_536 });
    expect(engine.stats().viewDistance).toBe(65_536);
    expect(isBlack(centrePixel(await engine.capture()))).toBe(false);
    await expectNoGap(engine, 65_000, 'gaps');
  });

  it("tells faces apart from arm's length to the horizon", async () => {
    const engine = await stage({ world: { preset: 'empty' }, from: [0, 0, 0], at: [0, 0, 1] });
    expect(await depthErrors(engine)).toEqual([]);
  });
});
