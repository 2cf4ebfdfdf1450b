import type { Frames } from './frames/frames.ts';
import type { QualityLevel } from './quality.ts';

/** A diagnostic, which may gain members. */
export interface Stats {
  adapter: string;
  /** The adapter renders on the CPU. */
  software: boolean;
  /** The adapter's, under the names of WebGPU or WebGL. */
  limits: Readonly<Record<string, number>>;
  /** What the check of the GPU at start-up has found, as a sentence. */
  selfCheck: string;
  quality: QualityLevel;
  width: number;
  height: number;
  /** In blocks, after any cut by the memory budget. */
  viewDistance: number;
  /** Chunks that hold a mesh, and those known to be still needed. */
  chunks: number;
  pendingChunks: number;
  quadsResident: number;
  /** For the camera. In a running loop on WebGPU it is a few frames old. */
  quadsDrawn: number;
  drawCalls: number;
  freePages: number;
  /** Of the pages in use, slack included. */
  geometryBytes: number;
  /** Of the whole pool: what `memoryBudget` limits. */
  poolBytes: number;
  /** Of every buffer and texture. */
  gpuBytes: number;
  /** The main thread's time in the last frame. */
  cpuMs: number;
  /** Between frames of an engine's running loop, smoothed. */
  frameMs: number;
  /**
   * The GPU's time for each pass, by name and in order, in a recent frame: one that was drawn on request, or the one
   * after a call of `stats()`. Empty until such times have come back, and `null` where the browser has no GPU clock.
   */
  passMs: Record<string, number> | null;
}

export function collectStats({ graphics, size, resolved, scene, cpuMs }: Frames): Stats {
  const { gpu, geometry, streamer } = graphics;
  const { chunks, quads, pages } = streamer.residency;
  return {
    adapter: gpu.adapter.name,
    software: gpu.adapter.software,
    limits: gpu.adapter.limits,
    selfCheck: graphics.selfCheck,
    quality: resolved.level,
    width: size.width,
    height: size.height,
    viewDistance: scene.viewDistance,
    chunks,
    pendingChunks: graphics.isStreaming ? streamer.pending : 0,
    quadsResident: quads,
    quadsDrawn: geometry.quadsDrawn,
    drawCalls: gpu.drawCalls,
    freePages: geometry.pageCapacity - pages,
    geometryBytes: Math.round((geometry.bytes * pages) / geometry.pageCapacity),
    poolBytes: geometry.bytes,
    gpuBytes: gpu.bytes,
    cpuMs,
    frameMs: 0,
    passMs: gpu.timer && { ...gpu.timer.passMs },
  };
}
