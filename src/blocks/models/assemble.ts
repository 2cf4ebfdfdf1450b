// Makes a block's shape and materials from baked faces.
import { LAYER_OPAQUE, MAX_MATERIALS } from '../../constants.ts';
import type { BakedFace } from './bake.ts';
import { cubeUv, flushFacing, normalOf, type Geometry, type Part, type Shape } from '../shapes/geometry.ts';
import { turnUv, type Material } from '../art/material.ts';
import { SHAPES } from '../shapes/shapes.ts';

export interface Painted {
  face: BakedFace;
  material: Material;
  /** As for a `Face`. */
  chance?: readonly [number, number];
  needs?: number;
}

/** The first six materials are those of a cube, by facing: what the block looks like from afar. */
export interface Appearance {
  shape: Shape;
  materials: readonly Material[];
}

/** The `TURN_` bits with which a cube's face shows the same as this one, or -1 if there are none. */
export function cubeTurn({ corners, uvs }: Geometry): number {
  const facing = flushFacing(corners);
  if (facing < 0 || corners.some((corner) => corner.some((at) => at !== 0 && at !== 16))) return -1;
  return [0, 1, 2, 3, 4, 5, 6, 7].findIndex((turn) =>
    corners.every((corner, i) => String(turnUv(cubeUv(corner, facing), turn)) === String(uvs[i])),
  );
}

/** The materials by facing, if the faces are those of a cube and no more. */
export function asCube(painted: readonly Painted[]): Material[] | null {
  if (painted.length !== 6) return null;
  const materials: Material[] = [];
  for (const { face, material, chance, needs } of painted) {
    const turn = cubeTurn(face.geometry);
    if (turn < 0 || chance || needs !== undefined) return null;
    materials[flushFacing(face.geometry.corners)] = turn === 0 ? material : { ...material, turn };
  }
  return materials.filter(Boolean).length === 6 ? materials : null;
}

/** A bit for each side of the block that opaque faces fill. */
function coversOf(painted: readonly Painted[]): number {
  const rows = new Uint16Array(6 * 16);
  for (const { face, material, chance, needs } of painted) {
    const { corners } = face.geometry;
    const facing = flushFacing(corners);
    if (facing < 0 || material.layer !== LAYER_OPAQUE || needs !== undefined || chance?.[0]) continue;
    const [a, b, c] = corners.map((corner) => cubeUv(corner, facing));
    if (a[0] !== b[0] && a[1] !== b[1]) continue;
    const [[left, right], [top, bottom]] = [0, 1].map((i) => [
      Math.max(Math.ceil(Math.min(a[i], c[i])), 0),
      Math.min(Math.floor(Math.max(a[i], c[i])), 16),
    ]);
    for (let row = top; row < bottom && left < right; row++)
      rows[16 * facing + row] |= (1 << right) - (1 << left);
  }
  return [0, 1, 2, 3, 4, 5].reduce(
    (bits, i) => bits | (Number(rows.subarray(16 * i, 16 * i + 16).every((row) => row === 0xffff)) << i),
    0,
  );
}

/** By facing: the material of the face that shows the most from there, or else of the largest. */
function farMaterials(painted: readonly Painted[]): Material[] {
  const far: Material[] = Array(6).fill({});
  const most = [0, 0, 0, 0, 0, 0];
  for (const { face, material } of painted) {
    const normal = normalOf(face.geometry.corners);
    for (let facing = 0; facing < 6; facing++) {
      const area = Math.max(normal[facing >> 1] * (facing & 1 ? -1 : 1), 0) + Math.hypot(...normal) / 1000;
      if (area > most[facing]) [most[facing], far[facing]] = [area, material];
    }
  }
  return far;
}

/** Each material must say its layer. */
export function assemble(painted: readonly Painted[], boxes: readonly Part[]): Appearance {
  const cube = asCube(painted);
  if (cube?.every(({ layer }) => layer === cube[0].layer)) return { shape: SHAPES.cube, materials: cube };
  const materials = farMaterials(painted);
  const faces = painted.map(({ face: { geometry, hiddenBy, isUnoccluded }, material, chance, needs }) => {
    if (!materials.includes(material) && materials.length < MAX_MATERIALS) materials.push(material);
    const slot = Math.max(materials.indexOf(material), 0);
    return { geometry, slot, hiddenBy, needs, isUnoccluded, chance, layer: material.layer };
  });
  return {
    shape: { faces, covers: coversOf(painted), solids: boxes, parts: boxes, isModel: true },
    materials,
  };
}
