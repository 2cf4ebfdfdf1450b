// Runs users' effects in turn, each on the result of the one before: in high range, or on the finished picture.
import { CLEAR_COLOR, type Target, type Texture } from '../../../backend/gpu.ts';
import type { FrameContext, Pass } from '../../context.ts';
import type { EffectStage, UserEffect } from '../../look/user-effect.ts';
import { effectsAt, PLACES } from '../optional/places.ts';
import { EffectDrawer } from './user-drawer.ts';

const HDR_IO = PLACES.hdrEffects;
const DISPLAY_IO = PLACES.displayEffects;

/** No plan waits for an effect: it shows once its shader has compiled, and never if that fails. */
abstract class EffectsPass {
  /** Those that can be drawn. */
  protected ready: EffectDrawer[] = [];
  private readonly drawers = new Map<UserEffect, EffectDrawer>();

  constructor(
    private readonly shared: FrameContext<{ reads: typeof DISPLAY_IO.reads }>,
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
      if (!drawers.has(effect)) drawers.set(effect, new EffectDrawer(shared.gpu, effect));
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

const HDR_TARGETS = [{ colors: ['hdrEffect0'] }, { colors: ['hdrEffect1'] }] as const;

export class HdrEffectsPass extends EffectsPass implements Pass {
  readonly io = HDR_IO;

  constructor(private readonly context: FrameContext<typeof HDR_IO>) {
    super(context, 'hdr');
  }

  draw(): void {
    const { resources, framebuffer } = this.context;
    for (let i = 0; i < this.ready.length; i++) {
      this.drawEffect(this.ready[i], resources.finalRadiance, framebuffer(HDR_TARGETS[i % 2]));
      resources.finalRadiance = resources[HDR_TARGETS[i % 2].colors[0]];
    }
  }
}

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
