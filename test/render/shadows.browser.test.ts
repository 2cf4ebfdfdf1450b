import { expect, it, vi } from 'vitest';
import {
  aim,
  countPixels,
  expectPixels,
  isBlack,
  onBothBackends,
  pixelAt,
  rayOfPixel,
} from '../support/index.ts';
import { colorOfPoint, only, sunAt, WHITE_FLAT } from './support.ts';

const SHADOWS = { cascades: 2, resolution: 512, samples: 4, distance: 64 };
const VIEW = { effects: only({ shadows: SHADOWS }), debugView: 'shadow' };
const pillar = (world) => world.fill([0, 0, 0], [1, 5, 1], 'stone');

function groundPoint(engine, x, y) {
  const ray = rayOfPixel(engine, x, y);
  const [cx, cy, cz] = engine.camera.position;
  return [cx - (ray[0] * cy) / ray[1], 0.01, cz - (ray[2] * cy) / ray[1]];
}

/** Where the middle row of the picture passes from light into shadow, in the world's x. */
function edgeX(engine, picture) {
  const y = picture.height / 2;
  let lit = 0;
  for (let x = 0; x < picture.width; x++) lit += pixelAt(picture, x, y)[0] / 255;
  return groundPoint(engine, lit - 0.5, y)[0];
}

