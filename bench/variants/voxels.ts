// Switches the mesher's optimisations off from outside, by what it is given. The library has no such switches.
import { CHUNK, CLEAR, ID_MASK, OPAQUE } from '../../src/constants.ts';
import type { Vec3 } from '../../src/index.ts';
import type { VoxelRenderer } from '../../src/renderer/renderer.ts';
import { volumeIndex, type ChunkKey, type Volume } from '../../src/voxel/chunk.ts';

export interface VoxelVariant {
  /** Every block keeps all six faces. */
  keepsHiddenFaces?: boolean;
  /** Every face is a quad of its own. */
  unmerged?: boolean;
  /** All is air outside a box of this size, whose low corner is the origin. */
  box?: Vec3;
}

/** No flag uses this bit. Voxels that differ in it look the same, and do not merge. */
const PARITY = 1 << 30;

/** Changes a level 0 chunk's voxels in place. */
export function applyVariant(
  volume: Volume,
  key: ChunkKey,
  { keepsHiddenFaces, unmerged, box }: VoxelVariant,
): void {
  const isOutside = (axis: number, at: number): boolean => box !== undefined && (at < 0 || at >= box[axis]);
  for (let y = -1; y <= CHUNK; y++) {
    for (let z = -1; z <= CHUNK; z++) {
      const isRowOutside = isOutside(1, key.y * CHUNK + y) || isOutside(2, key.z * CHUNK + z);
      for (let x = -1, at = volumeIndex(x, y, z); x <= CHUNK; x++, at++) {
        if (isRowOutside || isOutside(0, key.x * CHUNK + x)) volume[at] = 0;
        if ((volume[at] & OPAQUE) === 0) continue;
        // A clear cube in the opaque layer is drawn like any other, and hides nothing.
        if (keepsHiddenFaces) volume[at] = (volume[at] & ID_MASK) | CLEAR;
        if (unmerged && (x + y + z) & 1) volume[at] |= PARITY;
      }
    }
  }
}

/** Passes every chunk that the engine loads from now on through the variant. For `lod: false` only. */
export function useVariant({ frames, world }: VoxelRenderer, variant: VoxelVariant): void {
  const { geometry } = frames.graphics;
  const submit = geometry.submit.bind(geometry);
  const isInBox = ({ x, y, z }: ChunkKey): boolean =>
    variant.box?.every((size, axis) => [x, y, z][axis] >= 0 && [x, y, z][axis] * CHUNK < size) ?? true;
  geometry.submit = (jobs, urgent) => {
    for (const job of jobs) if (!isInBox(job.key)) queueMicrotask(() => job.report('done', 0, 0));
    const varied = jobs
      .filter(({ key }) => isInBox(key))
      .map((job) => ({
        ...job,
        fill: (out: Volume) => applyVariant(world.readVolume(job.key, [], out), job.key, variant),
      }));
    if (varied.length > 0) submit(varied, urgent);
  };
}
