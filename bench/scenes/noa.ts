// Gives noa the same chunks, voxels and textures that we draw.
import { TILE_NAMES, tileOfFace } from '../../src/blocks/definition.ts';
import { FACING_STEPS } from '../../src/common/facings.ts';
import { CHUNK, PADDED_VOLUME, TILE } from '../../src/constants.ts';
import type { Vec3 } from '../../src/index.ts';
import { atlasTiles, TILE_BYTES } from '../../src/blocks/art/atlas.ts';
import type { Picture as Pixels } from '../../src/renderer/index.ts';
import type { VoxelRenderer } from '../../src/renderer/renderer.ts';
import { volumeIndex, type ChunkKey, type Volume } from '../../src/voxel/chunk.ts';
import type { VoxelWorld } from '../../src/world/world.ts';
import type { Bench } from '../harness/bench.ts';
import { hiddenCanvas } from '../harness/canvas.ts';
import type { Noa, Peers } from '../harness/contestants/peers.ts';
import { FOV } from './views.ts';

/** Bytes. No block of `hills` has this colour. */
const SKY: Vec3 = [153, 204, 255];

function atlasUrl(): string {
  const bytes = new Uint8ClampedArray(atlasTiles().subarray(0, TILE_NAMES.length * TILE_BYTES));
  const image = new ImageData(bytes, TILE);
  const canvas = Object.assign(document.createElement('canvas'), { width: TILE, height: image.height });
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  return canvas.toDataURL();
}

export function openNoa(bench: Bench, peers: Peers, { registry }: VoxelWorld): Noa {
  const blocks = registry.blocks.slice(1).map(({ definition }): Vec3 => {
    const [top, bottom, side] = [2, 3, 0].map((facing) =>
      TILE_NAMES.indexOf(tileOfFace(definition, facing) ?? 'stone'),
    );
    return [top, bottom, side];
  });
  const { canvas } = bench.own(hiddenCanvas(bench.plan.size));
  return bench.own(peers.createNoa({ canvas, atlasUrl: atlasUrl(), blocks, fov: FOV, sky: SKY }));
}

/** The chunks that a settled renderer has generated. */
export function generatedChunks({ frames, world }: VoxelRenderer): ChunkKey[] {
  const keys: ChunkKey[] = [];
  frames.graphics.streamer.tree.forEachShown((node) => {
    const { level, x, y, z } = node;
    if (!node.isSkipped && world.ground.bounds.mayHaveFaces(node)) keys.push({ level, x, y, z });
  });
  return keys;
}

function hasSolidSide(volume: Volume, step: readonly number[]): boolean {
  const [from, to] = [0, 1].map((end) => step.map((d) => ((d === 0 ? end : d > 0) ? CHUNK - 1 : 0)));
  for (let y = from[1]; y <= to[1]; y++)
    for (let z = from[2]; z <= to[2]; z++)
      for (let x = from[0]; x <= to[0]; x++) if (volume[volumeIndex(x, y, z)] !== 0) return true;
  return false;
}

/** noa draws a face on a chunk's border only if it holds both sides, so it also needs these chunks of air. */
export function airBeside(world: VoxelWorld, keys: readonly ChunkKey[]): Vec3[] {
  const air = new Map<string, Vec3>();
  const volume = new Int32Array(PADDED_VOLUME);
  for (const key of keys) {
    const steps = FACING_STEPS.filter(([dx, dy, dz]) => {
      const [x, y, z] = [key.x + dx, key.y + dy, key.z + dz];
      const isEmpty = !world.ground.bounds.mayHaveFaces({ level: 0, x, y, z });
      return isEmpty && world.getBlock(x * CHUNK, y * CHUNK, z * CHUNK) === 'air';
    });
    if (steps.length > 0) world.readVolume(key, [], volume);
    for (const step of steps.filter((step) => hasSolidSide(volume, step))) {
      const chunk: Vec3 = [key.x + step[0], key.y + step[1], key.z + step[2]];
      air.set(String(chunk), chunk);
    }
  }
  return [...air.values()];
}

/** The share of pixels that are ground in both pictures or sky in both. `normals` is our `normal` view. */
export function skylineAgreement(normals: Pixels, noa: Pixels): number {
  let agreeing = 0;
  for (let at = 0; at < normals.data.length; at += 4) {
    const isOurSky = SKY.every((_, channel) => normals.data[at + channel] === 0);
    const isNoaSky = SKY.every((byte, channel) => Math.abs(noa.data[at + channel] - byte) <= 1);
    if (isOurSky === isNoaSky) agreeing++;
  }
  return agreeing / (normals.width * normals.height);
}
