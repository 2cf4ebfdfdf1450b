// Turns a model's elements into faces, as the block stands.
import type { Vec3 } from '../../common/check.ts';
import { FACING_STEPS } from '../../common/facings.ts';
import {
  nearestFacing,
  normalOf,
  type Corners,
  type Geometry,
  type Part,
  type Uv,
} from '../shapes/geometry.ts';
import {
  FACE_NAMES,
  facingOf,
  type BlockModel,
  type ElementFace,
  type FaceName,
  type ModelElement,
} from './model.ts';

/** In degrees, by quarters, about the block's middle and in this order. `y` is clockwise as seen from above. */
export interface Rotation {
  x?: number;
  y?: number;
  z?: number;
  /** The textures stay as they lie in the world. */
  uvlock?: boolean;
}

export interface BakedFace {
  geometry: Geometry;
  hiddenBy?: number;
  isUnoccluded: boolean;
  /** Its facing in the element, and what the element says of it. */
  side: number;
  given: ElementFace;
  emission?: number;
}

export interface Baked {
  faces: BakedFace[];
  /** Around each element, within the block. */
  boxes: Part[];
}

/** By facing: from the top left, counter-clockwise. A digit has a bit for each axis on which the corner is at `to`. */
const CORNERS = ['7513', '2046', '2673', '4015', '6457', '3102'];
/** By facing: the axes along which a cube's u and v run, each with -1 if it runs backward. */
const UV_AXES = [
  [2, -1, 1, -1],
  [2, 1, 1, -1],
  [0, 1, 2, 1],
  [0, 1, 2, -1],
  [0, 1, 1, -1],
  [0, -1, 1, -1],
];
const MIDDLE: Vec3 = [8, 8, 8];

const vec3 = (part: (axis: number) => number): Vec3 => [part(0), part(1), part(2)];
/** Takes away the error of sines, so that quarter turns are exact. */
const tidy = (value: number): number => Math.round(value * 1e5) / 1e5 + 0;

function uvAt(point: Vec3, facing: number): Uv {
  const [u, uSign, v, vSign] = UV_AXES[facing];
  return [tidy(8 + (point[u] - 8) * uSign), tidy(8 + (point[v] - 8) * vSign)];
}

function pointAt(uv: Uv, facing: number): Vec3 {
  const [u, uSign, v, vSign] = UV_AXES[facing];
  return vec3((axis) => 8 + (axis === u ? (uv[0] - 8) * uSign : axis === v ? (uv[1] - 8) * vSign : 0));
}

/** Right-handed, about x, y and z in turn. */
function rotated(point: Vec3, degrees: readonly number[], origin: Vec3 = [0, 0, 0]): Vec3 {
  const at = point.map((part, axis) => part - origin[axis]);
  degrees.forEach((angle, axis) => {
    if (angle === 0) return;
    const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
    const [sin, cos] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
    [at[u], at[v]] = [at[u] * cos - at[v] * sin, at[u] * sin + at[v] * cos];
  });
  return vec3((axis) => tidy(at[axis] + origin[axis]));
}

function placeInModel(point: Vec3, { rotation }: ModelElement): Vec3 {
  if (!rotation) return point;
  const { origin = MIDDLE, axis, angle = 0, rescale } = rotation;
  const degrees = (['x', 'y', 'z'] as const).map((name) => (axis === name ? angle : (rotation[name] ?? 0)));
  const stretch = (i: number): number =>
    rescale ? 1 / Math.max(...rotated(FACING_STEPS[2 * i], degrees).map(Math.abs)) : 1;
  const stretched = vec3((i) => origin[i] + (point[i] - origin[i]) * stretch(i));
  return rotated(stretched, degrees, origin);
}

/** A flat element gets a thickness of 1, so that it can be aimed at. */
function boxAround(points: Vec3[]): Part {
  const along = (axis: number): number[] => points.map((point) => point[axis]);
  const min = vec3((axis) => Math.min(Math.max(Math.min(...along(axis)), 0), 15));
  return { min, max: vec3((axis) => Math.min(Math.max(...along(axis), min[axis] + 1), 16)) };
}

function everyFace(from: Vec3, to: Vec3): NonNullable<ModelElement['faces']> {
  const isFlush = (facing: number): boolean => (facing & 1 ? from[facing >> 1] : 16 - to[facing >> 1]) === 0;
  return Object.fromEntries(
    FACE_NAMES.map((name, facing) => [name, isFlush(facing) ? { cullface: name } : {}]),
  );
}

export function bake(model: BlockModel, { x = 0, y = 0, z = 0, uvlock }: Rotation = {}): Baked {
  const degrees = [-x, -y, -z];
  const turned = (facing: number): number => nearestFacing(rotated(FACING_STEPS[facing], degrees));
  const baked: Baked = { faces: [], boxes: [] };
  /** How many faces so far have had the same corners. */
  const repeats = new Map<string, number>();
  for (const element of model.elements) {
    const { from, to, faces = everyFace(from, to), shade = true } = element;
    const plain = Array.from({ length: 8 }, (_, bits) =>
      vec3((axis) => ((bits >> axis) & 1 ? to : from)[axis]),
    );
    const points = plain.map((point) => rotated(placeInModel(point, element), degrees, MIDDLE));
    baked.boxes.push(boxAround(points));
    for (const [name, given] of Object.entries(faces)) {
      const side = facingOf(name as FaceName);
      const picked = Array.from(CORNERS[side], Number);
      const corners = picked.map((corner) => points[corner]) as unknown as Corners;
      if (normalOf(corners).every((part) => part === 0)) continue;
      const [left, top, right, bottom] = given.uv ?? [0, 2].flatMap((i) => uvAt(plain[picked[i]], side));
      const uvs = picked.map((_, i): Uv => {
        const corner = (i + (given.rotation ?? 0) / 90) & 3;
        const uv: Uv = [corner < 2 ? left : right, corner % 3 === 0 ? top : bottom];
        return uvlock ? uvAt(rotated(pointAt(uv, side), degrees, MIDDLE), turned(side)) : uv;
      });
      const rank = repeats.get(String(corners)) ?? 0;
      repeats.set(String(corners), rank + 1);
      baked.faces.push({
        geometry: { corners, uvs, isEvenlyLit: !shade, rank },
        hiddenBy: given.cullface && turned(facingOf(given.cullface)),
        isUnoccluded: !shade || model.ambientocclusion === false,
        side,
        given,
        emission: element.light_emission,
      });
    }
  }
  return baked;
}
