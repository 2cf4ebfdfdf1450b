// What a run produces. It is plain JSON, and the page, the terminal and the manual all draw from it.

export const REPORT_FORMAT = 'voxelith-bench-1';

export const RATIO_TITLES = {
  cpuMesh: 'CPU mesher against ao-mesher',
  gpuMesh: 'Compute mesher against ao-mesher',
  load: 'Loading a view against noa',
  frame: 'A frame against noa',
  horizonFrame: "A frame at the horizon against noa's near one",
  loadWebgl2: 'Loading on WebGL2 against noa',
  frameWebgl2: 'A frame on WebGL2 against noa',
};
export type RatioName = keyof typeof RATIO_TITLES;
export const RATIO_NAMES = Object.keys(RATIO_TITLES) as RatioName[];

export type Mode = 'smoke' | 'quick' | 'full';
export type Unit = 'ms' | 'perSecond' | 'count' | 'number' | 'bytes' | 'times' | 'share';

export interface Column {
  title: string;
  unit: Unit;
}

export interface Row {
  label: string;
  /** One for each column. `null` where the figure does not apply. */
  values: (number | null)[];
  /** The figures are another engine's, or a baseline's. */
  peer?: boolean;
}

export interface Table {
  title: string;
  /** What was measured, in a sentence or two. */
  note: string;
  columns: Column[];
  /** The column that the page draws as bars. */
  chart: number;
  rows: Row[];
}

export interface Report {
  format: typeof REPORT_FORMAT;
  date: string;
  mode: Mode;
  backend: 'webgpu' | 'webgl2';
  adapter: string;
  /** The adapter renders on the CPU. */
  software: boolean;
  browser: string;
  cores: number;
  seconds: number;
  /** Chunks of `hills` generated and meshed: by the GPU on WebGPU, by one thread on WebGL2. */
  chunksPerSecond: number | null;
  /** The peer's time over ours. `null` if it was not measured. */
  ratios: Record<RatioName, number | null>;
  /** Of each measured ratio: the least and the greatest within one round of samples. */
  spreads: Partial<Record<RatioName, [number, number]>>;
  tables: Table[];
  warnings: string[];
  /** Sections that failed, each with its reason. */
  errors: string[];
}
