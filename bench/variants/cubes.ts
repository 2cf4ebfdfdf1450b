import { mat4 } from 'wgpu-matrix';
import { CLEAR_ALL, CLEAR_COLOR, DISCARD_DEPTH, type Gpu } from '../../src/backend/gpu.ts';
import { TABLE_WIDTH } from '../../src/constants.ts';
import { tileOf } from '../../src/blocks/art/atlas.ts';
import { TILE_NAMES } from '../../src/blocks/definition.ts';
import { Atlas } from '../../src/render/blocks/atlas.ts';
import copyProgram from '../../wgsl/bench/copy.wgsl?render';
import cubesProgram from '../../wgsl/bench/cubes.wgsl?render';
import { compiled } from '../harness/contestants/builders.ts';
import type { Contestant } from '../harness/contestants/contestant.ts';
import type { Plan } from '../harness/plan.ts';
import { FOV } from '../scenes/views.ts';

const CUBE_VERTICES = 36;
const NEAR = 1;

/** Four bytes a block, as wgsl/bench/cubes.wgsl reads them. */
export function packCube(x: number, y: number, z: number, tile: number): number {
  return x | (z << 8) | (y << 16) | (tile << 20);
}

/** Draws one instanced cube for each block, in one call. What it makes goes with the device. */
export async function instancedCubes(
  gpu: Gpu,
  [width, height]: Plan['size'],
  packed: readonly number[],
): Promise<Contestant> {
  const rows = Math.ceil(packed.length / TABLE_WIDTH);
  const table = new Uint32Array(rows * TABLE_WIDTH);
  table.set(packed);
  const cubes = gpu.createTexture({ label: 'cubes', format: 'r32uint', width: TABLE_WIDTH, height: rows });
  cubes.write(table);

  const tiles = new Atlas(
    gpu,
    false,
    TILE_NAMES.map((tile) => tileOf({ tile })),
  ).texture;

  // The screen has no depth buffer, so the cubes go to a texture that is then copied to it.
  const picture = gpu.createTexture({ label: 'picture', format: 'rgba8unorm', width, height });
  const depth = gpu.createTexture({ label: 'depth', format: 'depth32float', width, height });
  const target = gpu.createTarget({ colors: [picture], depth });
  const pipeline = gpu.createPipeline({
    program: cubesProgram,
    colors: ['rgba8unorm'],
    depth: 'write',
    cullBack: true,
  });
  const copy = gpu.createPipeline({ program: copyProgram, colors: ['screen'] });
  const camera = gpu.createUniforms(cubesProgram.structs.Camera);
  const resources = { camera, cubes, tiles, picture };

  await compiled(gpu);

  function present(): void {
    gpu.beginPass('copy', gpu.screen, CLEAR_COLOR);
    gpu.draw(copy, resources);
    gpu.endFrame();
  }

  const quads = 6 * packed.length;
  return {
    look({ position, target }) {
      const clipFromView = mat4.perspectiveReverseZ((FOV * Math.PI) / 180, width / height, NEAR, Infinity);
      camera.data.set(
        'clipFromWorld',
        mat4.multiply(clipFromView, mat4.lookAt([...position], [...target], [0, 1, 0])),
      );
      camera.upload();
    },
    draw() {
      gpu.beginFrame();
      gpu.beginPass('cubes', target, CLEAR_ALL | DISCARD_DEPTH);
      gpu.draw(pipeline, resources, undefined, CUBE_VERTICES, packed.length);
      present();
    },
    async finish() {
      await gpu.finished();
      if (gpu.isLost) throw new Error(await gpu.lost);
    },
    counts: () => ({ drawCalls: gpu.drawCalls, quadsDrawn: quads, quads, bytes: 4 * packed.length }),
    // Drawing the cubes again would take a software adapter many seconds.
    async capture() {
      gpu.beginFrame();
      present();
      return { data: await gpu.readScreen(), width, height };
    },
  };
}
