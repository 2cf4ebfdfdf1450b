// The sky, the clouds, and light on its way through the air.
import { expect, it } from 'vitest';
import { CLOUD_THICKNESS } from '../../src/render/shader-constants.ts';
import {
  aim,
  centrePixel,
  colorDistance,
  countPixels,
  expectSamePicture,
  meanColor,
  onBothBackends,
  pixelAt,
} from '../support/index.ts';
import { brightness, colorOfPoint, movingFrame, only, sunAt, WHITE_FLAT } from './support.ts';

/** Over flat ground. */
const CLOUD_FOOT = 388;
const along = (from: number[], way: number[], distance: number) =>
  from.map((at, axis) => at + way[axis] * distance);

onBothBackends('the physical sky', ({ stage }) => {
  const look = async (hour: number, way: number[], more = {}) => {
    const from = more.from ?? [0, 2, 0];
    const effects = only({ atmosphere: true, grading: true, fog: true });
    const engine = await stage({
      world: { preset: 'flat' },
      from,
      at: along(from, way, 9),
      hour,
      effects,
      size: [16, 9],
      ...more,
    });
    return centrePixel(await engine.capture());
  };

  it('is blue overhead, brighter at the horizon, golden toward a low sun, and dark at night and far up', async () => {
    const [zenith, horizon] = [await look(12, [0, 1, -0.6]), await look(12, [0, 0.1, -1])];
    expect(zenith[2]).toBeGreaterThan(zenith[0] + 60);
    expect(brightness(horizon)).toBeGreaterThan(brightness(zenith) + 30);
    const sunset = await look(17.9, [-1, 0.08, 0]);
    expect(sunset[0]).toBeGreaterThan(sunset[2] + 40);
    expect(brightness(await look(0, [0, 1, -0.6]))).toBeLessThan(50);
    expect(brightness(await look(12, [0, 1, -0.6], { from: [0, 30000, 0] }))).toBeLessThan(
      brightness(zenith) / 3,
    );
  });

  it('has no grey band below the horizon, seen from high above the end of the land', async () => {
    const high = { from: [0, 2000, 0], viewDistance: 4096 };
    const [level, below] = [await look(12, [0, -0.01, -1], high), await look(12, [0, -0.3, -1], high)];
    expect(brightness(level)).toBeGreaterThan(brightness(below) + 25);
  });

  it("takes a world's own colours", async () => {
    const world = { ...WHITE_FLAT, skyColors: { sky: '#c03050', fog: '#50d070', sun: '#6060ff' } };
    const strongest = (color: number[]) => color.indexOf(Math.max(...color));
    const seen = [
      await look(12, [0, 1, -0.4], { world }),
      await look(12, [0, 0.03, -1], { world }),
      await look(12, [0, -1, -1], { world }),
    ];
    expect(seen.map(strongest)).toEqual([0, 1, 2]);
  });
});

