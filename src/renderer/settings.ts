import {
  checkBoolean,
  checkChoice,
  checkNumber,
  checkRecord,
  isRecord,
  refuse,
  VoxelithError,
} from '../common/check.ts';
import { CULL_FACING, CULL_FRUSTUM, CULL_OCCLUSION, MAX_VIEW_DISTANCE } from '../constants.ts';
import { resolveEffects, type Effects, type EffectsOption } from '../render/look/effects.ts';
import { QUALITY, QUALITY_LEVELS, type QualityLevel } from './quality.ts';

/** The options that can change while the engine runs. One that is given always wins over `quality`. */
export interface Settings {
  /** `'auto'`, the default, picks a level for the adapter, and adapts detail and resolution to the frame rate. */
  quality?: 'auto' | QualityLevel;
  /** In blocks, from 16 to 65,536. With `lod: false`, up to 1,024. */
  viewDistance?: number;
  /**
   * `false` keeps every chunk at full detail. Otherwise all within `fullDetail` blocks is, and beyond that a
   * voxel covers at most `pixelsPerVoxel`. Towns within `towns` blocks keep each level nearly twice as far.
   */
  lod?: boolean | { pixelsPerVoxel?: number; fullDetail?: number; towns?: number };
  effects?: EffectsOption;
  /** A diagnostic: all are on by default, and the picture is the same without them. */
  culling?: { frustum?: boolean; facing?: boolean; occlusion?: boolean };
  /** Bytes of GPU memory for geometry, 1 MB or more. At most about 140 MB is used. */
  memoryBudget?: number;
  /** Pixels of the picture for each CSS pixel. By default the display's, capped by `quality`. */
  pixelRatio?: number;
  /** What shows where there is no block: `'sky'`, the default, `'transparent'` for the page, or `#rrggbb`. */
  background?: 'sky' | 'transparent' | `#${string}`;
  /** With `'onChange'`, the running loop draws only when something has changed. `'always'` by default. */
  redraw?: 'always' | 'onChange';
}

export interface ResolvedSettings {
  level: QualityLevel;
  viewDistance: number;
  /** 0 for no levels of detail. */
  pixelsPerVoxel: number;
  fullDetail: number;
  townDetail: number;
  effects: Effects;
  culling: number;
  memoryBudget: number;
  pixelRatio: number | null;
  background: string;
  redraw: string;
}

export const SETTING_KEYS = [
  'quality',
  'viewDistance',
  'lod',
  'effects',
  'culling',
  'memoryBudget',
  'pixelRatio',
  'background',
  'redraw',
] as const;

/** For an assignment to `owner`. It does not throw, since a program may keep a member of its own by that name. */
export function warnOfSetting(owner: string, key: PropertyKey): void {
  const setting = SETTING_KEYS.find((name) => name === key);
  if (setting)
    console.warn(
      `Assigning ${owner}.${setting} changes no setting. Call ${owner}.configure({ ${setting} }) for that.`,
    );
}

export function isAdaptive({ quality = 'auto' }: Settings): boolean {
  return quality === 'auto';
}

const MAX_DISTANCE_WITHOUT_LOD = 1024;
const DISTANCE_WITHOUT_LOD = 256;
const CULLING_BITS = { frustum: CULL_FRUSTUM, facing: CULL_FACING, occlusion: CULL_OCCLUSION };

export function checkBackground(value: unknown): string {
  if (typeof value === 'string' && /^(sky|transparent|#[0-9a-fA-F]{6})$/.test(value)) return value;
  return refuse('background', '"sky", "transparent" or "#rrggbb"', value);
}

/** Without a sky, nothing should mirror its clouds or fade into it. */
function withoutSky(effects: Effects): Effects {
  const { sky, clouds, fog } = effects;
  return {
    ...effects,
    sky: { ...sky, on: false },
    clouds: { ...clouds, on: false },
    fog: { ...fog, on: false },
  };
}

/** A program that has turned `antialias` off wants hard edges, and a host that is handed the depth wants it steady. */
function usualEffects(
  { effects: option, background = 'sky' }: Settings,
  level: Effects,
  isHandedOver: boolean,
): Effects {
  const effects = background === 'sky' ? level : withoutSky(level);
  const wantsHardEdges = typeof option === 'object' && option?.antialias === false;
  return isHandedOver || wantsHardEdges
    ? { ...effects, temporal: { ...effects.temporal, on: false } }
    : effects;
}

function resolveCulling(option: unknown): number {
  const given = checkRecord('culling', option, Object.keys(CULLING_BITS));
  let bits = 0;
  for (const [name, bit] of Object.entries(CULLING_BITS))
    if (checkBoolean(`culling.${name}`, given[name] ?? true)) bits |= bit;
  return bits;
}

/**
 * Checks the settings and fills in the rest. `autoLevel` stands in for `quality: 'auto'`, and
 * `coarseness` scales the pixels a voxel unless they are given.
 */
export function resolveSettings(
  settings: Settings,
  autoLevel: QualityLevel,
  coarseness = 1,
  isHandedOver = false,
): ResolvedSettings {
  const { quality = 'auto', lod = true, effects = true, culling = {}, pixelRatio } = settings;
  const level =
    checkChoice('quality', quality, ['auto', ...QUALITY_LEVELS]) === 'auto'
      ? autoLevel
      : (quality as QualityLevel);
  const defaults = QUALITY[level];
  const background = checkBackground(settings.background ?? 'sky');
  if (typeof lod !== 'boolean' && !isRecord(lod))
    refuse('lod', 'true, false or { pixelsPerVoxel, fullDetail, towns }', lod);
  const given = isRecord(lod) ? checkRecord('lod', lod, ['pixelsPerVoxel', 'fullDetail', 'towns']) : {};
  const {
    pixelsPerVoxel = defaults.pixelsPerVoxel * coarseness,
    fullDetail = defaults.fullDetail,
    towns = given.fullDetail === undefined ? defaults.townDetail : 0,
  } = given;

  const {
    viewDistance = lod ? defaults.viewDistance : DISTANCE_WITHOUT_LOD,
    memoryBudget = defaults.memoryBudget,
  } = settings;
  checkNumber('viewDistance', viewDistance, 16, MAX_VIEW_DISTANCE);
  if (!lod && viewDistance > MAX_DISTANCE_WITHOUT_LOD) {
    throw new VoxelithError(
      `With lod: false, viewDistance must be at most ${MAX_DISTANCE_WITHOUT_LOD}, but is ${viewDistance}.`,
    );
  }
  return {
    level,
    viewDistance,
    pixelsPerVoxel: lod ? checkNumber('lod.pixelsPerVoxel', pixelsPerVoxel, 1, 64) : 0,
    fullDetail: lod ? checkNumber('lod.fullDetail', fullDetail, 16, MAX_DISTANCE_WITHOUT_LOD) : viewDistance,
    townDetail: checkNumber('lod.towns', towns, 0, MAX_DISTANCE_WITHOUT_LOD),
    effects: resolveEffects(usualEffects(settings, defaults.effects, isHandedOver), effects),
    culling: resolveCulling(culling),
    memoryBudget: checkNumber('memoryBudget', memoryBudget, 1e6, Infinity),
    pixelRatio: pixelRatio === undefined ? null : checkNumber('pixelRatio', pixelRatio, 0.05, 8),
    background,
    redraw: checkChoice('redraw', settings.redraw ?? 'always', ['always', 'onChange']),
  };
}
