// Scenes of what a game adds: characters, items, particles, cracks and flowing water.
import { fetchFile, readGltf } from '../../src/formats/index.ts';
import type { Engine, Mesh } from '../../src/index.ts';

/** A flag with a ragged edge. */
function flag(): Mesh {
  const data = new Uint8Array(4 * 16 * 12);
  for (let at = 0; at < 16 * 12; at++) {
    const [x, y] = [at % 16, at >> 4];
    data.set(Math.hypot(x - 5.5, y - 5.5) < 3 ? [250, 220, 90] : [50, 90, 170], 4 * at);
    data[4 * at + 3] = x > 10 + Math.abs(y - 5.5) ? 0 : 255;
  }
  return {
    positions: [0, 0, 0, 1.6, 0, 0, 1.6, 1.2, 0, 0, 1.2, 0],
    uvs: [0, 1, 1, 1, 1, 0, 0, 0],
    indices: [0, 1, 2, 0, 2, 3],
    texture: { width: 16, height: 12, data },
  };
}

export async function characters(engine: Engine): Promise<void> {
  const { world, camera } = engine;
  const model = await readGltf(await fetchFile(new URL('../../assets/figure.glb', import.meta.url).href));
  engine.configure({ effects: { cloudShadows: false } });
  world.fill([-6, -1, -5], [5, -1, 4], 'cobblestone');
  world.fill([-5, 0, -4], [-5, 3, -4], 'planks_fence');
  world.setBlock(4, 0, -3, 'lantern');
  ['stone_bricks', 'glass', 'planks_stairs'].forEach((block, i) => {
    world.setBlock(i - 4, 0, 1, block);
    engine.setCrack([i - 4, 0, 1], 0.9 - 0.2 * i);
  });
  engine.addEntity({ model: flag(), position: [-4.4, 2.7, -3.5] });
  ['walk', 'swing', 'jump', 'idle'].forEach((animation, i) => {
    const figure = engine.addEntity({
      model,
      position: [1.5 * i - 2, i === 2 ? 0.5 : 0, -1.5],
      rotation: [0, 50 - 30 * i, 0],
    });
    figure.play(animation);
    if (i === 3) figure.opacity = 0.5;
    const block = ['oak_leaves', 'torch', 'glass_red'][i];
    if (block)
      engine.addEntity({
        model: { block },
        parent: figure,
        joint: 'hand.right',
        position: [0, -0.1, 0.1],
        scale: i === 1 ? 0.8 : 0.3,
      });
  });
  engine.addEntity({
    model: { block: 'bricks_stairs' },
    parent: camera,
    position: [0.75, -0.55, -1],
    rotation: [10, 110, 0],
    scale: 0.35,
  });
  engine.addParticles({ kind: 'smoke', position: [4.5, 1.1, -2.5], repeat: true });
  await engine.renderFrame(2.85);
  engine.addParticles({ kind: 'debris', block: 'grass', position: [0.5, 0.5, 1.5] });
  engine.addParticles({ kind: 'sparks', position: [3, 0.8, 0.5] });
  camera.position = [0, 2.3, 4.8];
  camera.lookAt([0, 0.9, -1]);
  await engine.renderFrame(0.25);
}

export async function waterfall({ world, camera }: Engine): Promise<void> {
  await world.setConfig({ preset: 'flat', simulation: { fluids: true, falling: true } });
  for (let step = 0; step < 3; step++)
    world.fill([-8, 0, -10], [4 - 2 * step, 1 + 2 * step, -2 - 2 * step], 'limestone');
  world.fill([6, 0, -5], [7, 2, -4], 'basalt');
  world.setBlock(-2, 6, -7, 'water');
  world.setBlock(7, 3, -4, 'lava');
  world.fill([-7, 9, 3], [-6, 11, 3], 'sand');
  world.step(20);
  camera.position = [4, 8, 11];
  camera.lookAt([0, 1.5, -2]);
}
