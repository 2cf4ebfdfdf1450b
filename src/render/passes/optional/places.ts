// What each pass that `low` does without reads and writes, and when a frame needs it. A frame allocates by these
// before the pass's own code has come.
import { isTemporal, type FramePlan } from '../../plan.ts';
import { BLOCKS, DAYLIGHT, GBUFFER, HDR_FORMAT, type TargetSpec } from '../../resources.ts';
import type { TextureFormat } from '../../../backend/gpu.ts';
import type { EffectStage, UserEffect } from '../../look/user-effect.ts';
import type { Scene } from '../../scene.ts';
import * as fx from '../../shader-constants.ts';
import { LIGHTING_IO } from '../lights/lighting.ts';

const has =
  (bits: number) =>
  ({ route, variant }: FramePlan): boolean =>
    route === 'full' && (variant & bits) !== 0;

export const hasClouds = has(fx.FX_CLOUD_VOLUMES);
export const hasBeams = has(fx.FX_SUNBEAMS);
export const hasSlopes = has(fx.FX_SLOPES);
export const hasBloom = has(fx.FX_BLOOM);
const hasWeather = has(fx.FX_WEATHER);

function isGathered({ effects, debugView }: FramePlan): boolean {
  return (effects.ssao.on || effects.bounce.on) && (debugView === 'none' || debugView === 'ao');
}

export const hasBounce = (plan: FramePlan): boolean => plan.effects.bounce.on && isGathered(plan);

export function effectsAt(stage: EffectStage, { userEffects, route }: FramePlan): UserEffect[] {
  return route === 'full' ? userEffects.filter((effect) => effect.stage === stage) : [];
}

/** The first effect of a stage needs one target, and all the others take turns with a second. */
function effectTarget(stage: EffectStage, format: TextureFormat, index: number): TargetSpec {
  return { format, isNeeded: (plan) => effectsAt(stage, plan).length > index };
}

/** The picture's size is divided by these on the way down the bloom chain. */
export const BLOOM_DIVISORS = [4, 8, 16, 32, 64];
const bloomTarget = (divisor: number): TargetSpec => ({
  format: HDR_FORMAT,
  divisor,
  isShown: true,
  isNeeded: hasBloom,
});
/** The way up ends in `bloomed`. */
const BLOOM_TARGETS = Object.fromEntries([
  ...BLOOM_DIVISORS.map((divisor) => [`bloomDown${divisor}`, bloomTarget(divisor)]),
  ...BLOOM_DIVISORS.slice(0, -1).map((divisor, i) => [
    i ? `bloomUp${divisor}` : 'bloomed',
    bloomTarget(divisor),
  ]),
]) as Record<`bloomDown${number}` | `bloomUp${number}` | 'bloomed', TargetSpec>;

/** `finalRadiance` is one of those after it. */
export const RADIANCE = ['finalRadiance', 'radiance', 'composed', 'hdrEffect0', 'hdrEffect1'] as const;

const AMBIENT = { format: 'rgba8unorm', divisor: 2, isNeeded: isGathered } as const;
const ONE_TEXEL = 1e6;

export const PLACES = {
  tints: { isWanted: ({ variant }: FramePlan) => (variant & fx.FX_MATERIALS) !== 0, writes: ['tintMaps'] },
  skyTable: {
    isWanted: ({ variant }: FramePlan) => (variant & fx.FX_ATMOSPHERE) !== 0,
    reads: ['sky'],
    writes: ['skyTable'],
  },
  dynamicLights: {
    isWanted: (_plan: FramePlan, { lights }: Scene) => lights !== undefined,
    writes: ['dynamicLights', 'lightList', 'lightTiles'],
  },
  panes: { isWanted: has(fx.FX_STAINED_LIGHT), reads: BLOCKS, writes: ['panes', 'paneMap'] },
  weather: { isWanted: hasWeather, writes: ['weather', 'roofs'] },
  grass: {
    isWanted: ({ effects, route }: FramePlan) => effects.grass.on && route !== 'debug',
    reads: ['blockTable', 'tintMaps', ...GBUFFER, 'depthBuffer'],
  },
  air: {
    isWanted: has(fx.FX_CLOUD_VOLUMES | fx.FX_SUNBEAMS | fx.FX_SLOPES),
    reads: ['frame', ...GBUFFER, ...DAYLIGHT, 'panes', 'paneMap'],
    targets: {
      cloudPicture: { format: 'rgba8unorm', divisor: 2, isNeeded: hasClouds },
      beamStrength: { format: 'r8unorm', divisor: ONE_TEXEL, isNeeded: hasBeams },
      litAir: { format: HDR_FORMAT, divisor: 2, isNeeded: hasBeams },
      landSlopes: { format: 'rgba8unorm', divisor: 2, isNeeded: hasSlopes },
    },
  },
  occlusion: {
    isWanted: isGathered,
    reads: ['frame', ...GBUFFER, ...DAYLIGHT],
    targets: {
      bounceSource: { format: HDR_FORMAT, divisor: 4, isNeeded: hasBounce },
      noisyAmbient: AMBIENT,
      ambientLight: AMBIENT,
    },
  },
  debug: { isWanted: ({ route }: FramePlan) => route === 'debug', reads: LIGHTING_IO.reads },
  hdrEffects: {
    isWanted: ({ userEffects }: FramePlan) => userEffects.length > 0,
    reads: ['surfaces', 'linearDepth', 'radiance', 'composed'],
    writes: ['finalRadiance'],
    targets: {
      hdrEffect0: effectTarget('hdr', HDR_FORMAT, 0),
      hdrEffect1: effectTarget('hdr', HDR_FORMAT, 1),
    },
  },
  temporal: {
    isWanted: isTemporal,
    reads: ['frame', 'surfaces', 'linearDepth', 'firstPeeled', ...RADIANCE],
    writes: ['finalRadiance'],
    targets: {
      motion: { format: 'r32uint', isNeeded: ({ hasEntities }: FramePlan) => hasEntities },
      reprojection: { format: 'r32uint', isNeeded: isTemporal },
    },
  },
  adaptation: { isWanted: has(fx.FX_ADAPTATION), reads: [...DAYLIGHT, ...RADIANCE], writes: ['eyeGain'] },
  bloom: { isWanted: hasBloom, reads: ['frame', 'eyeGain', ...RADIANCE], targets: BLOOM_TARGETS },
  background: {
    isWanted: ({ background, route }: FramePlan) => background !== 'sky' && route !== 'debug',
    reads: ['frame', 'linearDepth', 'firstPeeled'],
  },
  precipitation: { isWanted: hasWeather, reads: ['frame', 'linearDepth', 'sky', 'weather', 'roofs'] },
  displayEffects: {
    isWanted: ({ userEffects }: FramePlan) => userEffects.length > 0,
    reads: ['surfaces', 'linearDepth'],
    targets: {
      displayEffect0: effectTarget('display', 'screen', 0),
      displayEffect1: effectTarget('display', 'screen', 1),
    },
  },
} as const;
