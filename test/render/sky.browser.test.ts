import { expect, it } from 'vitest';
import {
  aim,
  centrePixel,
  colorDistance,
  countPixels,
  expectSamePicture,
  onBothBackends,
} from '../support/index.ts';
import { brightness, colorOfPoint, only, sunAt, WHITE_FLAT } from './support.ts';

const effects = only({ sky: true, fog: true, grading: true });
const EYE = [0.5, 1.5, 0.5];
const along = (direction, distance) => direction.map((part, axis) => EYE[axis] + part * distance);

/** Pixels far brighter than the sky that is drawn with no sun, moon or stars. */
async function countHeavenly(engine, shown = effects) {
  engine.configure({ effects: shown });
  const picture = await engine.capture();
  engine.configure({ effects: { ...shown, sky: false } });
  const plain = await engine.capture();
  engine.configure({ effects });
  return countPixels(picture, (color, x, y) => color[0] > plain.data[4 * (y * plain.width + x)] + 25);
}

onBothBackends('the sky', ({ stage }) => {
  it("is a cavern's glow at every hour if the config says so, whatever the preset", async () => {
    const view = { from: EYE, at: [9, 6, 0], effects };
    const engine = await stage({ ...view, world: { preset: 'empty', sky: 'cavern' }, hour: 12 });
    const noon = centrePixel(await engine.capture());
    engine.hour = 0;
    expect(colorDistance(centrePixel(await engine.capture()), noon)).toBeLessThan(3);
    expect(noon[0]).toBeGreaterThan(noon[2]);
    await engine.world.setConfig({ preset: 'empty' });
    engine.hour = 12;
    const [red, , blue] = centrePixel(await engine.capture());
    expect(blue).toBeGreaterThan(red + 30);
  });

  it('draws the sun where the shadows say it is', async () => {
    const marker = (world) => world.setBlock(0, 6, 0, 'stone');
    const shadows = { ...effects, shadows: { cascades: 1, resolution: 512, samples: 1, distance: 16 } };
    const engine = await stage({
      world: WHITE_FLAT,
      build: marker,
      effects: shadows,
      hour: 14.5,
      debugView: 'shadow',
      from: [0, 5, 0.01],
      at: [0, 0, 0],
      fov: 120,
    });
    const picture = await engine.capture();
    const shaded = [];
    for (let i = 0; i < 60 * 60; i++) {
      const point = [(i % 60) / 4 - 7.5, 0, Math.floor(i / 60) / 4 - 7.5];
      if (colorOfPoint(engine, picture, point)[0] < 60) shaded.push(point);
    }
    const toSun = [0.5, 6.5, 0.5].map(
      (at, axis) => at - shaded.reduce((sum, point) => sum + point[axis], 0) / shaded.length,
    );

    await stage({
      effects,
      hour: 14.5,
      from: [20, 2, 20],
      at: [20 + toSun[0], 2 + toSun[1], 20 + toSun[2]],
      fov: 30,
    });
    const sky = await engine.capture();
    expect(Math.min(...centrePixel(sky))).toBeGreaterThan(245);
    expect(countPixels(sky, (color) => Math.min(...color) > 245)).toBeLessThan(200);
  });

  it('hides the stars behind a closed sheet of clouds, though that fades toward the horizon', async () => {
    const engine = await stage({ world: WHITE_FLAT, effects, hour: 0, from: EYE, at: [9, 3.3, 3] });
    expect(await countHeavenly(engine)).toBeGreaterThan(0);
    expect(await countHeavenly(engine, { ...effects, clouds: { coverage: 1 } })).toBe(0);
  });

  it('shows stars only at night, and terrain hides them and the sun', async () => {
    const engine = await stage({
      world: WHITE_FLAT,
      effects,
      hour: 0,
      from: EYE,
      at: along([-0.3, 0.6, 0.7], 9),
    });
    expect(await countHeavenly(engine)).toBeGreaterThan(10);
    engine.hour = 7.5;
    expect(await countHeavenly(engine)).toBe(0);

    aim(engine, EYE, along(sunAt(7.5), 9));
    expect(await countHeavenly(engine)).toBeGreaterThan(0);
    engine.world.fill([-2, 0, -2], [2, 3, 2], 'stone');
    engine.world.fill([-1, 0, -1], [1, 2, 1], 'air');
    await engine.settled();
    expect(await countHeavenly(engine)).toBe(0);
    engine.hour = 0;
    aim(engine, EYE, along([-0.3, 0.6, 0.7], 9));
    expect(await countHeavenly(engine)).toBe(0);
  });

  it("fogs the view's edge into exactly the sky behind it", async () => {
    const view = {
      effects: { ...effects, clouds: true },
      hour: 17,
      from: [0, 20, 0],
      at: [-64, 20, 0],
      fov: 30,
    };
    const skyAlone = await (await stage({ ...view, world: { preset: 'empty' } })).capture();
    const wall = (x) => (world) => world.fill([x, 0, -30], [x, 50, 30], 'bricks');
    const engine = await stage({ ...view, world: { preset: 'empty' }, build: wall(-64) });
    expect(engine.stats().quadsDrawn).toBeGreaterThan(0);
    await expectSamePicture(await engine.capture(), skyAlone, { tolerance: 1 });
    await stage({ ...view, build: wall(-30) });
    expect(colorDistance(centrePixel(await engine.capture()), centrePixel(skyAlone))).toBeGreaterThan(40);
  });

  it('moves the sun by the length of the day, and the clouds by the wind', async () => {
    const engine = await stage({
      world: WHITE_FLAT,
      effects: { ...effects, clouds: true },
      hour: 12,
      from: EYE,
      at: [9, 9, 0],
    });
    const noon = await engine.capture();
    engine.dayLength = 0;
    await engine.renderFrame(60);
    expect(engine.hour).toBe(12);
    const drifted = await engine.capture();
    expect(
      countPixels(drifted, (color, x, y) => Math.abs(color[0] - noon.data[4 * (y * noon.width + x)]) > 20),
    ).toBeGreaterThan(300);
    engine.dayLength = 48;
    await engine.renderFrame(24);
    expect(engine.hour).toBeCloseTo(0);
    expect(brightness(centrePixel(await engine.capture()))).toBeLessThan(brightness(centrePixel(noon)) / 2);
  });
});
