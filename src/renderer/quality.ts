import type { AdapterInfo } from '../backend/capabilities.ts';
import type { Effects } from '../render/look/effects.ts';

export const QUALITY_LEVELS = ['low', 'medium', 'high'] as const;
export type QualityLevel = (typeof QUALITY_LEVELS)[number];

export interface QualityDefaults {
  viewDistance: number;
  pixelsPerVoxel: number;
  fullDetail: number;
  townDetail: number;
  memoryBudget: number;
  /** Caps on the default pixel ratio: outright, and by the pixels that it would make. */
  maxPixelRatio: number;
  maxPixels: number;
  effects: Effects;
}

const MB = 1e6;

const medium: Effects = {
  shadows: { on: true, cascades: 2, resolution: 1536, samples: 3, distance: 160 },
  farShadows: { on: true },
  ssao: { on: true, samples: 8, radius: 1.5 },
  bounce: { on: false, samples: 6 },
  light: { on: true, distance: 64 },
  lightShadows: { on: true, samples: 8 },
  sky: { on: true },
  atmosphere: { on: true },
  clouds: { on: true, coverage: 0.45 },
  cloudVolumes: { on: true, samples: 16 },
  cloudShadows: { on: true },
  fog: { on: true, density: 1 },
  mist: { on: true, density: 1 },
  sunbeams: { on: true, samples: 6, strength: 1 },
  slopes: { on: true },
  translucency: { on: true },
  highlights: { on: true },
  water: { on: true, waves: 1 },
  foam: { on: true },
  stainedLight: { on: true },
  weather: { on: true, seconds: 20 },
  reflections: { on: true, samples: 14 },
  shafts: { on: true, samples: 6 },
  transparency: { on: true, layers: 2 },
  wind: { on: true, strength: 1 },
  grass: { on: true, distance: 14 },
  bloom: { on: true, strength: 1 },
  antialias: { on: true },
  temporal: { on: true, scale: 0.63 },
  adaptation: { on: true, strength: 1 },
  grading: { on: true, exposure: 1, saturation: 1.12, moonlight: 1 },
};

export const QUALITY: Record<QualityLevel, QualityDefaults> = {
  low: {
    viewDistance: 4096,
    pixelsPerVoxel: 8,
    fullDetail: 48,
    townDetail: 0,
    memoryBudget: 24 * MB,
    maxPixelRatio: 1.5,
    maxPixels: 1280 * 720,
    effects: {
      ...medium,
      shadows: { on: true, cascades: 1, resolution: 1024, samples: 1, distance: 56 },
      farShadows: { on: false },
      ssao: { ...medium.ssao, on: false },
      light: { on: true, distance: 32 },
      lightShadows: { on: false, samples: 8 },
      reflections: { on: false, samples: 10 },
      shafts: { on: false, samples: 4 },
      transparency: { on: true, layers: 1 },
      grass: { on: false, distance: 10 },
      bloom: { on: false, strength: 1 },
      temporal: { on: false, scale: 0.63 },
      atmosphere: { on: false },
      cloudVolumes: { on: false, samples: 12 },
      cloudShadows: { on: false },
      mist: { on: false, density: 1 },
      sunbeams: { ...medium.sunbeams, on: false },
      slopes: { on: false },
      foam: { on: false },
      stainedLight: { on: false },
      translucency: { on: false },
      highlights: { on: false },
      adaptation: { on: false, strength: 1 },
    },
  },
  medium: {
    viewDistance: 8192,
    pixelsPerVoxel: 6,
    fullDetail: 96,
    townDetail: 288,
    memoryBudget: 48 * MB,
    maxPixelRatio: 2,
    maxPixels: 1920 * 1200,
    effects: medium,
  },
  high: {
    viewDistance: 16384,
    pixelsPerVoxel: 4,
    fullDetail: 128,
    townDetail: 448,
    memoryBudget: 72 * MB,
    maxPixelRatio: 2,
    maxPixels: 2560 * 1600,
    effects: {
      ...medium,
      shadows: { on: true, cascades: 3, resolution: 1280, samples: 8, distance: 320 },
      ssao: { on: true, samples: 12, radius: 1.5 },
      bounce: { on: true, samples: 8 },
      light: { on: true, distance: 96 },
      lightShadows: { on: true, samples: 16 },
      reflections: { on: true, samples: 24 },
      shafts: { on: true, samples: 12 },
      transparency: { on: true, layers: 3 },
      grass: { on: true, distance: 24 },
      temporal: { on: true, scale: 0.85 },
      cloudVolumes: { on: true, samples: 28 },
      sunbeams: { ...medium.sunbeams, samples: 10 },
    },
  },
};

const MOBILE_GPU = /mali|adreno|powervr|videocore|qualcomm|\barm\b/i;
/** By model. The name of a maker or an architecture, which is all that WebGPU gives as a rule, covers small chips too. */
const LARGE_GPU =
  /\brtx a?\d{4}|radeon\W*(tm\W*)?rx ([5-7][6-9]|90)\d0\b|\barc\W*(tm\W*)?[ab][57]\d0|apple m\d+ (pro|max|ultra)/i;

/** Where `quality: 'auto'` starts. */
export function levelForAdapter({ name, capabilities }: AdapterInfo, isHandheld: boolean): QualityLevel {
  if (capabilities.isSlow || isHandheld || MOBILE_GPU.test(name)) return 'low';
  return LARGE_GPU.test(name) ? 'high' : 'medium';
}