onBothBackends('shadows', ({ stage }) => {
  it('leaves far, level ground unshaded where the finest map reaches it along the light', async () => {
    const from = [30, 170, 9];
    const at = sunAt(10).map((part, axis) => from[axis] - (part * 170) / sunAt(10)[1]);
    const effects = only({ shadows: { ...SHADOWS, cascades: 3, resolution: 1024 } });
    const engine = await stage({ ...VIEW, effects, viewDistance: 400, world: WHITE_FLAT, from, at });
    engine.hour = 10;
    const picture = await engine.capture();
    await expectPixels(
      picture,
      ([light], x, y) => light > 215 || Math.hypot(x - picture.width / 2, y - picture.height / 2) > 20,
    );
  });

  it("puts a pillar's shadow where geometry says at three heights of the sun", async () => {
    const engine = await stage({
      ...VIEW,
      world: WHITE_FLAT,
      build: pillar,
      from: [1, 17, 1.01],
      at: [1, 0, 1],
    });
    for (const hour of [7.5, 10, 15.5]) {
      engine.hour = hour;
      const picture = await engine.capture();
      let shaded = 0;
      await expectPixels(picture, ([light], x, y) => {
        const [px, py, pz] = groundPoint(engine, x, y);
        if (Math.abs(px - 1) < 2 && Math.abs(pz - 1) < 2) return true;
        const hits = [
          [-1, -1],
          [1, -1],
          [-1, 1],
          [1, 1],
        ].filter(([dx, dz]) =>
          engine.world.raycast([px + 0.4 * dx, py, pz + 0.4 * dz], sunAt(hour), 40),
        ).length;
        if (hits === 4) shaded++;
        return hits === 4 ? light < 12 : hits > 0 || light > 215;
      });
      expect(shaded).toBeGreaterThan(12);
    }
  });

  it('leaves flat ground without acne at twelve heights, also far from the origin', async () => {
    const engine = await stage({
      ...VIEW,
      world: WHITE_FLAT,
      from: [9e6 + 0.3, 4, -7e6],
      at: [9e6 + 4, -1, -7e6 + 3],
    });
    for (let step = 0; step < 12; step++) {
      engine.hour = 6.15 + step * 0.53;
      await expectPixels(await engine.capture(), ([light]) => light === 255, {
        label: `acne at ${engine.hour}`,
      });
    }
  });

  it('holds an edge within a pixel under a moving camera, and moves it one way under a moving sun', async () => {
    const wall = (world) => world.fill([0, 0, -30], [0, 7, 30], 'stone');
    const engine = await stage({
      ...VIEW,
      world: WHITE_FLAT,
      build: wall,
      from: [-8, 4, 0],
      at: [-8, 0, 0],
      size: [160, 20],
      fov: 12,
    });
    const blocksAPixel = (2 * 4 * Math.tan((6 * Math.PI) / 180)) / 20;
    const centre = (-8 * sunAt(9)[0]) / sunAt(9)[1];
    const still = [];
    for (let step = 0; step < 8; step++) {
      const at = [centre + 0.137 * step - 0.5, 0, 1.93 * step];
      aim(engine, [at[0], 4, at[2] + 1e-4], at);
      still.push(edgeX(engine, await engine.capture()));
    }
    expect(Math.max(...still) - Math.min(...still)).toBeLessThan(blocksAPixel);
    expect(Math.abs(still[0] - centre)).toBeLessThan(0.2);

    const moving = [];
    for (let step = 0; step < 12; step++) {
      engine.hour = 9 + step * 0.006;
      moving.push(edgeX(engine, await engine.capture()));
    }
    moving.slice(1).forEach((x, i) => expect(x).toBeGreaterThanOrEqual(moving[i] - blocksAPixel / 4));
    expect(moving.at(-1) - moving[0]).toBeGreaterThan(0.15);
  });

  it('redraws only the part of each map that an edit touches, and gets what a whole redraw would', async () => {
    const engine = await stage({
      ...VIEW,
      effects: only({ shadows: SHADOWS, farShadows: true }),
      world: WHITE_FLAT,
      build: pillar,
      hour: 8,
      from: [-3, 17, 4.01],
      at: [-3, 0, 4],
    });
    const { gpu } = engine.renderer.frames.graphics;
    const [passes, limits] = [vi.spyOn(gpu, 'beginPass'), vi.spyOn(gpu, 'limitPass')];
    const before = await engine.capture();
    engine.world.fill([0, 3, 0], [1, 5, 1], 'air');
    engine.world.fill([2, 2, 5], [2, 3, 6], 'stone');
    const patched = await engine.capture();
    const drawn = passes.mock.calls.filter(([name]) => name === 'shadows').length;
    expect([drawn, limits.mock.calls.length]).toEqual([3, 3]);
    for (const [{ width, height }] of limits.mock.calls) expect(width * height).toBeLessThan(512 ** 2 / 6);
    vi.restoreAllMocks();

    engine.hour = 12;
    await engine.renderFrame();
    engine.hour = 8;
    expect(patched.data.join()).toBe((await engine.capture()).data.join());
    expect(countPixels(patched, isBlack)).toBeLessThan(countPixels(before, isBlack));
  });

  it('casts the holes in leaves', async () => {
    const canopy = (world) => world.fill([-6, 3, -6], [6, 3, 6], 'oak_leaves');
    const fine = only({ shadows: { ...SHADOWS, distance: 16, samples: 1 } });
    const engine = await stage({
      ...VIEW,
      effects: fine,
      world: WHITE_FLAT,
      build: canopy,
      hour: 12,
      from: [0, 2, -1],
      at: [0, 0, -1.1],
    });
    const picture = await engine.capture();
    const share = countPixels(picture, ([light]) => light > 128) / (160 * 90);
    expect(share).toBeGreaterThan(0.03);
    expect(share).toBeLessThan(0.5);
  });

  it('shades a valley far beyond the cascades with a mountain', async () => {
    const mountain = (world) => world.fill([64, 0, -576], [95, 127, -321], 'stone');
    const far = {
      ...VIEW,
      world: WHITE_FLAT,
      build: mountain,
      viewDistance: 1024,
      hour: 8,
      from: [0, 300, 0],
      at: [0, 0, -450],
    };
    const engine = await stage({ ...far, effects: only({ shadows: SHADOWS, farShadows: true }) });
    expect(isBlack(colorOfPoint(engine, await engine.capture(), [0, 0, -470]))).toBe(true);
    engine.configure({ effects: VIEW.effects });
    expect(colorOfPoint(engine, await engine.capture(), [0, 0, -470])[0]).toBe(255);
  });

  it('draws the far map in quarters in a running loop, and shows it only when it is whole', async () => {
    const towers = (world) => {
      for (const x of [-100, 130])
        for (const z of [-100, 100]) world.fill([x, 0, z], [x + 15, 63, z + 15], 'stone');
    };
    const engine = await stage({
      ...VIEW,
      effects: only({ shadows: { ...SHADOWS, cascades: 1, distance: 8 }, farShadows: true }),
      world: WHITE_FLAT,
      build: towers,
      viewDistance: 512,
      hour: 8,
      from: [0, 250, 0.01],
      at: [0, 0, 0],
    });
    const before = await engine.capture();
    engine.hour = 8.06;
    const pictures = [];
    engine.renderer.scene.isContinuous = true;
    for (let frame = 0; frame < 5; frame++) pictures.push((await engine.capture()).data.join());
    engine.renderer.scene.isContinuous = false;
    engine.hour = 12;
    await engine.renderFrame();
    engine.hour = 8.06;
    const whole = await engine.capture();
    expect(countPixels(whole, isBlack)).toBeGreaterThan(200);
    expect(whole.data.join()).not.toBe(before.data.join());
    expect(pictures.map((picture) => picture === whole.data.join())).toEqual([
      false,
      false,
      false,
      false,
      true,
    ]);
    expect(new Set(pictures.slice(0, 4)).size).toBe(1);
  });
});
