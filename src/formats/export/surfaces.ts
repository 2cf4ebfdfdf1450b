// Meshes a snapshot with the renderer's own mesher, and spells its quads out as vertices.
import type { Block } from '../../blocks/registry.ts';
import type { Vec3 } from '../../common/check.ts';
import { CHUNK, FACING_ANY, ID_MASK, PADDED_VOLUME, PAGE_QUADS } from '../../constants.ts';
import { meshVolume } from '../../meshing/mesh.ts';
import { groupFacing } from '../../meshing/quad.ts';
import { volumeIndex, type Volume } from '../../voxel/chunk.ts';
import type { Task } from '../jobs/task.ts';
import { checkLimit, MAX_EXPORT_QUADS } from '../limits.ts';
import { tileOf, type Side } from './materials.ts';
import { COPIED, type Snapshot } from './region.ts';

/** The faces that share one material. */
export interface Surface {
  block: Block;
  tile: string | undefined;
  positions: number[];
  normals: number[];
  uvs: number[];
  indices: number[];
}

interface Face {
  corners: readonly (readonly number[])[];
  uvs: readonly (readonly number[])[];
  side: Side;
}

/** A level above 0 merges without regard to corner occlusion, which a file has no use for. */
const NO_OCCLUSION_LEVEL = 1;
/** By the axis that a face lies across: the axes of its width and its height (quad.ts). */
const FACE_AXES = [
  [2, 1],
  [0, 2],
  [0, 1],
];

/** All around the box is air, so the mesh is closed. */
function fillVolume(volume: Volume, { size, ids, registry }: Snapshot, low: Vec3): void {
  volume.fill(0);
  const [from, to] = [
    low.map((at) => (at > 0 ? -1 : 0)),
    low.map((at, axis) => Math.min(CHUNK, size[axis] - 1 - at)),
  ];
  for (let y = from[1]; y <= to[1]; y++) {
    for (let z = from[2]; z <= to[2]; z++) {
      const row = ((low[1] + y) * size[2] + low[2] + z) * size[0] + low[0];
      for (let x = from[0]; x <= to[0]; x++) volume[volumeIndex(x, y, z)] = registry.voxels[ids[row + x]];
    }
  }
}

/** Corners are from the quad's lowest voxel. The tile repeats with each block, upright and never mirrored. */
function cubeFace(facing: number, width: number, height: number): Face {
  const axis = facing >> 1;
  const isReversed = axis < 2 === ((facing & 1) === 0);
  const [left, right] = isReversed ? [width, 0] : [0, width];
  const corners = [
    [left, 0],
    [right, 0],
    [right, height],
    [left, height],
  ].map(([u, v]) => {
    const corner = [0, 0, 0];
    [corner[axis], corner[FACE_AXES[axis][0]], corner[FACE_AXES[axis][1]]] = [1 - (facing & 1), u, v];
    return corner;
  });
  const uvs = [
    [0, height],
    [width, height],
    [width, 0],
    [0, 0],
  ];
  return { corners, uvs, side: axis !== 1 ? 'side' : facing & 1 ? 'bottom' : 'top' };
}

function faceOf(low: number, facing: number, { registry }: Snapshot): Face {
  if (facing !== FACING_ANY) return cubeFace(facing, ((low >> 15) & 31) + 1, ((low >> 20) & 31) + 1);
  const { corners, uvs, tile } = registry.templates[(low >> 15) & 0x7fff];
  const inBlocks = (point: readonly number[]): number[] => point.map((sixteenths) => sixteenths / 16);
  return { corners: corners.map(inBlocks), uvs: uvs.map(inBlocks), side: tile };
}

function addFace({ positions, normals, uvs, indices }: Surface, face: Face, cell: number[]): void {
  const [a, b, c, d] = face.corners;
  const [p, q] = [c.map((at, axis) => at - a[axis]), d.map((at, axis) => at - b[axis])];
  const normal = [p[1] * q[2] - p[2] * q[1], p[2] * q[0] - p[0] * q[2], p[0] * q[1] - p[1] * q[0]];
  const length = Math.hypot(...normal);
  const first = positions.length / 3;
  const isTriangle = c.every((at, axis) => at === d[axis]);
  for (let i = 0; i < (isTriangle ? 3 : 4); i++) {
    for (let axis = 0; axis < 3; axis++) {
      positions.push(cell[axis] + face.corners[i][axis]);
      normals.push(normal[axis] / length);
    }
    uvs.push(face.uvs[i][0], face.uvs[i][1]);
  }
  indices.push(first, first + 1, first + 2);
  if (!isTriangle) indices.push(first, first + 2, first + 3);
}

export async function meshSurfaces(snapshot: Snapshot, task: Task): Promise<Surface[]> {
  const { size, registry } = snapshot;
  const surfaces = new Map<string, Surface>();
  const surfaceOf = (block: Block, side: Side): Surface => {
    const tile = tileOf(block, side);
    const key = `${tile} ${block.definition.color} ${block.layer} ${block.emission}`;
    if (!surfaces.has(key))
      surfaces.set(key, { block, tile, positions: [], normals: [], uvs: [], indices: [] });
    return surfaces.get(key)!;
  };

  const volume = new Int32Array(PADDED_VOLUME);
  const meshes = [];
  let total = 0;
  for (let y = 0; y < size[1]; y += CHUNK) {
    for (let z = 0; z < size[2]; z += CHUNK) {
      for (let x = 0; x < size[0]; x += CHUNK) {
        fillVolume(volume, snapshot, [x, y, z]);
        const mesh = meshVolume(volume, registry.shapeTable, NO_OCCLUSION_LEVEL, false);
        checkLimit((total += mesh.quadCount), MAX_EXPORT_QUADS, 'faces', 'Export a smaller box.');
        if (mesh.quadCount > 0) meshes.push({ ...mesh, x, y, z });
        await task.pace(COPIED + ((1 - COPIED) * y) / size[1] / 2);
      }
    }
  }
  for (const [i, { quads, pages, x, y, z }] of meshes.entries()) {
    for (let page = 0; page < pages.length / 2; page++) {
      const [group, count] = [pages[2 * page] & 31, (pages[2 * page] >> 5) & 127];
      for (let quad = page * PAGE_QUADS; quad < page * PAGE_QUADS + count; quad++) {
        const low = quads[2 * quad];
        const face = faceOf(low, groupFacing(group), snapshot);
        const cell = [x + (low & 31), y + ((low >> 5) & 31), z + ((low >> 10) & 31)];
        addFace(surfaceOf(registry.blocks[quads[2 * quad + 1] & ID_MASK], face.side), face, cell);
      }
    }
    await task.pace(COPIED + ((1 - COPIED) * (1 + i / meshes.length)) / 2);
  }
  return [...surfaces.values()];
}
