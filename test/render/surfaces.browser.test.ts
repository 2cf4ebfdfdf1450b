import { expect, it } from 'vitest';
import { FACING_STEPS } from '../../src/common/facings.ts';
import {
  aim,
  centrePixel,
  colorDistance,
  countPixels,
  expectPixels,
  isBlack,
  onBothBackends,
  pixelAt,
} from '../support/index.ts';
import { colorOfPoint, only, WHITE_FLAT } from './support.ts';

onBothBackends('screen-space light', ({ stage }) => {
  const wall = (name) => (world) => world.fill([-9, 0, -1], [9, 1, -1], name);
  const VIEW = { world: WHITE_FLAT, from: [0, 2.5, 6], at: [0, 1, 0] };

  it('darkens a crease, and leaves a flat floor and the sky alone', async () => {
    const engine = await stage({ ...VIEW, build: wall('white'), effects: only({ grading: true }) });
    const without = await engine.capture();
    engine.configure({ effects: only({ grading: true, ssao: true }) });
    const picture = await engine.capture();
    const darkening = (point) =>
      colorOfPoint(engine, without, point)[0] - colorOfPoint(engine, picture, point)[0];
    expect(darkening([0, 0, 0.15])).toBeGreaterThan(3);
    const isFarFromWall = (y) => y < 30 || y > 78;
    await expectPixels(
      picture,
      (color, x, y) => !isFarFromWall(y) || colorDistance(color, pixelAt(without, x, y)) === 0,
    );
  });

  it("bounces a wall's colour onto the floor", async () => {
    const engine = await stage({
      ...VIEW,
      build: wall('#ff0000'),
      hour: 12,
      effects: only({ grading: { exposure: 0.3 } }),
    });
    const redness = async () => {
      const [red, , blue] = colorOfPoint(engine, await engine.capture(), [0, 0, 0.5]);
      return red - blue;
    };
    const before = await redness();
    engine.configure({ effects: only({ grading: { exposure: 0.3 }, bounce: true }) });
    expect(await redness()).toBeGreaterThan(before + 4);
  });
});

onBothBackends('glass and water', ({ stage }) => {
  const blocks = [
    { name: 'white', color: '#ffffff' },
    { name: 'rose', color: '#ff8080c0', layer: 'transparent' },
    { name: 'mint', color: '#80ff80c0', layer: 'transparent' },
  ];

  it('composes glass, water, glass across a chunk border from every side', async () => {
    const view = { effects: only({ transparency: { layers: 3 } }), hour: 12, fov: 8, size: [16, 16] };
    for (const axis of [0, 1, 2]) {
      const cell = (centre, along) => [0, 0, 0].with(axis, along).map((at) => at + centre);
      const sandwich = (world, centre, middle) =>
        ['rose', middle, middle, 'mint'].forEach((name, i) => world.setBlock(...cell(centre, i - 2), name));
      const build = (world) => {
        sandwich(world, 0, 'water');
        sandwich(world, 10, 'water');
        sandwich(world, 20, 'air');
      };
      const engine = await stage({
        ...view,
        world: { preset: 'empty', blocks },
        build,
        from: [9, 9, 9],
        at: [0, 0, 0],
      });
      for (const side of [-1, 1]) {
        const look = async (centre) => {
          aim(engine, cell(centre + 0.5, 6 * side), cell(centre + 0.5, 0));
          return centrePixel(await engine.capture());
        };
        const [onBorder, inChunk, dry] = [await look(0), await look(10), await look(20)];
        expect(colorDistance(onBorder, inChunk)).toBeLessThanOrEqual(1);
        expect(colorDistance(onBorder, dry)).toBeGreaterThan(2);
        // The glass in front gives the colour.
        expect(Math.sign(onBorder[1] - onBorder[0])).toBe(side);
      }
    }
  });

  it('tints what lies behind the last layer', async () => {
    const build = (world) =>
      ['glass', 'air', 'glass_blue', 'air', 'white'].forEach((name, i) =>
        world.fill([-3, -3, -i], [3, 3, -i], name),
      );
    const engine = await stage({
      world: { preset: 'empty', blocks },
      build,
      hour: 12,
      from: [0.5, 0.5, 3],
      at: [0.5, 0.5, 0],
    });
    const [red, , blue] = centrePixel(await engine.capture());
    expect(blue).toBeGreaterThan(red + 40);
  });

  it('absorbs more with depth, at any height, and tints the view from below', async () => {
    const build = (world) => {
      world.fill([-9, 200, -5], [9, 210, 5], 'white');
      world.fill([-8, 210, -4], [-1, 210, 4], 'water');
      world.fill([1, 204, -4], [8, 210, 4], 'water');
    };
    const engine = await stage({
      world: { preset: 'empty', blocks },
      build,
      effects: only({ grading: true }),
      hour: 12,
      from: [0, 230, 0.1],
      at: [0, 210, 0],
    });
    const picture = await engine.capture();
    const [dry, shallow, deep] = [0.5, -4, 4].map((x) => colorOfPoint(engine, picture, [x, 211, 0]));
    expect(shallow[0]).toBeLessThan(dry[0] - 10);
    expect(deep[0]).toBeLessThan(shallow[0] - 60);
    aim(engine, [2, 206, 0], [9, 206, 0]);
    const [red, , blue] = centrePixel(await engine.capture());
    expect(blue).toBeGreaterThan(red + 40);
  });

  it('mirrors the bank, and its waves move', async () => {
    const build = (world) => {
      world.fill([-20, -6, -20], [20, -1, 20], 'water');
      world.fill([-20, 0, -21], [20, 12, -21], '#ff0000');
    };
    const engine = await stage({
      world: WHITE_FLAT,
      build,
      effects: only({ reflections: true }),
      hour: 12,
      from: [0, 1.5, 15],
      at: [0, 1, -20],
    });
    const [red, green] = colorOfPoint(engine, await engine.capture(), [0, 0, 0]);
    expect(red).toBeGreaterThan(green + 30);
    engine.configure({ effects: only({ reflections: true, water: true }) });
    engine.dayLength = 0;
    const before = await engine.capture();
    await engine.renderFrame(1);
    expect(
      countPixels(await engine.capture(), (color, x, y) => colorDistance(color, pixelAt(before, x, y)) > 6),
    ).toBeGreaterThan(300);
  });
});

