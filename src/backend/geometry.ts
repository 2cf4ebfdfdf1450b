// The pool of quad pages: what streaming fills, and what the render passes cull and draw.
import { PAGE_QUADS, QUAD_BYTES } from '../constants.ts';
import type { ChunkKey, Volume } from '../voxel/chunk.ts';
import type { TerrainProgram } from '../terrain/program.ts';
import type { Overlay } from '../voxel/overlay.ts';
import type { Box } from '../world/box.ts';
import type { ChangedBoxes } from './changed-boxes.ts';
import type { Compiled } from './compilations.ts';
import type { Disposable, Lacking, Pipeline, Texture, Uniforms } from './gpu.ts';
import type { SurveyAnswer } from './survey.ts';

/** A page's quads, its record, its place on the free stack and its entry in the list of pages to draw. */
export const PAGE_BYTES = PAGE_QUADS * QUAD_BYTES + 20 + 4 + 16;

/** Jobs in one batch that bring their own voxels. */
export const MAX_SUPPLIED = 16;

export interface ChunkJob {
  readonly key: ChunkKey;
  readonly slot: number;
  /** Above 0, and above that of every earlier job. */
  readonly ticket: number;
  /** The job fails rather than leave fewer free pages than this. */
  readonly keepFree: number;
  readonly walls: boolean;
  /** Supplies the voxels, during `submit`. Without it they are generated. */
  readonly fill: ((out: Volume) => void) | null;
  /** Edits to lay over the generated voxels. */
  readonly overlay?: Overlay;
  /** Covers all that differs from the slot's last job. */
  readonly changed?: Box;
  /** Edits or a source may have given the chunk its first transparent faces. */
  readonly mayTurnTransparent?: boolean;
  /**
   * Called once, unless the pool is disposed first. After `done` the slot holds the new mesh. After `full` or
   * `dropped` it holds what it did before.
   */
  report(status: 'done' | 'full' | 'dropped', pages: number, quads: number): void;
}

/** A camera as culling needs it. `uniforms` holds the `View` struct, and the rest is the same for the CPU. */
export interface CullView {
  readonly uniforms: Uniforms<Wgsl.ViewFields>;
  /** Six planes facing inward, relative to the camera. */
  readonly planes: Float32Array;
  /** Where faces are seen from: (0, 0, 0, 1) with perspective, or a direction and 0. */
  readonly eye: Float32Array;
  /** The camera's position in the world. */
  readonly position: ArrayLike<number>;
  /** `CULL_` bits. */
  readonly culling: number;
  /** Its dot product with a point is the depth. Only the camera has one. */
  readonly depthPlane: Float32Array;
  /** The depth from which cubes count as `LAYER_DISTANT`. */
  readonly distantFrom: number;
}

/** What the pool binds itself. `view` is the one that was culled for last. */
type PoolBinding = 'view' | 'list' | 'quads' | 'visibleQuads' | 'visibleCutouts' | 'draws' | 'cullCall';

export interface Geometry extends Disposable {
  readonly pageCapacity: number;
  readonly bytes: number;
  /** The kernels that the world needs. Nothing can be submitted until they are ready. */
  readonly kernels: readonly Compiled[];
  /** For how long in all the main thread should answer surveys itself, before it calls `survey`. */
  readonly ownSurveyMs: number;
  /** Whether `PHASE_FIRST`, `buildPyramid` and `PHASE_SECOND` are there. */
  readonly hasPyramid: boolean;
  /** It adds a job's `changed` when a shown slot gets the mesh. Whoever shows and releases slots adds the rest. */
  readonly changes: ChangedBoxes;
  /** False only if no slot holds a transparent page. */
  readonly hasTransparent: boolean;
  /** Quads listed for the camera, as of the last `countQuads`. */
  readonly quadsDrawn: number;

  /**
   * How many jobs can be submitted now. With `shares`, no more than take so many times the GPU time that a frame has
   * for them. Urgent ones need no room.
   */
  room(shares?: number): number;
  setWorld(terrain: TerrainProgram, shapeTable: Int32Array): void;
  /** A table that has gained shapes, for the jobs from now on. */
  setShapes(shapeTable: Int32Array): void;
  /** Asks the terrain's `mayHaveFaces` off the main thread. The answers come later, in several parts. */
  survey<Key extends ChunkKey>(keys: Key[], onAnswer: SurveyAnswer<Key>): void;
  /** Tells a back end that meshes urgent jobs itself where the next ones are likely. */
  expectEdits?(position: ArrayLike<number>): void;
  /**
   * At most `MAX_BATCH` jobs, whose overlays have at most twice `MAX_OVERLAY_WORDS`. Urgent ones are in their slots
   * before the next frame is drawn.
   */
  submit(jobs: ChunkJob[], urgent: boolean): void;
  /** Draws the slot's pages at `key`, with a bit of `walls` for each border wall. */
  show(slot: number, key: ChunkKey, walls: number): void;
  /** Hides the slot, frees its pages and drops its jobs. */
  release(slot: number): void;

  /** The size of the camera's picture, for a back end that culls by pixels. Call it between frames. */
  resize?(width: number, height: number): void;
  beginFrame(): void;
  /** Makes the list of pages that `draw` draws. Call it between passes. */
  cull(view: CullView, phase: number): void;
  /**
   * Draws the listed pages of one layer in the current pass. Opaque template faces count as `LAYER_CUTOUT`. For
   * the camera, cubes far away count as `LAYER_DISTANT`, and all but transparent quads come from `pullQuad`.
   */
  draw<Bindings, Own extends Partial<Bindings> & object = object>(
    layer: number,
    pipeline: Pipeline<Bindings>,
    shared: Lacking<Omit<Bindings, PoolBinding>, Own>,
    own?: Own,
  ): void;
  buildPyramid(linearDepth: Texture): void;
  /** Brings `quadsDrawn` up to the last frame. Call it between frames. */
  countQuads(): Promise<void>;
}

/** Two triangles for each quad of an instance. */
export function pageIndices(quads = PAGE_QUADS): Uint16Array<ArrayBuffer> {
  const corners = [0, 1, 2, 2, 1, 3];
  return Uint16Array.from({ length: quads * 6 }, (_, i) => 4 * Math.floor(i / 6) + corners[i % 6]);
}
