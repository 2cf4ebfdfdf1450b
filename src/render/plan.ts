// All that decides which pipelines a frame draws with. A frame keeps to one plan, and a new plan takes over only when
// all of its pipelines have compiled, so no frame waits for a compiler and none mixes old shaders with new targets.
import { isReady, type Compiled } from '../backend/compilations.ts';
import { MAX_COORDINATE } from '../constants.ts';
import { needsPacking } from './blocks/tables.ts';
import type { FrameContext, Pass } from './context.ts';
import type { EffectName, Effects } from './look/effects.ts';
import type { PassListSpec } from './pass-list.ts';
import type { DebugView, Scene } from './scene.ts';
import * as fx from './shader-constants.ts';
import type { UserEffect } from './look/user-effect.ts';

export interface FramePlan {
  effects: Effects;
  debugView: DebugView;
  /** `'sky'`, `'transparent'` or `#rrggbb`. */
  background: string;
  /** The way the frame takes: a debug view, one pass from the G-buffer to the screen, or all of them. */
  route: 'debug' | 'plain' | 'full';
  /** The `FX_` bits that its shaders are compiled for. */
  variant: number;
  /** Transparent layers that are peeled: 0 if there is nothing transparent. */
  peeledLayers: number;
  userEffects: readonly UserEffect[];
  hasEntities: boolean;
  /** Pixels that are drawn for one that is shown, along each side. */
  scale: number;
}

/** Frames that make a still picture, where frames add up. */
export const STILL_FRAMES = 8;

type PlanInput = Pick<FrameContext, 'gpu' | 'scene'>;

/** Each effect with its bit, and the bit of an effect above it that it needs. */
const SWITCHES: [EffectName, number, number?][] = [
  ['ssao', fx.FX_SSAO],
  ['bounce', fx.FX_BOUNCE],
  ['sky', fx.FX_SKY],
  ['clouds', fx.FX_CLOUDS],
  ['fog', fx.FX_FOG],
  ['water', fx.FX_WATER],
  ['reflections', fx.FX_REFLECTIONS],
  ['shafts', fx.FX_SHAFTS],
  ['bloom', fx.FX_BLOOM],
  ['grading', fx.FX_GRADING],
  ['shadows', fx.FX_SHADOWS],
  ['light', fx.FX_LIGHT],
  ['atmosphere', fx.FX_ATMOSPHERE],
  ['cloudVolumes', fx.FX_CLOUD_VOLUMES, fx.FX_CLOUDS],
  ['cloudShadows', fx.FX_CLOUD_SHADOWS, fx.FX_CLOUDS],
  ['mist', fx.FX_MIST, fx.FX_FOG],
  ['sunbeams', fx.FX_SUNBEAMS, fx.FX_SHADOWS],
  ['foam', fx.FX_FOAM, fx.FX_WATER],
  ['stainedLight', fx.FX_STAINED_LIGHT, fx.FX_SHADOWS],
  ['weather', fx.FX_WEATHER],
  ['slopes', fx.FX_SLOPES],
  ['translucency', fx.FX_TRANSLUCENCY],
  ['highlights', fx.FX_HIGHLIGHTS],
  ['adaptation', fx.FX_ADAPTATION, fx.FX_GRADING],
];

export function hasPeeledLayers({ peeledLayers }: FramePlan): boolean {
  return peeledLayers > 0;
}

export function isTemporal({ variant }: FramePlan): boolean {
  return (variant & fx.FX_TEMPORAL) !== 0;
}

export function drawnSide({ scale }: FramePlan, shown: number): number {
  return Math.ceil(scale * shown);
}

/** What is drawn after the frames have been added up would find a depth that trembles. */
function canAddFrames({ effects, debugView, background = 'sky', userEffects }: Scene): boolean {
  if (!effects.temporal.on || debugView !== 'none' || background !== 'sky') return false;
  for (const { stage } of userEffects) if (stage === 'display') return false;
  return true;
}

/** Those of effects that do not apply to the scene. */
function unfitBits({
  world: { config },
  pose,
  weather,
  hasHostTones,
  cut,
  background = 'sky',
}: Scene): number {
  const marched = fx.FX_CLOUD_VOLUMES | fx.FX_SUNBEAMS;
  let bits = hasHostTones ? fx.FX_ADAPTATION : 0;
  if (config.sky === 'cavern') bits |= marched | fx.FX_ATMOSPHERE | fx.FX_CLOUD_SHADOWS | fx.FX_MIST;
  if (config.sky === 'cavern' || !weather.shows) bits |= fx.FX_WEATHER;
  // The light is that of the whole world, in which a cut face is in the dark.
  if (cut) bits |= fx.FX_LIGHT;
  if (config.skyColors) bits |= fx.FX_ATMOSPHERE;
  if (background !== 'sky') bits |= fx.FX_SUNBEAMS;
  return pose.lens?.isOrthographic ? bits | marched : bits;
}