onBothBackends('clouds', ({ stage }) => {
  const CLOUDS = { clouds: true, cloudVolumes: true, cloudShadows: true };

  it('shade the ground just where they hide the sun from it', async () => {
    const view = {
      world: WHITE_FLAT,
      from: [0, 1, 0],
      at: [0, 0, 1],
      hour: 10,
      fov: 2,
      size: [4, 4],
      viewDistance: 16,
    };
    const engine = await stage({ ...view, effects: only(CLOUDS) });
    const sun = sunAt(10);
    const places = [];
    for (let i = 0; i < 24; i++) {
      const from = [317 * i, 1, 173 * i];
      aim(engine, from, along(from, [0, -1, 0.1], 1));
      await engine.settled();
      const ground = centrePixel(await engine.capture())[0];
      aim(engine, from, along(from, sun, 1));
      const picture = await engine.capture();
      engine.configure({ effects: only({ ...CLOUDS, clouds: { coverage: 0 } }) });
      places.push({
        ground,
        isHidden: colorDistance(meanColor(picture), meanColor(await engine.capture())) > 10,
      });
      engine.configure({ effects: only(CLOUDS) });
    }
    const grounds = places.map(({ ground }) => ground);
    const [darkest, brightest] = [Math.min(...grounds), Math.max(...grounds)];
    const shaded = places.filter(({ ground }) => ground < darkest + 15);
    const sunny = places.filter(({ ground }) => ground > brightest - 3);
    expect(brightest - darkest).toBeGreaterThan(50);
    expect(Math.min(shaded.length, sunny.length)).toBeGreaterThan(2);
    expect(shaded.filter(({ isHidden }) => !isHidden)).toEqual([]);
    // A cloud's ragged edge reaches beyond its shadow.
    expect(sunny.filter(({ isHidden }) => isHidden).length).toBeLessThan(sunny.length / 3);
  });

  it('close over the sky, can be flown through, and lie in the sun from above', async () => {
    const effects = only({ ...CLOUDS, clouds: { coverage: 1 }, grading: true });
    const look = async (height: number, rise: number) =>
      (
        await stage({
          world: { preset: 'flat' },
          from: [0, height, 0],
          at: [0, height + rise, -9],
          effects,
          size: [48, 27],
          fov: 30,
        })
      ).capture();
    const isBlue = ([red, , blue]: number[]) => blue > red + 45;
    const [below, inside, above] = [
      await look(2, 9),
      await look(CLOUD_FOOT + 150, 0),
      await look(CLOUD_FOOT + 2 * CLOUD_THICKNESS, -9),
    ];
    expect([below, inside, above].map((picture) => countPixels(picture, isBlue))).toEqual([0, 0, 0]);
    expect(brightness(meanColor(above))).toBeGreaterThan(brightness(meanColor(below)) + 15);
    expect(countPixels(await look(CLOUD_FOOT + 2 * CLOUD_THICKNESS, 9), isBlue)).toBe(48 * 27);
  });
});

onBothBackends('light in a room', ({ stage }) => {
  /** The sun shines in from the south at noon, if there is a window. */
  const room = (window: string, effects: object, hour = 12) => ({
    world: WHITE_FLAT,
    build: (world) => {
      world.fill([-7, 0, -7], [7, 6, 7], '#404040');
      world.fill([-6, 0, -6], [6, 5, 6], 'air');
      world.fill([-1, 6, 1], [1, 6, 3], window);
    },
    from: [5.5, 2.5, 0],
    at: [0, 2, 0],
    hour,
    effects: only({ shadows: true, light: true, grading: true, ...effects }),
  });

  it('shows as a beam under a hole in the roof, and not under a closed one', async () => {
    const both = async (window: string) => [
      await (await stage(room(window, { sunbeams: true }))).capture(),
      await (await stage(room(window, {}))).capture(),
    ];
    const [lit, plain] = await both('air');
    const gain = (x: number) =>
      brightness(meanColor(lit, [x, 30, 8, 8])) - brightness(meanColor(plain, [x, 30, 8, 8]));
    expect(gain(66)).toBeGreaterThan(8);
    expect(gain(140)).toBe(0);
    const [closed, dark] = await both('#404040');
    await expectSamePicture(closed, dark);
  });

  it('takes the colour of stained glass, and only behind it', async () => {
    const floor = async (window: string) => {
      const engine = await stage(room(window, { stainedLight: true }));
      return colorOfPoint(engine, await engine.capture(), along([0.5, 7, 2.5], sunAt(12), -7 / sunAt(12)[1]));
    };
    const [clear, red, blue] = [await floor('glass'), await floor('glass_red'), await floor('glass_blue')];
    expect(clear).toEqual(await floor('air'));
    expect(red[0] - red[2]).toBeGreaterThan(clear[0] - clear[2] + 50);
    expect(blue[2] - blue[0]).toBeGreaterThan(30);
    const engine = await stage({
      ...room('glass_red', { stainedLight: true }),
      build: (world) => (
        world.fill([-3, 1, -3], [3, 1, 3], 'glass_red'),
        world.fill([-1, 3, -1], [1, 3, 1], 'white')
      ),
      from: [2, 7, 0],
      at: [0.5, 4, 0.5],
    });
    expect(colorDistance(centrePixel(await engine.capture()), clear)).toBeLessThan(15);
  });

  it("is the same at every hour if it is sealed, with all of 'high'", async () => {
    const sealed = async (hour: number) => {
      const staging = { ...room('#404040', {}, hour), quality: 'high', effects: true, size: [64, 36] };
      const engine = await stage({
        ...staging,
        build: (world) => (staging.build(world), world.setBlock(-3, 0, 0, 'lantern')),
      });
      return engine.capture();
    };
    const noon = await sealed(12);
    expect(brightness(meanColor(noon))).toBeGreaterThan(15);
    for (const hour of [6.5, 0]) await expectSamePicture(await sealed(hour), noon, { tolerance: 2 });
  });

  it('is lifted by an eye that takes its time', async () => {
    const level = (picture: ImageData) => brightness(meanColor(picture));
    const shade = {
      world: { ...WHITE_FLAT },
      build: (world) => world.fill([0, -1, -9], [9, -1, 9], '#585858'),
      from: [5, 2, 0],
      at: [5, 0, 0.1],
    };
    const fixed = level(
      await (await stage({ ...shade, effects: only({ grading: true, fog: true }) })).capture(),
    );
    const engine = await stage({ ...shade, effects: only({ grading: true, fog: true, adaptation: true }) });
    const adapted = level(await engine.capture());
    expect(adapted).toBeGreaterThan(fixed + 10);
    aim(engine, [-9, 2, 0], [-9, 0, 0.1]);
    await engine.settled();
    aim(engine, shade.from, shade.at);
    engine.dayLength = 0;
    const soon = level(await movingFrame(engine, 0.05));
    expect(soon).toBeLessThan(fixed);
    expect(level(await movingFrame(engine, 10))).toBeCloseTo(adapted, 0);
  });
});

