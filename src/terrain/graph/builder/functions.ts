import { call, type Block, type BlockNode, type TerrainNode, type Value } from './node.ts';

export interface PatternOptions {
  /** In blocks, from 2 to 1,048,576: one for all axes, or one for each. */
  wavelength: number | readonly number[];
  /** A whole number. Patterns that differ in it have nothing in common. */
  seed?: number;
}

export interface NoiseOptions extends PatternOptions {
  /** From 1 to 12. Each has half the wavelength of the one before. */
  octaves?: number;
  /** An octave's strength over that of the one before, from 0 to 1. It is 0.5 by default. */
  gain?: number;
  /** Folds the noise into sharp crests. */
  ridged?: boolean;
}

export interface CellularOptions extends PatternOptions {
  /**
   * `'distance'`, the default, is from the nearest point, and `'edge'` how much farther the next one is, both in
   * wavelengths and at most 1. `'id'` is a random number from 0 to 1 for each cell.
   */
  gives?: 'distance' | 'edge' | 'id';
}

/** In blocks. For a coarse voxel, its middle. */
export const x: TerrainNode = /* @__PURE__ */ call('x');
export const y: TerrainNode = /* @__PURE__ */ call('y');
export const z: TerrainNode = /* @__PURE__ */ call('z');
/** In blocks: 1 in full detail, and 2, 4, 8 and so on from afar. */
export const voxelSize: TerrainNode = /* @__PURE__ */ call('voxelSize');
/** How many solid blocks lie directly over this one, up to 16. */
export const depth: TerrainNode = /* @__PURE__ */ call('depth');
/** Of the surface above, in blocks of rise a block, up to 16. It is 0 from a depth of 8. */
export const slope: TerrainNode = /* @__PURE__ */ call('slope');

export function constant(value: number): TerrainNode {
  return call('constant', value);
}

/** Gradient noise over x and z, from -1 to 1. */
export function noise2(options: NoiseOptions): TerrainNode {
  return call('noise2', options);
}

/** Gradient noise over x, y and z, from -1 to 1. */
export function noise3(options: NoiseOptions): TerrainNode {
  return call('noise3', options);
}

/** Cells around points that are strewn over x and z, a wavelength apart. */
export function cellular2(options: CellularOptions): TerrainNode {
  return call('cellular2', options);
}

export function cellular3(options: CellularOptions): TerrainNode {
  return call('cellular3', options);
}

/** A random number from 0 to 1 for each block. */
export function hash(seed?: number): TerrainNode {
  return call('hash', seed);
}

/** The height in blocks that the config's `heightmap` gives. */
export function heightmap(): TerrainNode {
  return call('heightmap');
}

export function length(a: Value, b: Value, c?: Value): TerrainNode {
  return call('length', a, b, c);
}

/** The distance from a shape's surface, positive inside. Each shape lies around the origin. */
export function sphere(radius: Value): TerrainNode {
  return call('sphere', radius);
}

export function box(width: Value, height: Value, length: Value): TerrainNode {
  return call('box', width, height, length);
}

/** A ring that lies flat. `thickness` is the radius of its tube. */
export function torus(radius: Value, thickness: Value): TerrainNode {
  return call('torus', radius, thickness);
}

export function select(condition: Value, then: Value, otherwise: Value): TerrainNode;
export function select(condition: Value, then: Block, otherwise: Block): BlockNode;
export function select(condition: Value, then: unknown, otherwise: unknown): unknown {
  return call('select', condition, then, otherwise);
}

/** Layers `[block, thickness]` that repeat as `position` rises from 0. */
export function bands(position: Value, layers: readonly (readonly [string, number])[]): BlockNode {
  return call('bands', position, layers) as unknown as BlockNode;
}