export function isSubmerged({ world, view: { position, isOrthographic }, cut }: Scene): boolean {
  const x = Math.floor(position[0]);
  const y = Math.floor(position[1]);
  const z = Math.floor(position[2]);
  if (isOrthographic || cut?.reaches(x, y, z) === false) return false;
  const around = world.blockAt(x, y, z);
  return around.isWet && cut?.keeps(around, y) !== false && position[1] - y < around.fluidHeight;
}

/** Those that come and go in play. Where unused branches are free they are always on, so that no plan changes. */
function passingBits({ gpu, scene }: PlanInput): number {
  if (gpu.adapter.capabilities.skipsBranches) return fx.FX_DYNAMIC | fx.FX_NIGHT | fx.FX_SUBMERGED;
  return (scene.hour < 6 || scene.hour > 18 ? fx.FX_NIGHT : 0) | (isSubmerged(scene) ? fx.FX_SUBMERGED : 0);
}

/** Follows what the scene asks for, as fast as the pipelines of its passes compile. */
export class Planner {
  /** The latest plan that can be drawn with. */
  usable: FramePlan | null = null;
  /** Those of the plan that was asked for last. */
  pipelines: Compiled[] = [];
  private wanted: FramePlan | null = null;
  private compiledAhead: FramePlan | null = null;
  private readonly draft = {} as FramePlan;

  constructor(
    private readonly context: PlanInput,
    private readonly passes: readonly Pass[],
    private readonly spec: PassListSpec,
  ) {}

  /** Starts to compile whatever the scene now needs. */
  update(): void {
    this.adoptIfReady();
    this.writeDraft();
    if (!this.isDraftNew()) return;
    const plan = (this.wanted = { ...this.draft });
    this.pipelines = this.pipelinesOf(plan);
    this.adoptIfReady();
  }

  /** Also compiles what the plan would need for a first transparent face, so that it shows at once. */
  compileAhead(): void {
    const { usable } = this;
    if (usable === this.compiledAhead || usable?.route !== 'full') return;
    this.compiledAhead = usable;
    this.pipelinesOf({ ...usable, peeledLayers: 1 });
  }

  private pipelinesOf(plan: FramePlan): Compiled[] {
    return this.passes.flatMap((pass) => pass.pipelines?.(plan) ?? []);
  }

  private adoptIfReady(): void {
    if (this.usable !== this.wanted && this.pipelines.every(isReady)) this.usable = this.wanted;
  }

  private isDraftNew(): boolean {
    const { draft, wanted } = this;
    let key: keyof FramePlan;
    for (key in draft) if (draft[key] !== wanted?.[key]) return true;
    return false;
  }

  private writeDraft(): void {
    const { context, draft } = this;
    const {
      world,
      effects,
      debugView,
      background = 'sky',
      lights,
      userEffects,
      hasHostTones,
    } = context.scene;
    let variant = lights?.size ? fx.FX_DYNAMIC : 0;
    for (const row of SWITCHES) if (effects[row[0]].on && (!row[2] || variant & row[2])) variant |= row[1];
    variant &= ~unfitBits(context.scene);
    if (canAddFrames(context.scene)) variant |= fx.FX_TEMPORAL;
    // With a sea the passes always run, so the frame's cost does not jump when water comes into range.
    const hasTransparent = this.spec.hasTransparent() || world.ground.seaLevel > -MAX_COORDINATE;
    const layers = effects.transparency.on ? effects.transparency.layers : 1;
    draft.effects = effects;
    draft.debugView = debugView;
    draft.background = background;
    draft.userEffects = userEffects;
    const needsRadiance = variant !== 0 || effects.antialias.on || hasTransparent || userEffects.length > 0;
    if (debugView !== 'none') draft.route = 'debug';
    else draft.route = needsRadiance ? 'full' : 'plain';
    draft.variant = variant | passingBits(context) | (hasHostTones ? fx.FX_HOST_TONES : 0);
    if (needsPacking(world.registry)) draft.variant |= fx.FX_MATERIALS;
    draft.peeledLayers = draft.route === 'full' && hasTransparent ? layers : 0;
    draft.hasEntities = isTemporal(draft) && context.scene.entities !== undefined;
    // Whoever is handed the depth takes it for the size of the picture.
    draft.scale = isTemporal(draft) && !context.scene.isHandedOver ? effects.temporal.scale : 1;
    this.spec.amend?.(draft);
  }
}
