// A model as the GPU takes it: unindexed triangles, which wgsl/render/entities/instances.wgsl reads.
import type { Material } from '../../blocks/art/material.ts';
import { VoxelithError, type Vec3 } from '../../common/check.ts';
import type { RiggedCharacter } from '../../meshing/triangles.ts';
import { channelsOf } from '../../blocks/art/material.ts';

/** x, y, z and colour; then normal, tile, u and v. */
export const VERTEX_WORDS = 8;
export const TILE_WORD = 5;
const MAX_TRIANGLES = 500_000;

/** A checked copy of a texture. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** How the triangles of a part are drawn. */
export interface Look {
  readonly isTwoSided?: boolean;
  readonly picture?: Picture;
  readonly isSmooth?: boolean;
  /** Indices of `WRAPS`, for u and v. */
  readonly wraps?: readonly number[];
  /** Texels with less alpha are holes. */
  readonly cutoff?: number;
  /** The texels' alpha blends. */
  readonly isTransparent?: boolean;
  readonly opacity?: number;
}

/** What one call draws. */
export interface Part extends Look {
  readonly vertices: Uint32Array;
  /** As in a `Skeleton`, for each of these vertices. */
  readonly skin?: Uint16Array;
}

export interface Shape {
  readonly parts: readonly Part[];
  /** The tile word of a vertex is an index into these. Its colour is the vertex's own. */
  readonly materials: readonly Material[];
  readonly character?: RiggedCharacter;
  /** No entity will have it again. */
  isFreed?: boolean;
  /** Where an entity's pivot is by default. */
  readonly pivot: Vec3;
  /** Of a sphere around it. */
  readonly centre: Vec3;
  readonly radius: number;
}

export interface Paint {
  /** sRGB bytes, red lowest, and emission from 0 to 15 in the top byte. */
  color: number;
  tile: number;
}

/** The bytes of `#rrggbb`, red lowest. */
export function packColor(hex: string): number {
  const [red, green, blue] = channelsOf(hex);
  return red | (green << 8) | (blue << 16);
}

export function checkTriangleCount(count: number): void {
  if (count > MAX_TRIANGLES)
    throw new VoxelithError(
      `An entity's model can have at most ${MAX_TRIANGLES} triangles, and this has more.`,
    );
}

export class ShapeWriter {
  private words = new Uint32Array(1024);
  private floats = new Float32Array(this.words.buffer);
  private length = 0;
  private triangles = 0;
  private readonly parts: Part[] = [];
  private readonly low = [Infinity, Infinity, Infinity];
  private readonly high = [-Infinity, -Infinity, -Infinity];

  /** `normal` may have any length. `open` is 1 where nothing occludes the corner. */
  add(
    position: ArrayLike<number>,
    normal: ArrayLike<number>,
    { color, tile }: Paint,
    open = 1,
    u = 0.5,
    v = 0.5,
  ): void {
    checkTriangleCount(this.triangles + (this.length / VERTEX_WORDS + 1) / 3);
    if (this.length === this.words.length) {
      const larger = new Uint32Array(2 * this.length);
      larger.set(this.words);
      this.floats = new Float32Array((this.words = larger).buffer);
    }
    const { words, floats, length: at } = this;
    const scale = 127 / (Math.hypot(normal[0], normal[1], normal[2]) || 1);
    words[at + 3] = color;
    words[at + 4] = Math.round(255 * open) << 24;
    for (let axis = 0; axis < 3; axis++) {
      floats[at + axis] = position[axis];
      words[at + 4] |= (Math.round(normal[axis] * scale) + 127) << (8 * axis);
      this.low[axis] = Math.min(this.low[axis], position[axis]);
      this.high[axis] = Math.max(this.high[axis], position[axis]);
    }
    words[at + TILE_WORD] = tile;
    floats[at + 6] = u;
    floats[at + 7] = v;
    this.length += VERTEX_WORDS;
  }

  /** Makes a part of the vertices since the last, if there are any. */
  endPart(traits: Omit<Part, 'vertices'> = {}): this {
    if (this.length > 0) this.parts.push({ ...traits, vertices: this.words.slice(0, this.length) });
    this.triangles += this.length / VERTEX_WORDS / 3;
    this.length = 0;
    return this;
  }

  finish(traits: Pick<Shape, 'materials' | 'pivot' | 'character'>): Shape {
    const { parts } = this;
    const { low, high } =
      traits.character?.skeleton ??
      (parts.length > 0 ? { low: this.low, high: this.high } : { low: traits.pivot, high: traits.pivot });
    return {
      ...traits,
      parts,
      centre: [(low[0] + high[0]) / 2, (low[1] + high[1]) / 2, (low[2] + high[2]) / 2],
      radius: Math.hypot(high[0] - low[0], high[1] - low[1], high[2] - low[2]) / 2,
    };
  }
}
