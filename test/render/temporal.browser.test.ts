import { expect, it, onTestFinished, vi } from 'vitest';
import { createModel } from '../../src/index.ts';
import { History } from '../../src/render/camera/history.ts';
import { EntityDrawer } from '../../src/render/entities/drawer.ts';
import {
  aim,
  colorDistance,
  countPixels,
  expectSamePicture,
  onBothBackends,
  pixelAt,
} from '../support/index.ts';
import { movingFrame, only, WHITE_FLAT } from './support.ts';

const POSTS = {
  world: { preset: 'flat' },
  build: (world) => {
    for (let x = -6; x <= 6; x += 3) world.fill([x, 0, 0], [x, 2, 0], 'bricks');
  },
  from: [2.3, 2.6, 7],
  at: [0, 1, 0],
  effects: only({ temporal: { scale: 0.7 } }),
};

function meanDistance(a: ImageData, b: ImageData) {
  return a.data.reduce((sum, value, i) => sum + Math.abs(value - b.data[i]), 0) / (3 * a.width * a.height);
}

onBothBackends('frames that add up', ({ stage }) => {
  it('give the same still picture of a scene, whatever came before', async () => {
    const engine = await stage(POSTS);
    const first = await engine.capture();
    await expectSamePicture(await engine.capture(), first);
    aim(engine, [9, 9, 9], [0, 0, 0]);
    for (let frame = 0; frame < 3; frame++) await engine.renderFrame();
    expect((await engine.capture()).data).not.toEqual(first.data);
    aim(engine, POSTS.from, POSTS.at);
    await expectSamePicture(await engine.capture(), first);
  });

  it('come nearer to a supersampled picture than one frame does, though each has half the pixels', async () => {
    const plain = {
      ...POSTS,
      world: WHITE_FLAT,
      build: (world) => world.fill([-3, 0, 0], [3, 2, 0], '#202020'),
    };
    const large = await (await stage({ ...plain, size: [640, 360], effects: false })).capture();
    const small = await createImageBitmap(large, {
      resizeWidth: 160,
      resizeHeight: 90,
      resizeQuality: 'high',
    });
    const context = new OffscreenCanvas(160, 90).getContext('2d')!;
    context.drawImage(small, 0, 0);
    const wrongIn = (picture: ImageData) => {
      const reference = context.getImageData(0, 0, 160, 90);
      return countPixels(picture, (color, x, y) => colorDistance(color, pixelAt(reference, x, y)) > 45);
    };
    const single = wrongIn(await (await stage({ ...plain, effects: false })).capture());
    const engine = await stage(plain);
    expect(engine.renderer.frames.graphics.passes.context).toMatchObject({ width: 112, height: 63 });
    expect(wrongIn(await engine.capture())).toBeLessThan(single / 2);
  });

  it('follow a camera that moves and turns, and hold still with it', async () => {
    const engine = await stage(POSTS);
    let moving;
    for (let frame = 24; frame >= 0; frame--) {
      aim(engine, [2.3 + 0.04 * frame, 2.6, 7 + 0.03 * frame], [-0.05 * frame, 1, 0]);
      moving = await movingFrame(engine);
    }
    const [resting, next] = [await movingFrame(engine), await movingFrame(engine)];
    expect(meanDistance(moving, await engine.capture())).toBeLessThan(2.5);
    expect(meanDistance(resting, next)).toBeLessThan(0.6);
  });

  it.each([0.07, 0.3, 9])('leave no trail of an entity that has moved by %f blocks a frame', async (step) => {
    const engine = await stage({
      ...POSTS,
      build: (world) => (
        world.fill([-30, 0, -1], [30, 20, -1], 'cobblestone'),
        world.fill([-30, -1, 0], [30, -1, 9], 'cobblestone')
      ),
    });
    const entity = engine.addEntity({ model: createModel([1, 2, 1], () => '#b08080'), position: [-2, 0, 1] });
    onTestFinished(() => entity.remove());
    await engine.settled();
    for (let x = -2 + step; x < 2 + step; x += step) {
      entity.position = [Math.min(x, 2), 0, 1];
      await engine.renderFrame();
    }
    await engine.renderFrame();
    const third = await movingFrame(engine);
    const still = await engine.capture();
    const redness = ([red, green]: number[]) => red - green;
    const isLeft = (x: number) => x < 85;
    expect(countPixels(still, (color, x) => !isLeft(x) && redness(color) > 20)).toBeGreaterThan(150);
    expect(
      countPixels(third, (color, x, y) => isLeft(x) && redness(color) - redness(pixelAt(still, x, y)) > 6),
    ).toBe(0);
  });

  it('keep the texture of an entity that moves', async () => {
    const engine = await stage({ ...POSTS, build: undefined, effects: only({ temporal: { scale: 1 } }) });
    const model = createModel([8, 8, 1], (x, y) => ((x + y) & 1 ? '#ffffff' : '#404040'));
    const entity = engine.addEntity({ model, scale: 0.3, position: [-3, 0, 1] });
    onTestFinished(() => entity.remove());
    await engine.settled();
    const errorOfRun = async () => {
      let moving;
      for (let x = -3; x < 0; x += 0.17) {
        entity.position = [x, 0, 1];
        moving = await movingFrame(engine);
      }
      const still = await engine.capture();
      return countPixels(moving, (color, x, y) => colorDistance(color, pixelAt(still, x, y)) > 30);
    };
    const followed = await errorOfRun();
    const blind = vi.spyOn(EntityDrawer.prototype, 'drawMotion').mockReturnValue();
    onTestFinished(() => blind.mockRestore());
    expect(followed).toBeLessThan((await errorOfRun()) / 2);
  });

  it('show an edit in the next frame, however like the old block the new one is', async () => {
    const engine = await stage({ ...POSTS, from: [0.5, 1.5, 1.6], at: [0.5, 1.5, 0], size: [90, 90] });
    engine.world.fill([-3, 0, 0], [3, 3, 0], 'stone');
    await engine.settled();
    const before = await engine.capture();
    engine.world.setBlock(0, 1, 0, 'cobblestone');
    const next = await movingFrame(engine);
    const after = await engine.capture();
    expect(meanDistance(next, after)).toBeLessThan(meanDistance(next, before) / 4);
  });

  it('follow leaves and plants in the wind', async () => {
    const engine = await stage({
      ...POSTS,
      build: (world) => (
        world.fill([-3, 1, 0], [3, 3, 0], 'oak_leaves'),
        world.fill([-1, 0, 1], [1, 0, 1], 'fern')
      ),
      from: [0.5, 1.1, 3.4],
      effects: only({ temporal: { scale: 1 }, wind: { strength: 1.4 } }),
    });
    const errorOfRun = async () => {
      let sum = 0;
      for (let run = 0; run < 3; run++) {
        for (let frame = 0; frame < 9; frame++) await movingFrame(engine, 0.15);
        sum += meanDistance(await movingFrame(engine, 0.15), await engine.capture());
      }
      return sum;
    };
    const followed = await errorOfRun();
    const blind = vi.spyOn(History.prototype, 'writeWind').mockImplementation(function () {
      this.uniforms.data.set('wind', 0);
    });
    onTestFinished(() => blind.mockRestore());
    expect(followed).toBeLessThan((await errorOfRun()) * 0.8);
  });

  it('fade from one level of detail to the next', async () => {
    const lod = (pixelsPerVoxel) => ({ lod: { pixelsPerVoxel, fullDetail: 16 } });
    const engine = await stage({
      ...POSTS,
      world: { preset: 'hills', seed: 3 },
      build: undefined,
      from: [0, 190, 0],
      at: [60, 60, 10],
      viewDistance: 256,
      effects: only({ temporal: { scale: 1 } }),
      ...lod(16),
    });
    const largestStep = async () => {
      engine.configure(lod(16));
      await engine.settled();
      for (let frame = 0; frame < 6; frame++) await movingFrame(engine);
      const first = await movingFrame(engine);
      engine.configure(lod(3));
      await engine.renderer.frames.load(engine.renderer.scene.round + 1);
      const next = await movingFrame(engine);
      for (let frame = 0; frame < 34; frame++) await movingFrame(engine);
      const [last, still] = [await movingFrame(engine), await engine.capture()];
      expect(meanDistance(last, still)).toBeLessThan(meanDistance(first, still) * 0.7);
      return meanDistance(first, next) / meanDistance(first, last);
    };
    expect(await largestStep()).toBeLessThan(0.2);
    const sudden = vi.spyOn(History.prototype, 'fadeIn').mockReturnValue();
    onTestFinished(() => sudden.mockRestore());
    expect(await largestStep()).toBeGreaterThan(0.35);
  });

  it('leave debug views and other backgrounds alone', async () => {
    for (const more of [{ debugView: 'normal' }, { background: '#204060' }]) {
      const plain = await (await stage({ ...POSTS, ...more, effects: false })).capture();
      await expectSamePicture(await movingFrame(await stage({ ...POSTS, ...more })), plain);
    }
  });

  it("come to rest on the still picture under redraw: 'onChange'", async () => {
    const engine = await stage({ ...POSTS, redraw: 'onChange' });
    const draw = vi.spyOn(engine.renderer.frames.graphics, 'draw');
    onTestFinished(() => (engine.stop(), draw.mockRestore()));
    engine.dayLength = 0;
    aim(engine, [3, 3, 7], POSTS.at);
    engine.start();
    await vi.waitFor(() => expect(draw).toHaveBeenLastCalledWith('still'), 20_000);
    const { length } = draw.mock.calls;
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    expect([draw.mock.calls[0], draw.mock.calls.length]).toEqual([['moving'], length]);
  });
});
