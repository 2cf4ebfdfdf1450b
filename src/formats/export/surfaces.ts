// Meshes a snapshot with the renderer's own mesher, and spells its quads out as vertices.
import { tileOf } from '../../blocks/art/atlas.ts';
import { cubeUv, nearestFacing, normalOf } from '../../blocks/shapes/geometry.ts';
import type { Material } from '../../blocks/art/material.ts';
import type { Block } from '../../blocks/registry.ts';
import type { Vec3 } from '../../common/check.ts';
import { CHUNK, FACING_ANY, ID_MASK, PADDED_VOLUME, PAGE_QUADS, SLOT_SLOPED } from '../../constants.ts';
import { meshVolume } from '../../meshing/mesh.ts';
import { groupFacing, quadHeights, quadSlot, quadTemplate } from '../../meshing/quad.ts';
import { volumeIndex, type Volume } from '../../voxel/chunk.ts';
import type { Task } from '../jobs/task.ts';
import { checkLimit, MAX_EXPORT_QUADS } from '../limits.ts';
import { COPIED, type Snapshot } from './region.ts';

/** The faces that share one material. */
export interface Surface {
  block: Block;
  material: Material;
  positions: number[];
  normals: number[];
  uvs: number[];
  indices: number[];
}

interface Face {
  corners: readonly (readonly number[])[];
  uvs: readonly (readonly number[])[];
  slot: number;
}

/** A level above 0 merges without regard to corner occlusion, which a file has no use for. */
const NO_OCCLUSION_LEVEL = 1;
/** In blocks. */
const RANK_LIFT = 0.002;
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

/** Corners are from the quad's lowest voxel. The tile repeats with each block. */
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
  const uvs = corners.map(([x, y, z]) => cubeUv([16 * x, 16 * y, 16 * z], facing).map((at) => at / 16));
  return { corners, uvs, slot: facing };
}

function faceOf(low: number, high: number, facing: number, { registry }: Snapshot): Face {
  if (facing !== FACING_ANY) return cubeFace(facing, ((low >> 15) & 31) + 1, ((low >> 20) & 31) + 1);
  const geometry = registry.shapes.templates[quadTemplate(low, high)];
  const inBlocks = (point: readonly number[]): number[] => point.map((sixteenths) => sixteenths / 16);
  const normal = normalOf(geometry.corners);
  // A file has no ranks, so a face that lies over another is lifted off it.
  const lift = ((geometry.rank ?? 0) * RANK_LIFT) / Math.hypot(...normal);
  const corners = geometry.corners.map((corner) =>
    inBlocks(corner).map((at, axis) => at + lift * normal[axis]),
  );
  const uvs = geometry.uvs.map(inBlocks);
  if (quadSlot(high) !== SLOT_SLOPED) return { corners, uvs, slot: quadSlot(high) };
  const heightAt = (x: number, z: number): number => ((quadHeights(low, high) >> (4 * x + 8 * z)) & 15) / 15;
  return {
    corners: corners.map(([x, y, z]) => [x, y * heightAt(x, z), z]),
    uvs,
    slot: nearestFacing(normal),
  };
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
  const tiles = new Map<object, number>();
  const surfaceOf = (block: Block, slot: number): Surface => {
    const material = block.materials[slot];
    const { color, turn, tint, layer = block.layer, emission = block.emission } = material;
    const tile = tileOf(material, registry.tiles);
    if (!tiles.has(tile)) tiles.set(tile, tiles.size);
    const key = [tiles.get(tile), color, turn, tint?.colors[0], layer, emission].join(' ');
    if (!surfaces.has(key))
      surfaces.set(key, { block, material, positions: [], normals: [], uvs: [], indices: [] });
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
        const face = faceOf(low, quads[2 * quad + 1], groupFacing(group), snapshot);
        const cell = [x + (low & 31), y + ((low >> 5) & 31), z + ((low >> 10) & 31)];
        addFace(surfaceOf(registry.blocks[quads[2 * quad + 1] & ID_MASK], face.slot), face, cell);
      }
    }
    await task.pace(COPIED + ((1 - COPIED) * (1 + i / meshes.length)) / 2);
  }
  return [...surfaces.values()];
}
