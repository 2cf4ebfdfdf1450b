// What a shape is made of, and the tools that build and turn one. All lengths are in sixteenths of a block.
import type { Vec3 } from '../../common/check.ts';

export type Corners = readonly [Vec3, Vec3, Vec3, Vec3];
export type Uv = readonly [number, number];

/** What the GPU knows of a face. Blocks share these, as templates. */
export interface Geometry {
  /** Counter-clockwise from the front. A triangle repeats its last corner. */
  corners: Corners;
  /** Tile coordinates of each corner, with v running down. */
  uvs: readonly Uv[];
  /** It is lit as if it faced up. */
  isEvenlyLit?: boolean;
  /** Of faces with the same corners, a higher one lies over a lower. */
  rank?: number;
}

/** One face of a block that is not a cube. */
export interface Face {
  geometry: Geometry;
  /** Which of the block's materials it shows. The first six are by facing. */
  slot: number;
  /** The face is left out if the neighbour on this facing covers the side between them. */
  hiddenBy?: number;
  /** The face is there only if the neighbour on this facing covers the side between them, or connects. */
  needs?: number;
  /** The block's by default. */
  layer?: number;
  /** Each place draws a number from 0 to 255, and has the face if that is in this range, both ends included. */
  chance?: readonly [number, number];
  /** A neighbour with the same fluid hides it too. */
  isFluid?: boolean;
  isUnoccluded?: boolean;
}

export interface Part {
  min: Vec3;
  max: Vec3;
  /** As for a face. */
  needs?: number;
}

export interface Shape {
  /** None for a cube, whose faces the mesher merges. */
  faces: readonly Face[];
  /** A bit for each facing on which the shape fills the block's whole side. */
  covers: number;
  /** The boxes that stop a body. */
  solids: readonly Part[];
  /** The boxes that stop a ray. */
  parts: readonly Part[];
  /** If given, `parts` are cut by the plane through the block's centre that has this outward normal. */
  slope?: Vec3;
  /** Neighbours that reach out, such as fences, reach to this one. */
  connects?: boolean;
  /** It sways and thins out with distance, and makes way for other blocks. */
  isPlant?: boolean;
  /** It comes from a model, so its faces need not follow its `parts`. */
  isModel?: boolean;
  /** It has the faces of water around it. */
  isFlooded?: boolean;
  /** Of a fluid that does not fill its block. */
  level?: number;
}

/** A face that shows what a cube would show at its place, unless it has `uvs`. */
export type DraftFace = Partial<Omit<Face, 'geometry'>> & { corners: Corners; uvs?: readonly Uv[] };
export type Draft = Omit<Shape, 'faces' | 'parts'> & { faces: readonly DraftFace[]; parts?: readonly Part[] };

export const [EAST, WEST, UP, DOWN, SOUTH, NORTH] = [0, 1, 2, 3, 4, 5];

/** The side of a box on one facing. If it lies on the block's boundary, the neighbour there can hide it. */
export function sideOf({ min, max, needs }: Part, facing: number): DraftFace {
  const axis = facing >> 1;
  const isPositive = (facing & 1) === 0;
  const level = (isPositive ? max : min)[axis];
  const [u, v] = isPositive ? [(axis + 1) % 3, (axis + 2) % 3] : [(axis + 2) % 3, (axis + 1) % 3];
  const corner = (alongU: Vec3, alongV: Vec3): Vec3 => {
    const point: [number, number, number] = [level, level, level];
    [point[u], point[v]] = [alongU[u], alongV[v]];
    return point;
  };
  return {
    corners: [corner(min, min), corner(max, min), corner(max, max), corner(min, max)],
    hiddenBy: level === (isPositive ? 16 : 0) ? facing : undefined,
    needs,
  };
}

export function sidesOf(part: Part, omitted: readonly number[] = []): DraftFace[] {
  return [0, 1, 2, 3, 4, 5]
    .filter((facing) => !omitted.includes(facing))
    .map((facing) => sideOf(part, facing));
}

/** A move of the block onto itself: where it takes a point, and each facing. */
interface Symmetry {
  point(at: Vec3): Vec3;
  facings: readonly number[];
  mirrors?: boolean;
}

/** Clockwise as seen from above. */
export const QUARTER_TURN: Symmetry = {
  point: ([x, y, z]) => [16 - z, y, x],
  facings: [SOUTH, NORTH, UP, DOWN, WEST, EAST],
};
export const UPSIDE_DOWN: Symmetry = {
  point: ([x, y, z]) => [x, 16 - y, z],
  facings: [EAST, WEST, DOWN, UP, SOUTH, NORTH],
  mirrors: true,
};
export const TIP_SOUTH: Symmetry = {
  point: ([x, y, z]) => [x, 16 - z, y],
  facings: [EAST, WEST, SOUTH, NORTH, DOWN, UP],
};

