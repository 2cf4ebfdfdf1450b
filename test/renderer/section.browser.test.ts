// A section looks like a world from which the rest was taken away.
import { describe, expect, it } from 'vitest';
import { BACKENDS, colorDistance, expectPixels, expectSamePicture } from '../support/index.ts';
import { borrow, HEIGHT, makeRenderer, makeYard, settledPicture, WIDTH } from './support.ts';

describe.each(BACKENDS)('on %s', (backend) => {
  it('a section closes what it cuts, and can be changed and taken back', async () => {
    const renderer = await makeRenderer(await borrow(backend));
    renderer.debugView = 'normal';
    const yard = renderer.world;
    const whole = await settledPicture(renderer);
    const box = { min: [-5, 0, -9], max: [5, 4, 9], floor: -1 } as const;
    renderer.section = box;
    const cut = await settledPicture(renderer);
    renderer.section = { ...box, only: ['bricks'] };
    const bricks = await settledPicture(renderer);
    renderer.section = null;
    await expectSamePicture(await settledPicture(renderer), whole);
    expect(yard.getBlock(-6, 7, -4)).toBe('bricks');

    const carved = (renderer.world = await makeYard());
    carved.fill([-9, 5, -9], [9, 9, 9], 'air');
    for (const x of [-9, 6]) carved.fill([x, 0, -9], [x + 3, 9, 9], 'air');
    await expectSamePicture(cut, await settledPicture(renderer));
    carved.fill([-3, 0, -9], [9, 9, 9], 'air');
    await expectSamePicture(bricks, await settledPicture(renderer));
  });

  it.each([false, true])(
    'pick finds the faces that are drawn, with orthographic %s',
    async (orthographic) => {
      const renderer = await makeRenderer(await borrow(backend));
      renderer.debugView = 'normal';
      renderer.camera.position = [9.3, 19.2, 11.1];
      renderer.camera.lookAt([0, 2, 0]);
      renderer.camera.orthographic = orthographic;
      renderer.section = { min: [-5, -3, -9], max: [5, 4, 9] };
      const normalAt = (x: number, y: number) =>
        renderer.pick(x + 0.5, y + 0.5)?.normal.map((part) => 127.5 + 127.5 * part) ?? [0, 0, 0];
      await expectPixels(
        await settledPicture(renderer),
        (color, x, y) => colorDistance(color, normalAt(x, y) as never) < 3,
        { allowed: 60 },
      );
      const { x, y } = renderer.camera.project([-4.5, 5, -2.5])!;
      expect([x < WIDTH && y < HEIGHT, renderer.pick(x, y)]).toMatchObject([
        true,
        { block: 'bricks', position: [-5, 4, -3] },
      ]);
    },
  );
});

it('a wrong section is refused, and changes nothing', async () => {
  const renderer = await makeRenderer(await borrow('webgl2'));
  expect(() => (renderer.section = { min: [0, 0, 0], max: [1, 1] } as never)).toThrow(/section\.max/);
  expect(() => (renderer.section = { min: [0, 0, 0], max: [1, 1, 1], floor: 0.5 })).toThrow(/section\.floor/);
  expect(renderer.section).toBeNull();
});
