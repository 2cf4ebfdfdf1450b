import { expect, it, onTestFinished } from 'vitest';
import { colorDistance, countPixels, onBothBackends, pixelAt } from '../support/index.ts';
import { brightness, colorOfPoint, only } from './support.ts';

const GREY_FLAT = {
  preset: 'flat',
  blocks: [{ name: 'grey', color: '#989898' }],
  soil: [{ block: 'grey', thickness: 1 }],
};

onBothBackends('weather', (shared) => {
  async function stageIn(weather: string, staging: object, seconds = 0) {
    const engine = await shared.stage({
      world: GREY_FLAT,
      effects: only({ weather: { seconds: 0 } }),
      ...staging,
    });
    onTestFinished(() => {
      engine.configure({ effects: only({ weather: { seconds: 0 } }) });
      engine.weather = 'clear';
    });
    engine.configure({ effects: only({ weather: { seconds } }) });
    Object.assign(engine, { weather, dayLength: 0 });
    await engine.settled();
    return engine;
  }

  /** Nothing else moves. */
  async function fallingPixels(engine) {
    const first = await engine.capture();
    await engine.renderFrame(0.37);
    return countPixels(
      await engine.capture(),
      (color, x, y) => colorDistance(color, pixelAt(first, x, y)) > 2,
    );
  }

  it.each(['rain', 'snow'])(
    'lets %s fall in the open, and not under a roof, even one of glass',
    async (weather) => {
      const build = (world) => {
        world.fill([-7, 0, -7], [7, 5, 7], 'grey');
        world.fill([-6, 0, -6], [6, 5, 6], 'air');
      };
      const engine = await stageIn(weather, { build, from: [0, 3, 5], at: [0, 0, 0], fov: 50 });
      expect(await fallingPixels(engine)).toBeGreaterThan(100);
      for (const roof of ['stone_slab', 'glass']) {
        engine.world.fill([-7, 40, -7], [7, 40, 7], roof);
        await engine.settled();
        expect(await fallingPixels(engine)).toBe(0);
      }
    },
  );

  it.each([
    ['rain', -8],
    ['snow', 50],
  ])('lets %s change the open ground, and not that under a roof', async (weather, change) => {
    const build = (world) => world.fill([0, 9, -9], [9, 9, 9], 'glass');
    const engine = await stageIn(weather, { build, from: [0, 6, 0.5], at: [0, 0, 0] });
    const picture = await engine.capture();
    const median = (x: number) =>
      [-2, -1, 0, 1, 2]
        .map((z) => brightness(colorOfPoint(engine, picture, [x, 0, z])))
        .sort((a, b) => a - b)[2];
    expect((median(-2) - median(2)) / change).toBeGreaterThan(1);
  });

  it('takes its time, and refuses what it does not know', async () => {
    const engine = await stageIn('rain', { from: [0, 3, 5], at: [0, 0, 0] }, 100);
    const ground = async () => brightness(colorOfPoint(engine, await engine.capture(), [0, 0, 0]));
    const sunny = await ground();
    expect(await fallingPixels(engine)).toBe(0);
    await engine.renderFrame(100);
    expect(await fallingPixels(engine)).toBeGreaterThan(100);
    expect(await ground()).toBeLessThan(sunny - 10);
    expect(() => (engine.weather = 'rian')).toThrow('Did you mean "rain"');
  });
});
