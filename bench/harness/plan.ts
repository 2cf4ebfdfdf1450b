import type { Settings, WorldConfig } from '../../src/index.ts';
import type { Mode } from '../report/types.ts';

/** How much a run measures. Quick and full runs draw the same scenes, and differ only in their samples. */
export interface Plan {
  /** Samples behind a headline ratio, at each pose. */
  samples: number;
  /** Samples behind any other frame time, at each pose. */
  minorSamples: number;
  /** Poses behind those other frame times. */
  minorPoses: number;
  loads: number;
  batchMs: number;
  /** Different chunks in a meshing scene. */
  chunks: number;
  /** A flight ends after this many frames, or after this long. */
  flightFrames: number;
  /** Of a whole world, along x and along z. */
  regions: [number, number];
  flightMs: number;
  /** Of the canvas. */
  size: readonly [width: number, height: number];
  largeSize: readonly [width: number, height: number];
  /** In blocks. */
  near: number;
  horizon: number;
  fullDetail: number;
  distances: readonly number[];
  /** The worlds whose horizon is loaded, each against the first. */
  horizons: readonly NonNullable<WorldConfig['preset']>[];
  smallWorld: readonly [x: number, y: number, z: number];
  /** Solid chunks along each side of their square. */
  solidChunks: number;
  /** Quality 'medium', with all its own settings. */
  medium: Settings;
  /** The view that the stand-in GPU is fed. */
  streamed: Settings & Pick<WorldConfig, 'preset'> & { quality: 'low' | 'high' };
}

const quick: Plan = {
  samples: 3,
  minorSamples: 1,
  minorPoses: 2,
  loads: 3,
  batchMs: 80,
  chunks: 64,
  flightFrames: 600,
  regions: [20, 10],
  flightMs: 6000,
  size: [640, 360],
  largeSize: [1920, 1080],
  near: 256,
  horizon: 16384,
  fullDetail: 128,
  distances: [256, 1024, 4096, 16384, 65536],
  horizons: ['continent', 'islands', 'canyons', 'wilds'],
  smallWorld: [112, 48, 112],
  solidChunks: 13,
  medium: { quality: 'medium' },
  streamed: { preset: 'continent', quality: 'high' },
};

export const PLANS: Record<Mode, Plan> = {
  quick,
  full: {
    ...quick,
    samples: 7,
    minorSamples: 3,
    minorPoses: 4,
    loads: 5,
    batchMs: 200,
    flightFrames: 2400,
    regions: [20, 10],
    flightMs: 40_000,
  },
  // Only shows that every section runs.
  smoke: {
    samples: 1,
    minorSamples: 1,
    minorPoses: 1,
    loads: 1,
    batchMs: 0,
    chunks: 2,
    flightFrames: 8,
    regions: [2, 2],
    flightMs: Infinity,
    size: [96, 54],
    largeSize: [128, 72],
    near: 32,
    horizon: 128,
    fullDetail: 16,
    distances: [64, 128],
    horizons: ['flat'],
    smallWorld: [16, 48, 16],
    solidChunks: 1,
    medium: { quality: 'medium', effects: false, viewDistance: 32 },
    streamed: { preset: 'hills', quality: 'low', effects: false, viewDistance: 64 },
  },
};
