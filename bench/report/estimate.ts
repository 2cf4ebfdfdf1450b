// What a frame's work would take on an integrated GPU, on paper: counted work, at rates that are assumed.
import type { TextureFormat } from '../../src/backend/gpu.ts';

/** Linked WGSL with its variant filled in. Without `colors`, a kernel. */
export interface ShaderSource {
  wgsl: string;
  /** The same with the branches that the frame does not take, as a real GPU compiles it. */
  withUnusedBranches: string;
  colors?: TextureFormat[];
}

/** Of one lane: vector instructions, each as many times as it takes cycles, and texture reads. */
export interface Cost {
  operations: number;
  reads: number;
}

/** What a compiler for a real chip made of a shader. */
export interface CompiledShader {
  /** Of a vertex. */
  vertex: Cost;
  /** Of a pixel or of a kernel's invocation, outside its loops, and with every branch taken. */
  straight: Cost;
  /** Of one trip, without the loops inside, by the loop's number. One that was unrolled counts with what is around it. */
  loops: Record<number, Cost>;
  /** Of the fragment shader or the kernel. */
  registers: number;
  waves: number;
}

/** One draw or dispatch. */
export interface Work {
  /** The name of its shader, and its switches. */
  shader: string;
  source: ShaderSource;
  vertices: number;
  /** That pass the depth test. Of a kernel, its invocations. */
  pixels: number;
  /** The mean of each loop for one of them. */
  trips: number[];
  bytes: number;
}

/** What the GPU is assumed to sustain in a millisecond: about half the peak of a laptop's from 2020. */
const ASSUMED = { bytes: 30e6, operations: 500e6, reads: 25e6, vertices: 0.5e6 };
/** Every pass starts with the GPU drained. */
export const PASS_MS = 0.03;
/** Small faces shade the whole 2 × 2 blocks that their edges cross: this many more pixels a vertex, to at most twice as many. */
const EDGE_PIXELS = 2;

/** Of a mean pixel or invocation. */
export function meanCost({ trips }: Work, { straight, loops }: CompiledShader): Cost {
  const cost = { ...straight };
  for (const [loop, { operations, reads }] of Object.entries(loops)) {
    cost.operations += trips[Number(loop)] * operations;
    cost.reads += trips[Number(loop)] * reads;
  }
  return cost;
}

/** The slowest of memory, arithmetic, texture reads and vertices, which all run at once. */
export function estimateMs(work: Work, compiled: CompiledShader): number {
  const { vertices, pixels, bytes } = work;
  const { vertex } = compiled;
  const pixel = meanCost(work, compiled);
  const shaded = pixels + Math.min(EDGE_PIXELS * vertices, pixels);
  return Math.max(
    bytes / ASSUMED.bytes,
    (vertices * vertex.operations + shaded * pixel.operations) / ASSUMED.operations,
    (vertices * vertex.reads + shaded * pixel.reads) / ASSUMED.reads,
    vertices / ASSUMED.vertices,
  );
}
