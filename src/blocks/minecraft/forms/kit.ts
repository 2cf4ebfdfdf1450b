// What our own shapes of Minecraft's blocks are built with. Each is built as it stands when it faces north.
import type { Vec3 } from '../../../common/check.ts';
import type { Rotation } from '../../models/bake.ts';
import { DIRECTIONS, type ElementFace, type ModelElement } from '../../models/model.ts';
import { COMPASS, type State } from '../../shapes/shapes.ts';

/** Elements that turn together. */
export interface Piece extends Rotation {
  elements: ModelElement[];
  /** `#rrggbb` for its faces with a `tintindex`, in place of the block's tint. */
  color?: string;
}

export interface Form {
  pieces: Piece[];
  /** What stops a body. By default, every element that is not flat. */
  solids?: Piece[];
  /** It sways, and thins out with distance. */
  isPlant?: boolean;
}

/** The first whose pattern matches a block's name makes its form, from that name, its state and the pattern's first group. */
export type FormRules = readonly (readonly [RegExp, (name: string, state: State, group: string) => Form])[];

/** One texture, or one for each direction. A `*` before a name tints it, and `null` leaves the face out. */
export type Faces =
  string | ({ side: string | null } & Partial<Record<(typeof DIRECTIONS)[number], string | null>>);
export type Box = readonly [number, number, number, number, number, number];

function faceOf(texture: string): ElementFace {
  return texture[0] === '*' ? { texture: texture.slice(1), tintindex: 0 } : { texture };
}

/** Its faces show what a cube would show at their place, unless `changes` has a `uv` for one. */
export function box(
  [x0, y0, z0, x1, y1, z1]: Box,
  textures: Faces,
  changes: Partial<Record<(typeof DIRECTIONS)[number] | 'side', ElementFace>> = {},
): ModelElement {
  const [from, to]: Vec3[] = [
    [x0, y0, z0],
    [x1, y1, z1],
  ];
  const faces = DIRECTIONS.flatMap((direction, facing) => {
    const texture =
      typeof textures === 'string'
        ? textures
        : textures[direction] === undefined
          ? textures.side
          : textures[direction];
    const isFlush = facing & 1 ? from[facing >> 1] === 0 : to[facing >> 1] === 16;
    const changed = changes[direction] ?? (facing >> 1 === 1 ? undefined : changes.side);
    return texture
      ? [[direction, { ...faceOf(texture), ...(isFlush && { cullface: direction }), ...changed }]]
      : [];
  });
  return { from, to, faces: Object.fromEntries(faces) };
}

/** A box in the middle of the block, that wide. */
export function post(
  width: number,
  bottom: number,
  top: number,
  textures: Faces,
  changes?: Parameters<typeof box>[2],
): ModelElement {
  return box([8 - width / 2, bottom, 8 - width / 2, 8 + width / 2, top, 8 + width / 2], textures, changes);
}

export const WHOLE: Box = [0, 0, 0, 16, 16, 16];

export function tilted(
  element: ModelElement,
  axis: 'x' | 'y' | 'z',
  angle: number,
  origin: Vec3 = [8, 8, 8],
  rescale = false,
): ModelElement {
  return { ...element, rotation: { axis, angle, origin, rescale } };
}

/** Two crossed sheets with the whole texture, or the part that `uv` says. */
export function cross(
  texture: string,
  bottom = 0,
  top = 16,
  width = 20,
  uv: ElementFace['uv'] = [0, 0, 16, 16],
): ModelElement[] {
  const sheet = box([8 - width / 2, bottom, 8, 8 + width / 2, top, 8], texture, { side: { uv } });
  return [45, -45].map((angle) => ({ ...tilted(sheet, 'y', angle), shade: false }));
}

/** A level sheet, at that height. */
export function sheet(texture: string, height: number): ModelElement {
  return box([0, height, 0, 16, height, 16], texture);
}

/** What takes north to a direction. */
export function toward(direction: string): Rotation {
  return direction === 'up'
    ? { x: 270 }
    : direction === 'down'
      ? { x: 90 }
      : { y: 90 * Math.max(COMPASS.indexOf(direction as 'north'), 0) };
}

/** What takes up to a direction. */
export function pointing(direction: string): Rotation {
  return direction === 'up' ? {} : direction === 'down' ? { x: 180 } : { x: 90, ...toward(direction) };
}

export const ALONG: Record<string, Rotation> = { x: { x: 90, y: 90 }, y: {}, z: { x: 90 } };

/** For what is built on the floor, and can also hang on a wall or from the ceiling. */
export function mounted({ face, facing }: State): Rotation {
  const { y = 0 } = toward(facing);
  return face === 'ceiling' ? { x: 180, y: y + 180 } : { x: face === 'wall' ? 90 : 0, y };
}

export function solid(elements: ModelElement[], rotation: Rotation = {}): Form {
  return { pieces: [{ elements, ...rotation }] };
}

export function passable(elements: ModelElement[], rotation: Rotation = {}): Form {
  return { ...solid(elements, rotation), solids: [] };
}

/** With other boxes to stop bodies. */
export function bounded(elements: ModelElement[], boxes: Box[], rotation: Rotation = {}): Form {
  return {
    ...solid(elements, rotation),
    solids: [{ elements: boxes.map((corners) => box(corners, { side: null })), ...rotation }],
  };
}

/** A piece toward each side on which the state has something. */
export function arms(
  state: State,
  build: (value: string) => ModelElement[],
  sides: readonly string[] = COMPASS,
): Piece[] {
  const taken = sides.filter((side) => !/^(false|none|undefined)$/.test(state[side]));
  return taken.map((side) => ({ elements: build(state[side]), ...toward(side), uvlock: true }));
}
