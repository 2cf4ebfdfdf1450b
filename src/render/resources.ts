import type { Texture, TextureFormat, Uniforms } from '../backend/gpu.ts';
import type { FramePlan } from './plan.ts';

/** High dynamic range, as `encodeRadiance` in wgsl/common/color.wgsl gives it. */
export const HDR_FORMAT = 'rgb10a2unorm';

/** Textures that follow the picture's size and last for a part of one frame. */
export type TargetName =
  | 'albedo'
  | 'surfaces'
  | 'linearDepth'
  | 'depthBuffer'
  | 'bounceSource'
  | 'noisyAmbient'
  | 'gathered'
  | 'ambientLight'
  | 'cloudPicture'
  | 'beamStrength'
  | 'litAir'
  | 'landSlopes'
  | 'radiance'
  | 'firstPeeled'
  | 'secondPeeled'
  | 'thirdPeeled'
  | 'peelDepth'
  | 'deepTint'
  | 'transparentTiles'
  | 'composed'
  | 'motion'
  | 'reprojection'
  | `bloomDown${number}`
  | `bloomUp${number}`
  | 'bloomed'
  | `${'hdr' | 'display'}Effect${0 | 1}`
  | 'display'
  | 'laid';

/** What passes hand to each other, under the names that shaders bind. A name has one meaning throughout the frame. */
export interface FrameResources extends Record<TargetName, Texture> {
  atlas: Texture;
  atlasFilter: Uniforms<Wgsl.AtlasFilterFields>;
  blockTable: Texture;
  tileTable: Texture;
  templateTable: Texture;
  tintMaps: Texture;
  frame: Uniforms<Wgsl.FrameFields>;
  sky: Uniforms<Wgsl.SkyFields>;
  noise: Texture;
  skyTable: Texture;
  eyeGain: Texture;
  panes: Uniforms<Wgsl.PanesFields>;
  paneMap: Texture;
  weather: Uniforms<Wgsl.WeatherFields>;
  roofs: Texture;
  flood: Uniforms<Wgsl.FloodFields>;
  lightTable: Texture;
  lightBricks: Texture;
  dynamicLights: Uniforms<Wgsl.DynamicLightsFields>;
  lightList: Texture;
  lightTiles: Texture;
  shadows: Uniforms<Wgsl.ShadowsFields>;
  shadowMaps: Texture;
  /** The picture in high range, after all that draws in it: one of the targets, under another name. */
  finalRadiance: Texture;
  iso: Uniforms<Wgsl.IsoFields>;
}

export type ResourceName = keyof FrameResources;

/** Sets of them that are read together. */
export const BLOCKS = [
  'atlas',
  'atlasFilter',
  'blockTable',
  'tileTable',
  'templateTable',
  'tintMaps',
] as const;
export const GBUFFER = ['albedo', 'surfaces', 'linearDepth'] as const;
export const DAYLIGHT = [
  'sky',
  'noise',
  'skyTable',
  'shadows',
  'shadowMaps',
  'flood',
  'lightTable',
  'lightBricks',
] as const;

/** All that wgsl/render/marks/overlay.wgsl needs, with the tiles and the normals. */
export const OVERLAY = [
  'frame',
  'linearDepth',
  'surfaces',
  'eyeGain',
  'dynamicLights',
  'lightList',
  'lightTiles',
  ...DAYLIGHT,
  ...BLOCKS,
] as const;

export const AIR = ['cloudPicture', 'litAir', 'landSlopes'] as const;

export interface TargetSpec {
  format: TextureFormat;
  /** Its size is the picture's divided by this. */
  divisor?: number;
  /** That is the size of the screen, and not the one that is drawn. */
  isShown?: boolean;
  /** While not needed it is one texel of zeros, so that shaders can still bind it. */
  isNeeded?(plan: FramePlan): boolean;
}

/** What a pass reads and writes. The type checker keeps the pass and its shaders to it. */
export interface PassIo {
  /** Also the targets of earlier passes that it draws into. */
  reads?: readonly ResourceName[];
  /** What it makes and keeps itself. */
  writes?: readonly ResourceName[];
  /** What it is given to draw into. They share memory with others, so it must clear them. */
  targets?: Partial<Record<TargetName, TargetSpec>>;
}

type Listed<Io, Key extends string> =
  Io extends Record<Key, readonly (infer Name extends ResourceName)[]> ? Name : never;
type TargetsOf<Io> = Io extends { targets: infer Targets } ? keyof Targets & TargetName : never;

export type ResourcesOf<Io> = Readonly<Pick<FrameResources, Listed<Io, 'reads'> | TargetsOf<Io>>> &
  Pick<FrameResources, Listed<Io, 'writes'>>;
