// All that the engine does differently from one kind of adapter to another.

export interface Capabilities {
  /** The most samples that a tile is filtered with at a slant. */
  anisotropy: number;
  /** A branch that no pixel takes costs next to nothing, so shaders need not be compiled without it. */
  skipsBranches: boolean;
  /** It is known to be too slow for `medium`. */
  isSlow: boolean;
  /** What generating and meshing chunks may add to a frame of the running loop. */
  batchBudgetMs: number;
  /** While the first view loads under a camera at rest, the running loop draws no more often than this. */
  loadingFrameMs: number;
  /** The diorama's `detail: 'auto'` goes up to 2 to this power. */
  finestDioramaShift: number;
  /** Voxels of diorama pages that one update may start on. */
  dioramaVoxels: number;
}

export const CAPABILITIES: Record<'hardware' | 'software', Capabilities> = {
  hardware: {
    anisotropy: 8,
    skipsBranches: true,
    isSlow: false,
    batchBudgetMs: 8,
    loadingFrameMs: 0,
    finestDioramaShift: 4,
    dioramaVoxels: 2 ** 23,
  },
  // A CPU runs both sides of every branch, pays for each sample in full, and takes 200 ms for a frame anyway.
  software: {
    anisotropy: 1,
    skipsBranches: false,
    isSlow: true,
    batchBudgetMs: 200,
    loadingFrameMs: 1000,
    finestDioramaShift: 3,
    dioramaVoxels: 2 ** 20,
  },
};

export interface AdapterInfo {
  name: string;
  /** It renders on the CPU. */
  software: boolean;
  /** For bug reports, under the API's own names. */
  limits: Readonly<Record<string, number>>;
  capabilities: Capabilities;
}

const SOFTWARE_NAME = /swiftshader|llvmpipe|lavapipe|softpipe|software|basic render|\bwarp\b/i;

export function describeAdapter(
  name: string,
  limits: Record<string, number>,
  isFallback = false,
): AdapterInfo {
  const software = isFallback || SOFTWARE_NAME.test(name);
  const capabilities = { ...CAPABILITIES[software ? 'software' : 'hardware'] };
  return { name, software, limits: Object.freeze(limits), capabilities };
}
