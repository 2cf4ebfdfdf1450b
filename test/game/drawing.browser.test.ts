import { expect, it } from 'vitest';
import {
  colorDistance,
  countPixels,
  onBothBackends,
  pixelAt,
  pixelOfPoint,
  rayOfPixel,
} from '../support/index.ts';

onBothBackends('what the player aims at', ({ stage }) => {
  it('is drawn where rays find it, for shapes in every orientation', async () => {
    const engine = await stage({
      world: { preset: 'empty' },
      build: (world) => {
        // Rays stop in the gaps of gates too.
        const names = world.blockNames.filter((name) =>
          /^(planks_(?!gate)|stone_wall|carpet_red|oak_log\[)/.test(name),
        );
        names.forEach((name, i) => world.setBlock(2 * (i % 7), 0, 2 * Math.floor(i / 7), name));
        world.fill([0, 0, 8], [4, 0, 8], 'planks_fence');
        world.fill([5, 0, 8], [8, 0, 8], 'stone_wall');
      },
      from: [9.3, 6.1, 12.2],
      at: [6.5, 0, 5],
      size: [240, 135],
      viewDistance: 32,
      debugView: 'normal',
    });
    const agrees = (color: number[], x: number, y: number) => {
      const hit = engine.world.raycast(engine.camera.position, rayOfPixel(engine, x, y), 40);
      if (!hit) return colorDistance(color, [0, 0, 0]) === 0;
      // A ray reports a slope as level, where the picture has its true normal.
      const along = hit.normal.reduce((sum, part, axis) => sum + part * (color[axis] / 127.5 - 1), 0);
      return along > (hit.block.includes('ramp') && hit.normal[1] !== 0 ? 0.65 : 0.98);
    };
    // Corners snap to a fraction of a pixel, so on an edge a ray that far off may be the one that agrees.
    const nudges = [0, -0.1, 0.1].flatMap((dx) => [0, -0.1, 0.1].map((dy) => [dx, dy]));
    const picture = await engine.capture();
    expect(countPixels(picture, (color) => colorDistance(color, [0, 0, 0]) > 0)).toBeGreaterThan(3000);
    const wrong = countPixels(
      picture,
      (color, x, y) => !nudges.some(([dx, dy]) => agrees(color, x + dx, y + dy)),
    );
    expect(wrong).toBeLessThan(4);
  });

  it('is outlined on the edges that can be seen, while the controls allow building', async () => {
    const engine = await stage({
      world: { preset: 'empty' },
      build: (world) => world.setBlock(0, 0, 0, 'concrete_black'),
      from: [2.2, 1.9, 2.6],
      at: [0.5, 0.5, 0.5],
      fov: 40,
      viewDistance: 32,
    });
    const plain = await engine.capture();
    engine.controls = 'fly';
    const outlined = await engine.capture();
    engine.controls = 'none';
    const change = (x: number, y: number, z: number) => {
      const [column, row] = pixelOfPoint(engine, [x, y, z]).map(Math.floor);
      return colorDistance(pixelAt(plain, column, row), pixelAt(outlined, column, row));
    };
    expect(Math.min(change(1, 1, 0.5), change(0.5, 1, 1), change(1, 0.5, 1))).toBeGreaterThan(30);
    expect([change(0.5, 0, 0), change(0, 0, 0.5), change(0.5, 1, 0.5)]).toEqual([0, 0, 0]);
  });
});
