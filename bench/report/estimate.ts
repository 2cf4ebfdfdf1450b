// What a frame's work would take on an integrated GPU, on paper. Nothing here is measured.
import type { Work } from '../harness/census.ts';

/** What the GPU is assumed to sustain in a millisecond: about half the peak of a laptop's from 2020. */
const ASSUMED = { bytes: 30e6, operations: 500e6, reads: 25e6, vertices: 0.5e6 };
/** Every pass starts with the GPU drained. */
export const PASS_MS = 0.03;
/** Small faces shade the whole 2 × 2 blocks that their edges cross: this many more pixels a vertex, to at most twice as many. */
const EDGE_PIXELS = 2;

interface Cost {
  /** Scalar operations for a vertex, or for an item of a kernel. */
  vertex: number;
  /** Scalar operations and texture reads for a pixel. */
  pixel: number;
  reads: number;
}

/** Rough counts from the shaders' source at quality 'medium', by day, on the longest path that is common. */
const COSTS: Record<string, Cost> = {
  culling: { vertex: 330, pixel: 0, reads: 0 },
  pyramid: { vertex: 30, pixel: 0, reads: 0 },
  caster: { vertex: 170, pixel: 0, reads: 0 },
  'caster CUTOUT': { vertex: 240, pixel: 20, reads: 1 },
  terrain: { vertex: 300, pixel: 130, reads: 4 },
  'terrain CUTOUT': { vertex: 420, pixel: 145, reads: 4 },
  distant: { vertex: 280, pixel: 12, reads: 0 },
  grass: { vertex: 200, pixel: 10, reads: 0 },
  occlusion: { vertex: 0, pixel: 620, reads: 10 },
  occlusion_blur: { vertex: 0, pixel: 400, reads: 20 },
  lighting: { vertex: 0, pixel: 1100, reads: 26 },
  peel: { vertex: 330, pixel: 100, reads: 6 },
  transparent_tiles: { vertex: 0, pixel: 400, reads: 64 },
  copy: { vertex: 0, pixel: 4, reads: 1 },
  compose: { vertex: 25, pixel: 2800, reads: 60 },
  bloom: { vertex: 0, pixel: 130, reads: 5 },
  post: { vertex: 0, pixel: 140, reads: 2 },
  antialias: { vertex: 0, pixel: 120, reads: 9 },
};

/** The slowest of memory, arithmetic, texture reads and vertices, which all run at once. */
export function estimateMs({ shader, isKernel, vertices, pixels, bytes }: Work): number {
  const cost = COSTS[shader] ?? COSTS[shader.split(' ')[0]];
  if (!cost) throw new Error(`The estimate has no count of operations for the shader "${shader}".`);
  const shaded = pixels + Math.min(EDGE_PIXELS * vertices, pixels);
  return Math.max(
    bytes / ASSUMED.bytes,
    (vertices * cost.vertex + shaded * cost.pixel) / ASSUMED.operations,
    (shaded * cost.reads) / ASSUMED.reads,
    isKernel ? 0 : vertices / ASSUMED.vertices,
  );
}
