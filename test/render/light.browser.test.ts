import { expect, it } from 'vitest';
import { aim, expectSamePicture, meanColor, onBothBackends } from '../support/index.ts';
import { brightness, colorOfPoint, only, WHITE_FLAT } from './support.ts';

function room(world) {
  world.fill([-7, 0, -7], [7, 6, 7], 'white');
  world.fill([-6, 1, -6], [6, 5, 6], 'air');
}
const IN_ROOM = { world: WHITE_FLAT, build: room, from: [0.5, 4, 6], at: [0.5, 1, -1] };

onBothBackends('flood-fill light', ({ stage }) => {
  it('leaves a sealed room as dark at noon as at midnight', async () => {
    const engine = await stage({ ...IN_ROOM, effects: true, hour: 12 });
    const noon = await engine.capture();
    engine.hour = 0;
    await expectSamePicture(await engine.capture(), noon, { tolerance: 1 });
    expect(brightness(meanColor(noon))).toBeLessThan(20);

    engine.hour = 12;
    engine.world.fill([-1, 6, -1], [1, 6, 1], 'air');
    await engine.settled();
    expect(brightness(meanColor(await engine.capture()))).toBeGreaterThan(50);
  });

  it('mixes red and blue lamps, and removing one leaves exactly the other', async () => {
    const engine = await stage({ ...IN_ROOM, effects: only({ light: true }) });
    engine.world.setBlock(-3, 1, 0, 'lamp_red');
    await engine.settled();
    const redAlone = await engine.capture();
    engine.world.setBlock(3, 1, 0, 'lamp_blue');
    await engine.settled();
    const [red, green, blue] = colorOfPoint(engine, await engine.capture(), [0.5, 1, 0.5]);
    expect(Math.min(red, blue)).toBeGreaterThan(green + 80);
    expect(Math.abs(red - blue)).toBeLessThan(10);

    engine.world.setBlock(3, 1, 0, 'air');
    await engine.settled();
    await expectSamePicture(await engine.capture(), redAlone);
  });

  it('is smooth across faces and chunk borders, and does not come through a wall', async () => {
    const build = (world) => {
      world.setBlock(-3, 0, 0, 'lamp');
      world.fill([-6, 0, 2], [-2, 2, 6], 'white');
      world.fill([-5, 0, 3], [-3, 1, 5], 'air');
    };
    const engine = await stage({
      world: WHITE_FLAT,
      build,
      effects: only({ light: true }),
      debugView: 'light',
      from: [1, 5, 0.51],
      at: [1, 0, 0.5],
    });
    const picture = await engine.capture();
    const reds = Array.from(
      { length: 20 },
      (_, i) => colorOfPoint(engine, picture, [-1.4 + i / 4, 0, 0.5])[0],
    );
    reds.slice(1).forEach((red, i) => {
      expect(reds[i] - red).toBeGreaterThan(0);
      expect(reds[i] - red).toBeLessThan(8);
    });
    aim(engine, [-3.5, 1, 5.5], [-2.5, 0.5, 3]);
    expect(meanColor(await engine.capture())).toEqual([0, 0, 0]);
  });
});

onBothBackends('point and spot lights', ({ stage }) => {
  const NIGHT = { world: WHITE_FLAT, hour: 0, effects: only({ lightShadows: { samples: 24 } }) };

  it('lights a spot of its own with each of 256', async () => {
    const engine = await stage({ ...NIGHT, from: [0, 50, 0.01], at: [0, 0, 0], size: [192, 192] });
    const spots = Array.from({ length: 256 }, (_, i) => [4 * (i & 15) - 30, 0, 4 * (i >> 4) - 30]);
    const dark = await engine.capture();
    const lights = spots.map(([x, , z], i) =>
      engine.addLight({
        position: [x, 1, z],
        range: 2,
        intensity: 0.4,
        color: [0, 0, 0].with(i % 3, 1),
        shadows: false,
      }),
    );
    const picture = await engine.capture();
    spots.forEach((spot, i) => {
      const gain = colorOfPoint(engine, picture, spot).map(
        (value, channel) => value - colorOfPoint(engine, dark, spot)[channel],
      );
      gain.forEach((value, channel) =>
        channel === i % 3 ? expect(value).toBeGreaterThan(50) : expect(Math.abs(value)).toBeLessThan(4),
      );
    });
    for (const light of lights) light.remove();
    await expectSamePicture(await engine.capture(), dark, { tolerance: 2 });
  });

  it('keeps a spot within its cone, casts a shadow, and colourises', async () => {
    const build = (world) => {
      world.fill([2, 0, -1], [2, 1, 0], 'stone');
      world.setBlock(-4, -1, 0, '#0000ff');
    };
    const engine = await stage({ ...NIGHT, build, from: [0, 6, 7], at: [0, 0, 0] });
    const redAt = async (point) => colorOfPoint(engine, await engine.capture(), point)[0];
    const unlit = await redAt([0, 0, 0]);
    const light = engine.addLight({
      position: [-1, 3, 0],
      direction: [0, -1, 0],
      angle: 20,
      color: '#ff0000',
    });
    expect(await redAt([-1, 0, 0])).toBeGreaterThan(unlit + 60);
    expect(await redAt([1, 0, 0])).toBeLessThan(unlit + 4);

    Object.assign(light, { direction: null, position: [0, 1.5, 0], intensity: 4 });
    expect(await redAt([4, 0, 0])).toBeLessThan(unlit + 10);
    light.shadows = false;
    expect(await redAt([4, 0, 0])).toBeGreaterThan(unlit + 40);

    expect(await redAt([-3.5, 0, 0.5])).toBeLessThan(20);
    light.colorize = 1;
    expect(await redAt([-3.5, 0, 0.5])).toBeGreaterThan(50);
    expect(() => (light.range = -1)).toThrow('light.range must be a number from 0.1 to 1024, but is -1.');
    light.remove();
  });
});
