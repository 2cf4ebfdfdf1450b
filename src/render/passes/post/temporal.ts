// Temporal anti-aliasing and upscaling. From here on the picture has the size that is shown.
import reprojectionProgram from '../../../../wgsl/render/post/reprojection.wgsl?render';
import temporalProgram from '../../../../wgsl/render/post/temporal.wgsl?render';
import temporalStillProgram from '../../../../wgsl/render/post/temporal.wgsl?STILL&render';
import { CLEAR_COLOR, type Pipeline, type Target, type Texture } from '../../../backend/gpu.ts';
import type { FrameContext, Pass } from '../../context.ts';
import { History } from '../../camera/history.ts';
import { pipelineSource } from '../../pipelines.ts';
import { isTemporal } from '../../plan.ts';
import { HDR_FORMAT } from '../../resources.ts';
import type { EntityPass } from '../entities.ts';
import { PLACES } from '../optional/places.ts';

const IO = PLACES.temporal;
const MOTION = { colors: ['motion'] } as const;
const REPROJECTION = { colors: ['reprojection'] } as const;

export class TemporalPass implements Pass {
  readonly io = IO;
  private readonly history: History;
  private readonly reproject;
  private readonly moving;
  private readonly still;
  private readonly own = {} as { history: History['uniforms']; radiance: Texture; lastPicture: Texture };
  /** The last frame's, and then this one's. */
  private pictures: { texture: Texture; target: Target }[] = [];

  constructor(
    private readonly context: FrameContext<typeof IO>,
    private readonly entities: EntityPass,
    onHistory: (history: History) => void,
  ) {
    this.history = new History(context.gpu.createUniforms(temporalProgram.structs.History));
    onHistory(this.history);
    this.reproject = pipelineSource(context.gpu, { program: reprojectionProgram, colors: ['r32uint'] });
    this.moving = pipelineSource(context.gpu, { program: temporalProgram, colors: [HDR_FORMAT] });
    this.still = pipelineSource(context.gpu, { program: temporalStillProgram, colors: [HDR_FORMAT] });
  }

  pipelines(): Pipeline[] {
    return [this.reproject(), this.moving(), this.still()];
  }

  prepare(): void {
    const { gpu, plan, shownSize } = this.context;
    const [width, height] = shownSize;
    const spec = this.pictures[0]?.texture.spec;
    if (!isTemporal(plan)) this.release();
    else if (spec?.width !== width || spec.height !== height) this.freePictures();
    while (isTemporal(plan) && this.pictures.length < 2) {
      const texture = gpu.createTexture({
        label: 'history',
        format: HDR_FORMAT,
        width,
        height,
        sampling: 'linear',
      });
      this.pictures.push({ texture, target: gpu.createTarget({ colors: [texture] }) });
    }
  }

  draw(): void {
    const { own, pictures } = this;
    const { gpu, resources, framebuffer, plan } = this.context;
    own.history = this.history.uniforms;
    if (plan.hasEntities) {
      gpu.beginPass('motion', framebuffer(MOTION), CLEAR_COLOR);
      this.entities.drawer?.drawMotion(own.history);
    }
    const { isStill } = this.history;
    if (!isStill) {
      gpu.beginPass('anti-aliasing', framebuffer(REPROJECTION), CLEAR_COLOR);
      gpu.draw(this.reproject(), resources, own);
    }
    pictures.reverse();
    own.radiance = resources.finalRadiance;
    own.lastPicture = pictures[0].texture;
    gpu.beginPass('anti-aliasing', pictures[1].target, CLEAR_COLOR);
    if (isStill) gpu.draw(this.still(), resources, own);
    else gpu.draw(this.moving(), resources, own);
    resources.finalRadiance = pictures[1].texture;
  }

  release(): void {
    this.freePictures();
    this.history.release();
  }

  private freePictures(): void {
    for (const { texture, target } of this.pictures.splice(0)) {
      target.dispose();
      texture.dispose();
    }
  }
}
