import { describe, expect, it } from 'vitest';
import type { Vec3 } from '../../src/index.ts';
import { createWorld } from '../../src/renderer/index.ts';
import { BACKENDS, expectSamePicture } from '../support/index.ts';
import { borrow, makeRenderer, settledPicture, WIDTH } from './support.ts';

const EFFECTS = { clouds: false, fog: false, adaptation: false, bloom: false };

/** A high roof with open sides, over plain ground. No light of the screen's could tell that it is there. */
async function studio(backend) {
  const world = await createWorld({
    preset: 'flat',
    blocks: [{ name: 'floor', color: '#aaaaaa' }],
    soil: [{ block: 'floor', thickness: 1 }],
  });
  const renderer = await makeRenderer({
    ...(await borrow(backend)),
    world,
    effects: { ...EFFECTS, light: false },
  });
  renderer.camera.position = [0, 14, 0.1];
  renderer.camera.lookAt([0, 0, 0]);
  return renderer;
}

const rowOf = ({ data, width, height }, channel = 1) =>
  Array.from({ length: width }, (_, x) => data[4 * (x + width * (height >> 1)) + channel]);

/** How many values lie well between the ends of an edge. */
function blurOf(row: number[]) {
  const [low, high] = [Math.min(...row), Math.max(...row)];
  expect(high - low).toBeGreaterThan(30);
  return row.filter((value) => Math.abs(value - (low + high) / 2) < 0.3 * (high - low)).length;
}

describe.each(BACKENDS)('a photo on %s', (backend) => {
  it('has shadows that soften with distance, and less light where less sky shows', async () => {
    const renderer = await studio(backend);
    renderer.hour = 12;
    const underRoof = async (min: Vec3, max: Vec3) => {
      renderer.world.fill(min, max, 'stone');
      const row = rowOf(await renderer.photo({ samples: 24 }));
      renderer.world.fill(min, max, 'air');
      return row;
    };
    const [low, high] = [
      await underRoof([0, 16, -20], [30, 16, 60]),
      await underRoof([0, 48, -20], [30, 48, 60]),
    ];
    expect(blurOf(high)).toBeGreaterThan(1.5 * blurOf(low));
    const wide = await underRoof([-60, 16, -60], [60, 16, 60]);
    expect(wide[WIDTH - 4]).toBeLessThan(high[WIDTH - 4] - 15);
  });

  it('has light that bounces, so a sunlit red wall reddens the floor before it', async () => {
    const renderer = await studio(backend);
    renderer.hour = 9;
    const rednessBeside = async (color: string) => {
      renderer.world.fill([-9, 0, -20], [-5, 5, 20], color);
      const photo = await renderer.photo({ samples: 8 });
      const column = Math.round(renderer.camera.project([-3, 0, 0])!.x);
      return rowOf(photo, 0)[column] - rowOf(photo, 1)[column];
    };
    expect(await rednessBeside('#ff0000')).toBeGreaterThan((await rednessBeside('#00ff00')) + 12);
  });

  it('blurs what is out of focus, over a clear background', async () => {
    const renderer = await studio(backend);
    renderer.world = await createWorld({ preset: 'empty' });
    renderer.world.fill([0, 0, -9], [30, 0, 9], 'stone');
    const edge = async (focus: number) =>
      rowOf(await renderer.photo({ samples: 16, aperture: 2, focus, background: 'transparent' }), 3);
    const [sharp, blurred] = [await edge(13), await edge(4)];
    expect([sharp[0], sharp.at(-1), blurOf(sharp) <= 1, blurOf(blurred) > 4]).toEqual([0, 255, true, true]);
  });

  it('can be 8,192 pixels wide with no seam, and leaves the view as it was when it is cancelled', async () => {
    const renderer = await studio(backend);
    const before = await settledPicture(renderer);
    const shares: number[] = [];
    renderer.camera.fov = 1;
    const wide = await renderer.photo({
      width: 8192,
      height: 32,
      samples: 1,
      onProgress: (share) => shares.push(share),
    });
    renderer.camera.fov = 70;
    const row = rowOf(wide);
    expect([wide.width, shares.at(-1), shares]).toEqual([8192, 1, shares.toSorted((a, b) => a - b)]);
    expect([
      Math.min(...row) > 60,
      Math.max(...row.slice(1).map((value, x) => Math.abs(value - row[x]))) < 6,
    ]).toEqual([true, true]);

    const cancel = new AbortController();
    const photo = renderer.photo({
      samples: 4096,
      signal: cancel.signal,
      onProgress: (share) => share > 0 && cancel.abort(),
    });
    await expect(photo).rejects.toMatchObject({ name: 'AbortError' });
    await expect(renderer.photo({ width: 8193 })).rejects.toThrow(/options\.width.*8,?192/);
    await expectSamePicture(await settledPicture(renderer), before);
  });
});
