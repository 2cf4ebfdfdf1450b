// The chunks that the meshers are timed on.
import { CHUNK } from '../../src/constants.ts';
import type { Vec3 } from '../../src/index.ts';
import { volumeIndex, type ChunkKey, type Volume } from '../../src/voxel/chunk.ts';
import type { VoxelWorld } from '../../src/world/world.ts';

export interface VolumeScene {
  name: string;
  world: VoxelWorld;
  keys: ChunkKey[];
  /** Writes the voxels of a scene that is not terrain. On the GPU they are uploaded, as an edited chunk's are. */
  supply?: (out: Volume) => void;
}

/** Chunks between samples of the ground, so that they take in both valleys and peaks. */
const SPACING = 5;

/** The chunks that the surface passes through, on a grid around a point. */
export function surfaceScene(
  name: string,
  world: VoxelWorld,
  count: number,
  centre: Vec3 = [0, 0, 0],
): VolumeScene {
  const side = Math.ceil(Math.sqrt(count));
  const keys = Array.from({ length: count }, (_, i) => {
    const [x, z] = [i % side, Math.floor(i / side)].map(
      (at, axis) => (at - (side >> 1)) * SPACING + Math.floor(centre[2 * axis] / CHUNK),
    );
    const top = world.surfaceAt((x + 0.5) * CHUNK, (z + 0.5) * CHUNK) ?? 0;
    return { level: 0, x, y: Math.floor(top / CHUNK), z };
  });
  return { name, world, keys };
}

function patternScene(
  name: string,
  world: VoxelWorld,
  count: number,
  isSolid: (x: number, y: number, z: number) => boolean,
): VolumeScene {
  const stone = world.registry.voxels[world.registry.id('stone')];
  return {
    name,
    world,
    keys: Array.from({ length: count }, (_, x) => ({ level: 0, x, y: 0, z: 0 })),
    supply(out) {
      for (let y = -1; y <= CHUNK; y++)
        for (let z = -1; z <= CHUNK; z++)
          for (let x = -1, at = volumeIndex(x, y, z); x <= CHUNK; x++)
            out[at++] = isSolid(x, y, z) ? stone : 0;
    },
  };
}

export function sphereScene(world: VoxelWorld, count: number): VolumeScene {
  const middle = (CHUNK - 1) / 2;
  return patternScene('sphere', world, count, (x, y, z) => {
    const [dx, dy, dz] = [x - middle, y - middle, z - middle];
    return dx * dx + dy * dy + dz * dz < middle * middle;
  });
}

/** The most faces that a chunk can have, none of which merge. */
export function checkerboardScene(world: VoxelWorld, count: number): VolumeScene {
  return patternScene('checkerboard', world, count, (x, y, z) => ((x + y + z) & 1) === 0);
}

export function readVolume({ world, supply }: VolumeScene, key: ChunkKey, out: Volume): Volume {
  if (supply) supply(out);
  else world.readVolume(key, [], out);
  return out;
}
