import type { Vec3 } from '../../../common/check.ts';

/** Blocks along the map's side. It is centred on the origin. */
export const MAP_SIZE = 16384;

export interface Town {
  readonly name: string;
  /** A place to stand in its square. */
  readonly position: Vec3;
  /** Blocks from the square to its edge. */
  readonly radius: number;
  /** The far end of its dock, if it has one. */
  readonly dock: Vec3 | null;
}

/** A way from one town to another, which are given by their places in `towns`. */
export interface Route {
  readonly from: number;
  readonly to: number;
  /** Its middle line, at the height of its surface, from square to square or from dock to dock. */
  readonly points: readonly Vec3[];
}

/** What was planned in the middle of a world. The land goes on beyond it. */
export interface WorldMap {
  readonly bounds: { readonly min: readonly [number, number]; readonly max: readonly [number, number] };
  readonly seaLevel: number;
  readonly towns: readonly Town[];
  /** Where two roads run together, they share their points. */
  readonly roads: readonly Route[];
  readonly shipRoutes: readonly Route[];
  /** The generated ground's height, anywhere, without trees, buildings or edits. Quick enough to draw a map by. */
  heightAt(x: number, z: number): number;
  /** The name of the biome there, or `''` where none takes the ground. */
  biomeAt(x: number, z: number): string;
}

/** The planner's result, as plain data that can leave a worker. */
export interface MapPlan {
  towns: Town[];
  roads: Route[];
  shipRoutes: Route[];
  /** The first view, and the square of the town that it shows. */
  arrival: { view: { position: Vec3; target: Vec3 }; square: Vec3 } | null;
}
