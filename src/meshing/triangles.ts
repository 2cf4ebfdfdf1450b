// Models of triangles, as programs and glTF files give them.
import type { Skeleton } from './skeleton.ts';

export const WRAPS = ['repeat', 'clamp', 'mirror'] as const;
export type Wrap = (typeof WRAPS)[number];

/** Triangles. The front is the side from which the corners run anticlockwise. */
export interface Mesh {
  /** x, y and z of each vertex. */
  readonly positions: ArrayLike<number>;
  /** Three vertices for each triangle. Without it, the vertices are taken in threes. */
  readonly indices?: ArrayLike<number>;
  /** x, y and z for each vertex. Without them, each triangle is flat. */
  readonly normals?: ArrayLike<number>;
  /** sRGB red, green and blue for each vertex, from 0 to 1. White without them. */
  readonly colors?: ArrayLike<number>;
  /** u and v for each vertex. (0, 0) is the texture's top left corner. */
  readonly uvs?: ArrayLike<number>;
  /** RGBA bytes in sRGB, top row first, up to 4,096 a side. An `ImageData` is one. It needs `uvs`. */
  readonly texture?: { readonly width: number; readonly height: number; readonly data: ArrayLike<number> };
  /** Blends the texels up close. By default they are sharp squares. */
  readonly smooth?: boolean;
  /** What lies beyond the texture's edges: one way, or one for u and one for v. `'repeat'` by default. */
  readonly wrap?: Wrap | readonly [Wrap, Wrap];
  /** What the texture's alpha does: nothing, cut holes below `cutoff`, or blend. `'cutout'` by default. */
  readonly layer?: 'opaque' | 'cutout' | 'transparent';
  /** 0.5 by default. */
  readonly cutoff?: number;
  /** 0 to 1. */
  readonly opacity?: number;
  /** How much it glows, 0 to 15. */
  readonly emission?: number;
  /** With `false`, its back is not drawn. */
  readonly doubleSided?: boolean;
}

/** What `readGltf` gives. It is plain data, which can be posted to a worker. */
export interface Character {
  /** One for each material. */
  readonly meshes: readonly Mesh[];
  readonly animations: readonly { readonly name: string; readonly seconds: number }[];
  /** The names of its nodes, to which entities can be attached. */
  readonly joints: readonly string[];
  /** Around it at rest, in its own units. */
  readonly bounds: { readonly min: readonly number[]; readonly max: readonly number[] };
  /** What of the file is not shown. */
  readonly warnings: readonly string[];
  /** Its form is no part of the API. */
  readonly skeleton: object;
}

export type RiggedCharacter = Character & { readonly skeleton: Skeleton };
