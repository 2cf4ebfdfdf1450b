// Runs users' effects in turn, each on the result of the one before: in high range, or on the finished picture.
import { CLEAR_COLOR, type Target, type Texture, type TextureFormat } from '../../../backend/gpu.ts';
import type { FrameContext, Pass } from '../../context.ts';
import type { FramePlan } from '../../plan.ts';
import { HDR_FORMAT, type TargetSpec } from '../../resources.ts';
import type { EffectDrawer } from '../../user-drawer.ts';
import type { EffectStage, UserEffect } from '../../look/user-effect.ts';

const READS = ['surfaces', 'linearDepth'] as const;

function effectsAt(stage: EffectStage, { userEffects, route }: FramePlan): UserEffect[] {
  return route === 'full' ? userEffects.filter((effect) => effect.stage === stage) : [];
}

/** The first effect of a stage needs one target, and all the others take turns with a second. */
function target(stage: EffectStage, format: TextureFormat, index: number): TargetSpec {
  return { format, isNeeded: (plan) => effectsAt(stage, plan).length > index };
}

/** No plan waits for an effect: it shows once its shader has compiled, and never if that fails. */
abstract class EffectsPass {
  /** Those that can be drawn. */
  protected ready: EffectDrawer[] = [];
  private readonly drawers = new Map<UserEffect, EffectDrawer>();

  constructor(
    private readonly shared: FrameContext<{ reads: typeof READS }>,
    private readonly stage: EffectStage,
  ) {}

  update(): void {
    const { drawers, shared } = this;
    if (drawers.size + shared.plan.userEffects.length === 0) return;
    const effects = effectsAt(this.stage, shared.plan);
    for (const [effect, drawer] of drawers) {
      if (effects.includes(effect)) continue;
      drawer.dispose();
      drawers.delete(effect);
    }
    for (const effect of effects)
      if (effect.createDrawer && !drawers.has(effect)) drawers.set(effect, effect.createDrawer(shared.gpu));
    this.ready = effects
      .flatMap((effect) => drawers.get(effect) ?? [])
      .filter(({ pipeline }) => pipeline.isReady);
  }

  prepare(): void {
    for (const drawer of this.ready) drawer.upload();
  }

  protected drawEffect(drawer: EffectDrawer, source: Texture, output: Target): void {
    this.shared.gpu.beginPass('user effects', output, CLEAR_COLOR);
    drawer.draw(this.shared.resources, source);
  }
}

const HDR_IO = {
  reads: [...READS, 'radiance', 'composed'],
  writes: ['finalRadiance'],
  targets: { hdrEffect0: target('hdr', HDR_FORMAT, 0), hdrEffect1: target('hdr', HDR_FORMAT, 1) },
} as const;
const HDR_TARGETS = [{ colors: ['hdrEffect0'] }, { colors: ['hdrEffect1'] }] as const;

export class HdrEffectsPass extends EffectsPass implements Pass {
  readonly io = HDR_IO;

  constructor(private readonly context: FrameContext<typeof HDR_IO>) {
    super(context, 'hdr');
  }

  draw(): void {
    const { resources, framebuffer, plan } = this.context;
    resources.finalRadiance = plan.peeledLayers > 0 ? resources.composed : resources.radiance;
    for (let i = 0; i < this.ready.length; i++) {
      this.drawEffect(this.ready[i], resources.finalRadiance, framebuffer(HDR_TARGETS[i % 2]));
      resources.finalRadiance = resources[HDR_TARGETS[i % 2].colors[0]];
    }
  }
}

const DISPLAY_IO = {
  reads: READS,
  targets: { displayEffect0: target('display', 'screen', 0), displayEffect1: target('display', 'screen', 1) },
} as const;
const DISPLAY_TARGETS = [{ colors: ['displayEffect0'] }, { colors: ['displayEffect1'] }] as const;

export class DisplayEffectsPass extends EffectsPass implements Pass {
  readonly io = DISPLAY_IO;

  constructor(private readonly context: FrameContext<typeof DISPLAY_IO>) {
    super(context, 'display');
  }

  override prepare(): void {
    super.prepare();
    if (this.ready.length > 0) this.context.output = this.context.framebuffer(DISPLAY_TARGETS[0]);
  }

  draw(): void {
    const { gpu, resources, framebuffer } = this.context;
    for (let i = 0; i < this.ready.length; i++) {
      const output = i === this.ready.length - 1 ? gpu.screen : framebuffer(DISPLAY_TARGETS[(i + 1) % 2]);
      this.drawEffect(this.ready[i], resources[DISPLAY_TARGETS[i % 2].colors[0]], output);
    }
  }
}
