// Runs in the browser under test, and uses the public API alone.
import { createWorld, type Engine } from '../../../src/index.ts';

/** From arm's length to the horizon. WebGL2 splits its depth range at 128. */
const DISTANCES_BLOCKS = [0.5, 127, 1000, 8000, 60_000];
/** Through a narrow lens, no voxel is drawn that is nearer than this many of its own widths. */
const WIDTHS_AWAY = 400;

/**
 * Hides a blue cube between two red ones, each the smallest voxel drawn at that distance, and looks from both
 * ends, so that no order of drawing can stand in for depth. Gives a line for each view that is not red.
 */
export async function depthErrors(engine: Engine): Promise<string[]> {
  const blocks = [
    { name: 'front', color: '#ff0000' },
    { name: 'hidden', color: '#0000ff' },
  ];
  engine.configure({ viewDistance: 65_536, lod: { pixelsPerVoxel: 1 }, effects: false });
  engine.camera.fov = 2;
  engine.debugView = 'albedo';
  const errors: string[] = [];
  for (const distance of DISTANCES_BLOCKS) {
    const size = 2 ** Math.max(Math.floor(Math.log2(distance / WIDTHS_AWAY)), 0);
    const world = await createWorld({ preset: 'empty', blocks });
    ['front', 'hidden', 'front'].forEach((name, i) =>
      world.fill([0, 0, 2 * i * size], [size - 1, size - 1, (2 * i + 1) * size - 1], name),
    );
    engine.world = world;
    for (const z of [-distance, 5 * size + distance]) {
      engine.camera.position = [size / 2, size / 2, z];
      engine.camera.lookAt([size / 2, size / 2, 0]);
      await engine.settled();
      const { data, width, height } = await engine.capture();
      const centre = 4 * ((height >> 1) * width + (width >> 1));
      const colour = data.subarray(centre, centre + 3).join();
      if (colour !== '255,0,0') errors.push(`from z = ${z}, a red cube is ${colour}`);
    }
  }
  return errors;
}