onBothBackends('the land', ({ stage }) => {
  it('is lit by its slope from afar, with no stripes', async () => {
    const stripes = async (slopes: boolean) => {
      const engine = await stage({
        world: { preset: 'empty', blocks: [{ name: 'chalk', color: '#c0c0c0', natural: true }] },
        build: (world) => {
          for (let y = -12; y < 12; y++) world.fill([-30, y, -20], [-y, y, 20], 'chalk');
        },
        from: [30, 18, 0],
        at: [0, 0, 0],
        hour: 7,
        viewDistance: 128,
        effects: only({ slopes, fog: { density: 0 } }),
      });
      const picture = await engine.capture();
      const column = Array.from({ length: 16 }, (_, y) => pixelAt(picture, 80, 37 + y)[0]);
      return Math.max(...column) - Math.min(...column);
    };
    expect(await stripes(true)).toBeLessThan((await stripes(false)) / 2);
  });

  it('lies in mist at sunrise, and not at noon', async () => {
    const change = async (hour: number) => {
      const view = {
        world: { preset: 'lakes' },
        from: [0, 560, 0],
        at: [0, 0, 1],
        hour,
        viewDistance: 1024,
        size: [48, 27],
        fov: 60,
      };
      const mean = async (mist: boolean) =>
        meanColor(await (await stage({ ...view, effects: only({ fog: true, mist }) })).capture());
      return colorDistance(await mean(true), await mean(false));
    };
    expect(await change(6.25)).toBeGreaterThan(5);
    expect(await change(12)).toBe(0);
  });

  it('has leaves that glow against the sun, and not with it behind', async () => {
    const glow = async (side: number) => {
      const view = {
        world: { preset: 'empty' },
        build: (world) => world.fill([0, -3, -3], [0, 3, 3], 'oak_leaves'),
        hour: 6.7,
      };
      const green = async (translucency: boolean) =>
        meanColor(
          await (
            await stage({
              ...view,
              from: [3 * side, 0, 0],
              at: [0, 0, 0],
              fov: 30,
              effects: only({ translucency, fog: true }),
            })
          ).capture(),
        )[1];
      return (await green(true)) - (await green(false));
    };
    expect(await glow(-1)).toBeGreaterThan(15);
    expect(await glow(1)).toBe(0);
  });

  it('has patches of sun under leaves, and none under a roof', async () => {
    const litShare = async (block: string, translucency: boolean) => {
      const engine = await stage({
        world: WHITE_FLAT,
        build: (world) => world.fill([-24, 8, -24], [24, 10, 24], block),
        from: [0, 7, 0],
        at: [0, 0, 0.1],
        hour: 12,
        size: [64, 64],
        debugView: 'shadow',
        effects: only({ shadows: { cascades: 1, distance: 64, resolution: 1024, samples: 4 }, translucency }),
      });
      return countPixels(await engine.capture(), ([lit]) => lit > 200) / 64 ** 2;
    };
    const dappled = await litShare('oak_leaves', true);
    expect(dappled).toBeGreaterThan((await litShare('oak_leaves', false)) + 0.04);
    expect(dappled).toBeLessThan(0.5);
    expect(await litShare('planks', true)).toBe(0);
  });

  it('has highlights where a glossy block mirrors the sun, in the colour of a metal', async () => {
    const [x, y, z] = sunAt(9);
    const blocks = [
      { name: 'lacquer', color: '#602020', gloss: 0.45 },
      { name: 'brass', color: '#602020', gloss: 0.45, metal: true },
    ];
    const gain = async (block: string, side = 1) => {
      const color = async (highlights: boolean) => {
        const engine = await stage({
          world: { preset: 'empty', blocks },
          build: (world) => world.fill([-4, -1, -4], [4, -1, 4], block),
          from: [-3 * x * side, 3 * y, -3 * z * side],
          at: [0, 0, 0],
          hour: 9,
          fov: 4,
          size: [16, 16],
          effects: only({ highlights, fog: true }),
        });
        return meanColor(await engine.capture());
      };
      const [on, off] = [await color(true), await color(false)];
      return on.map((channel, i) => channel - off[i]);
    };
    expect((await gain('obsidian'))[1]).toBeGreaterThan(60);
    expect((await gain('obsidian', -1))[1]).toBeLessThan(30);
    expect((await gain('dirt'))[1]).toBe(0);
    expect((await gain('lacquer'))[1]).toBeGreaterThan((await gain('brass'))[1] + 30);
  });

  it('lights a far wall of natural blocks as it does any other', async () => {
    const wall = async (natural: boolean) => {
      const engine = await stage({
        world: { preset: 'flat', blocks: [{ name: 'chalk', color: '#c0c0c0', natural }] },
        build: (world) => world.fill([0, 0, -20], [1, 9, 20], 'chalk'),
        from: [40, 14, 0],
        at: [2, 5, 0],
        hour: 8,
        viewDistance: 128,
        effects: only({ slopes: true, fog: { density: 0 } }),
      });
      return centrePixel(await engine.capture());
    };
    expect(colorDistance(await wall(true), await wall(false))).toBeLessThan(2);
  });

  it('has windows that are dark outside by day, and lit by night', async () => {
    const glowing = async (hour: number) => {
      const view = {
        world: { preset: 'flat' },
        build: (world) => world.setBlock(0, 0, 0, 'window'),
        from: [0.5, 0.5, -1],
        at: [0.5, 0.5, 0],
      };
      const engine = await stage({ ...view, hour, effects: only({ grading: true }) });
      return countPixels(await engine.capture(), ([red, , blue]) => red > 220 && red > blue + 15);
    };
    expect(await glowing(12)).toBe(0);
    expect(await glowing(22)).toBeGreaterThan(500);
  });

  it('has foam where it meets water, and none farther out', async () => {
    const pool = (foam: boolean) => ({
      world: { preset: 'flat' },
      build: (world) => world.fill([-12, -4, 0], [12, -1, 14], 'water'),
      from: [0, 6, 9],
      at: [0, 0, 3],
      hour: 12,
      effects: only({ water: true, foam }),
    });
    const without = await (await stage(pool(false))).capture();
    const engine = await stage(pool(true));
    const picture = await engine.capture();
    const gain = (z: number) =>
      [-3, -2, -1, 0, 1, 2, 3].reduce(
        (sum, x) =>
          sum + colorOfPoint(engine, picture, [x, 0, z])[0] - colorOfPoint(engine, without, [x, 0, z])[0],
        0,
      ) / 7;
    expect(gain(0.1)).toBeGreaterThan(25);
    expect(gain(5)).toBe(0);
  });
});
