// Runs in the page: what comes into a world for a while, and other worlds that are visited. Each leaves nothing behind.
import { zipSync } from 'fflate';
import { encode } from 'fast-png';
import { exportRegion, fetchFile, readGltf } from '../../../src/formats/index.ts';
import { createWorld, type Engine, type Vec3, type WorldConfig } from '../../../src/index.ts';
import { useMinecraftBlocks } from '../../../src/minecraft/index.ts';

declare const engine: Engine;

const FIGURE = new URL('../../../assets/figure.glb', import.meta.url).href;
const POOL_RADIUS = 4;

async function show(from: Vec3, at: Vec3): Promise<void> {
  engine.camera.position = from;
  engine.camera.lookAt(at);
  engine.stop();
  await engine.settled();
  engine.start();
}

/** Plays a new save while `meanwhile` runs, and comes back to this one from the store. */
export async function elsewhere<T>(
  name: string,
  world: WorldConfig,
  meanwhile: () => Promise<T>,
): Promise<T> {
  const { saves } = engine;
  const home = saves.name!;
  await saves.open(name, world);
  const result = await meanwhile();
  await saves.open(home);
  await saves.delete(name);
  return result;
}

/** A resource pack that paints stone in one colour. */
function packOf(color: Vec3, side: number): Uint8Array {
  const data = new Uint8Array(3 * side * side).map((_, i) => color[i % 3]);
  const stone = encode({ width: side, height: side, data, channels: 3 });
  return zipSync({ 'assets/minecraft/textures/block/stone.png': stone });
}

export const guests = {
  /** Lets a spring fill a tray in the air, and takes both away. Resolves to the block in a far corner of the tray. */
  async pour([x, y, z]: Vec3, fluid: string): Promise<string> {
    const { world } = engine;
    const corner = (side: number, up: number): Vec3 => [x + side, y + up, z + side];
    const [low, high] = [corner(-POOL_RADIUS, 0), corner(POOL_RADIUS, 4)];
    world.fill(low, corner(POOL_RADIUS, 1), 'bricks');
    world.fill(corner(1 - POOL_RADIUS, 1), corner(POOL_RADIUS - 1, 1), 'air');
    world.setBlock(x, y + 3, z, fluid);
    world.setBlock(x - 2, y + 4, z, 'sand');
    world.step(15);
    await show(corner(9, 9), [x, y, z]);
    const reached = world.getBlock(...corner(1, 1))!;
    world.fill(low, high, 'air');
    return reached;
  },

  /** Shows characters of a model that has just been read, in smoke. Resolves to whether a ray meets the first. */
  async meet([x, y, z]: Vec3, count: number): Promise<boolean> {
    const model = await readGltf(await fetchFile(FIGURE));
    const figures = Array.from({ length: count }, (_, i) =>
      engine.addEntity({ model, position: [x + i, y, z] }),
    );
    for (const figure of figures) figure.play('walk');
    engine.addEntity({ model: { block: 'torch' }, parent: figures[0], joint: 'hand.right' });
    const smoke = engine.addParticles({ kind: 'smoke', position: [x, y, z], repeat: true });
    await show([x, y + 2, z + 6], [x, y, z]);
    const isMet = engine.raycast([x, y + 1.2, z + 6], [0, 0, -1], 9)?.entity === figures[0];
    smoke.remove();
    engine.freeModel(model);
    return isMet;
  },

  /** Resolves to the quads that were drawn. */
  visitGraph: (preset: 'islands' | 'canyons', seed: number): Promise<number> =>
    elsewhere(preset, { preset }, async () => {
      await engine.world.setConfig({ preset, seed });
      await show([0, 200, 0], [99, 100, 99]);
      return engine.stats().quadsResident;
    }),

  /** Resolves to the colour that stone then has. */
  wearPack: (color: Vec3, side: number): Promise<number[]> =>
    elsewhere('Packed', { preset: 'flat' }, async () => {
      await useMinecraftBlocks(engine.world, { packs: [packOf(color, side)] });
      engine.world.fill([-2, 0, 0], [2, 4, 0], 'minecraft:stone');
      await show([0.5, 2.5, 4], [0.5, 2.5, 0]);
      engine.debugView = 'albedo';
      const { data, width, height } = await engine.capture();
      engine.debugView = 'none';
      const at = 4 * ((height >> 1) * width + (width >> 1));
      return [...data.subarray(at, at + 3)];
    }),

  /** Shows a new file in a `<voxelith-viewer>`, which is then removed. Rejects with its error. */
  async view(seed: number): Promise<void> {
    await import('../../../src/viewer/index.ts');
    const world = await createWorld({ preset: 'hills', seed });
    const y = world.surfaceAt(8, 8) ?? 0;
    const bytes = await exportRegion(world, [0, y - 6, 0], [15, y + 9, 15], 'schem');
    const src = URL.createObjectURL(new Blob([bytes.slice()]));
    const viewer = document.createElement('voxelith-viewer');
    viewer.style.cssText = 'position: fixed; inset: 0; width: 96px';
    for (const [name, value] of Object.entries({ src, quality: 'low', loading: 'eager' }))
      viewer.setAttribute(name, value);
    await new Promise((resolve, reject) => {
      viewer.addEventListener('load', resolve);
      viewer.addEventListener('error', ({ message }) => reject(new Error(message)));
      document.body.append(viewer);
    });
    viewer.remove();
    URL.revokeObjectURL(src);
  },
};
