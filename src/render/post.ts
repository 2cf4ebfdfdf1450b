// In: `radiance`. Out: the screen, after bloom, tone mapping, grading and anti-aliasing.
import antialiasProgram from '../../wgsl/render/antialias.wgsl?render';
import firstProgram from '../../wgsl/render/bloom.wgsl?FIRST&render';
import upProgram from '../../wgsl/render/bloom.wgsl?UP&render';
import downProgram from '../../wgsl/render/bloom.wgsl?render';
import postProgram from '../../wgsl/render/post.wgsl?render';
import { CLEAR_COLOR, type Pipeline, type Resources, type Texture } from '../backend/gpu.ts';
import { Borrowed, type FrameContext, type Pass } from './context.ts';
import { RADIANCE_FORMAT, screenDraw, ScreenStep } from './screen-step.ts';
import { specializedPipeline } from './specialize.ts';

/** The picture's size is divided by these on the way down the bloom chain. */
const BLOOM_DIVISORS = [4, 8, 16, 32, 64];

export class PostPass implements Pass {
  private readonly down: ScreenStep[];
  private readonly up: ScreenStep[];
  /** What each step down has drawn. */
  private readonly bases: Resources[string][] = [];
  /** What anti-aliasing reads goes where the albedo was. */
  private readonly display: Borrowed;
  private readonly toTexture: () => Pipeline;
  private readonly toScreen: () => void;
  private readonly antialias: () => void;

  constructor(private readonly context: FrameContext) {
    this.down = BLOOM_DIVISORS.map(
      (divisor, i) =>
        new ScreenStep(context, i === 0 ? firstProgram : downProgram, 'bloom', RADIANCE_FORMAT, divisor),
    );
    this.up = BLOOM_DIVISORS.slice(0, -1).map(
      (divisor) => new ScreenStep(context, upProgram, 'bloom', RADIANCE_FORMAT, divisor),
    );
    this.display = new Borrowed(context.gpu);
    this.toTexture = specializedPipeline(context, { program: postProgram, colors: ['rgba8unorm'] });
    this.toScreen = screenDraw(context, postProgram);
    this.antialias = screenDraw(context, antialiasProgram);
  }

  prepare(): void {
    const { route, scene } = this.context;
    const hasBloom = route === 'full' && scene.effects.bloom.on;
    for (const step of this.down) step.prepare(hasBloom);
    for (const step of this.up) step.prepare(hasBloom);
    if (route === 'full' && scene.effects.antialias.on) this.toTexture();
  }

  draw(): void {
    const { gpu, resources, route, scene } = this.context;
    if (route !== 'full') return;
    if (scene.effects.bloom.on) this.drawBloom();
    if (!scene.effects.antialias.on) return this.toScreen();
    resources.display = resources.albedo;
    gpu.beginPass(this.display.targetOf(resources.albedo as Texture), CLEAR_COLOR);
    gpu.draw(this.toTexture(), resources);
    this.antialias();
  }

  private drawBloom(): void {
    const { resources } = this.context;
    resources.bloom = resources.radiance;
    for (let i = 0; i < this.down.length; i++) {
      this.down[i].draw();
      this.bases[i] = resources.bloom;
    }
    for (let i = this.up.length - 1; i >= 0; i--) {
      resources.bloomBase = this.bases[i];
      this.up[i].draw();
    }
  }
}
