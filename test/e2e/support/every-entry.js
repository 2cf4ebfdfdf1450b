// Uses each public entry once, as plain JavaScript, so that any bundler or an import map can run it.
/* global document, window, OffscreenCanvas */
import * as THREE from 'three';
import { createEngine, createWorld } from 'voxelith';
import { exportRegion, readModel } from 'voxelith/formats';
import { createHotbar } from 'voxelith/hud';
import { useMinecraftBlocks } from 'voxelith/minecraft';
import { createRenderer } from 'voxelith/renderer';
import { y } from 'voxelith/terrain';
import { createVoxels } from 'voxelith/three';
import { createScene } from 'voxelith/viewer';

const CHEAP = { viewDistance: 32, effects: false };

/** Looks down at flat ground, which only the workers can have meshed. */
async function normalBelow(drawer) {
  drawer.camera.position = [0, 8, 0];
  drawer.camera.lookAt([1, 0, 1]);
  drawer.debugView = 'normal';
  await drawer.settled();
  const { data, width, height } = await drawer.capture();
  const centre = ((height >> 1) * width + (width >> 1)) * 4;
  return Array.from(data.subarray(centre, centre + 3), (byte) => Math.round(byte / 127.5) - 1);
}

const canvas = document.querySelector('canvas');
const engine = await createEngine({ canvas, world: { preset: 'flat' }, autoStart: false, ...CHEAP });
const result = { backend: engine.backend, engine: await normalBelow(engine) };
result.slots = createHotbar(engine).element.querySelectorAll('button').length;

const world = await createWorld({ terrain: { density: y.neg(), block: 'sand' } });
const renderer = await createRenderer({ canvas: new OffscreenCanvas(32, 32), world, ...CHEAP });
result.graph = await normalBelow(renderer);

await useMinecraftBlocks(world);
world.setBlock(0, 5, 0, 'minecraft:oak_fence_gate');
const model = await readModel(await exportRegion(world, [0, 5, 0], [1, 5, 0], 'schem'), 'gate.schem');
result.voxels = model.count;
result.scene = typeof (await createScene(model)).world.getBlock;

const three = new THREE.WebGLRenderer({ canvas: document.createElement('canvas') });
result.isInThree = (await createVoxels({ renderer: three, world, ...CHEAP })) instanceof THREE.Object3D;

window.result = result;