function reversed<T>([a, b, c, d]: readonly T[], isTriangle: boolean): [T, T, T, T] {
  return [c, b, a, isTriangle ? a : d];
}

export function moved(draft: Draft, symmetry: Symmetry, times = 1): Draft {
  if (times === 0) return draft;
  const { point, facings, mirrors } = symmetry;
  const facingOf = (facing?: number): number | undefined => (facing === undefined ? facing : facings[facing]);
  const movePart = ({ min, max, needs }: Part): Part => {
    const [a, b] = [point(min), point(max)];
    const pick = (of: typeof Math.min): Vec3 => [of(a[0], b[0]), of(a[1], b[1]), of(a[2], b[2])];
    return { min: pick(Math.min), max: pick(Math.max), needs: facingOf(needs) };
  };
  const moveFace = ({ corners, uvs, slot, hiddenBy, needs }: DraftFace): DraftFace => {
    const [a, b, c, d] = corners.map(point);
    const isTriangle = String(c) === String(d);
    return {
      corners: mirrors ? reversed([a, b, c, d], isTriangle) : [a, b, c, d],
      uvs: mirrors && uvs ? reversed(uvs, isTriangle) : uvs,
      slot,
      hiddenBy: facingOf(hiddenBy),
      needs: facingOf(needs),
    };
  };
  const tip = draft.slope && point([draft.slope[0] + 8, draft.slope[1] + 8, draft.slope[2] + 8]);
  const next: Draft = {
    faces: draft.faces.map(moveFace),
    covers: facings.reduce((bits, to, from) => bits | (((draft.covers >> from) & 1) << to), 0),
    solids: draft.solids.map(movePart),
    parts: draft.parts?.map(movePart),
    slope: tip && [tip[0] - 8, tip[1] - 8, tip[2] - 8],
    connects: draft.connects,
  };
  return moved(next, symmetry, times - 1);
}

/** Not of length 1. */
export function normalOf([a, b, c]: Corners): Vec3 {
  const cross = (i: number, j: number): number =>
    (b[i] - a[i]) * (c[j] - a[j]) - (b[j] - a[j]) * (c[i] - a[i]);
  return [cross(1, 2), cross(2, 0), cross(0, 1)];
}

export function nearestFacing(direction: Vec3): number {
  const sizes = direction.map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  return 2 * axis + Number(direction[axis] < 0);
}

/** The side of the block that the face lies on and looks out of, or -1. */
export function flushFacing(corners: Corners): number {
  const facing = nearestFacing(normalOf(corners));
  return corners.every((corner) => corner[facing >> 1] === (facing & 1 ? 0 : 16)) ? facing : -1;
}

/** What a cube's face shows at a point. Twin of `cubeCorner` in wgsl/render/faces/corner.wgsl. */
export function cubeUv([x, y, z]: Vec3, facing: number): Uv {
  if (facing >= SOUTH) return [facing === SOUTH ? x : 16 - x, 16 - y];
  return facing < UP ? [facing === EAST ? 16 - z : z, 16 - y] : [x, z];
}

/** Fixes what the face shows, so that it keeps that when it is moved. */
export function textured(face: DraftFace): DraftFace & { uvs: readonly Uv[]; slot: number } {
  const [nx, ny, nz] = normalOf(face.corners);
  // A slope is mapped like the wall that it leans from, so that courses of tiles stay level.
  const wall = nz !== 0 ? SOUTH + Number(nz < 0) : nx !== 0 ? EAST + Number(nx < 0) : UP;
  return {
    ...face,
    uvs: face.uvs ?? face.corners.map((corner) => cubeUv(corner, wall)),
    slot: face.slot ?? (ny > 0 ? UP : ny < 0 ? DOWN : wall),
  };
}

export function finishFace(draft: DraftFace): Face {
  const { corners, uvs, ...rules } = textured(draft);
  return { ...rules, geometry: { corners, uvs } };
}

export function finish(draft: Draft): Shape {
  return { ...draft, faces: draft.faces.map(finishFace), parts: draft.parts ?? draft.solids };
}

/** A slab is, and a wall's post is not. */
const BULKY_SHARE = 0.4;

/** Whether it fills enough of its block to be a cube from afar. */
export function isBulky({ solids }: Shape): boolean {
  const volumeOf = ({ min, max, needs }: Part): number =>
    needs === undefined ? (max[0] - min[0]) * (Math.min(max[1], 16) - min[1]) * (max[2] - min[2]) : 0;
  return solids.reduce((sum, part) => sum + volumeOf(part), 0) >= BULKY_SHARE * 16 ** 3;
}
