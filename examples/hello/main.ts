import { createEngine } from 'voxelith';

const canvas = document.querySelector('canvas')!;
const engine = await createEngine({ canvas, world: { preset: 'hills', seed: 42 }, controls: 'orbit' });

const { world, camera } = engine;
const ground = world.surfaceAt(0, 0) ?? 0;
world.fill([-2, ground, -2], [2, ground + 12, 2], 'bricks');
world.setBlock(0, ground + 13, 0, 'lantern');

camera.position = [18, ground + 20, 26];
camera.lookAt([0, ground + 8, 0]);

Object.assign(window, { engine }); // to try things in the console