onBothBackends('flora', ({ stage }) => {
  const flower = (world) => world.setBlock(0, 0, 0, 'flower_red');

  it('shows a flower from every side, and hides nothing behind its clear texels', async () => {
    const engine = await stage({
      world: { preset: 'empty' },
      build: flower,
      debugView: 'albedo',
      from: [3, 0.5, 0.5],
      at: [0.5, 0.5, 0.5],
      fov: 30,
      size: [64, 64],
    });
    const sides = [
      ...FACING_STEPS.filter(([, y]) => y === 0),
      [1, 0, 1],
      [-1, 0, 1],
      [1, 0, -1],
      [-1, 0, -1],
    ];
    for (const [x, , z] of sides) {
      aim(engine, [0.5 + 2 * x, 0.6, 0.5 + 2 * z], [0.5, 0.5, 0.5]);
      expect(countPixels(await engine.capture(), ([red, green]) => red > green + 60)).toBeGreaterThan(30);
    }
    const alone = await engine.capture();
    engine.world.fill([2, -3, -3], [2, 4, 7], '#0000ff');
    await expectPixels(await engine.capture(), (color, x, y) => {
      const front = pixelAt(alone, x, y);
      return colorDistance(color, isBlack(front) ? [0, 0, 255] : front) === 0;
    });
  });

  it('sways in the wind, and grows blades on grass alone', async () => {
    const changed = (a, b) => countPixels(a, (color, x, y) => colorDistance(color, pixelAt(b, x, y)) > 8);
    const view = { from: [2, 1, 0.5], at: [0.5, 0.3, 0.5] };
    const engine = await stage({
      ...view,
      world: { preset: 'flat' },
      build: flower,
      effects: only({ wind: true }),
    });
    engine.dayLength = 0;
    const still = await engine.capture();
    await engine.renderFrame(1.3);
    const swayed = await engine.capture();
    expect(changed(swayed, still)).toBeGreaterThan(30);

    const grassy = { ...view, effects: only({ wind: true, grass: true }) };
    expect(changed(await (await stage(grassy)).capture(), swayed)).toBeGreaterThan(500);
    const paved = await (
      await stage({ ...grassy, build: (world) => world.fill([-12, -1, -12], [12, -1, 12], 'stone') })
    ).capture();
    engine.configure({ effects: only({ wind: true }) });
    expect(changed(await engine.capture(), paved)).toBe(0);
  });
});
