// Adds up the samples of a photo, and develops their mean.
import developProgram from '../../../wgsl/photo/film.wgsl?DEVELOP&render';
import addProgram from '../../../wgsl/photo/film.wgsl?render';
import { CLEAR_COLOR, type Pipeline, type Surface, type TextureFormat } from '../../backend/gpu.ts';
import { channelsOf } from '../../blocks/art/material.ts';
import type { Pass } from '../context.ts';
import type { ListContext } from '../pass-list.ts';
import { pipelineSource } from '../pipelines.ts';
import type { FramePlan } from '../plan.ts';

/** `finalRadiance` is one of the last two. */
const IO = {
  reads: ['frame', 'linearDepth', 'firstPeeled', 'finalRadiance', 'radiance', 'composed'],
} as const;

export class FilmPass implements Pass {
  readonly io = IO;
  /** Of the next frame, from 0, and how many there are. The last one is developed. */
  sample = 0;
  samples = 1;
  private readonly add;
  private readonly develop;
  private readonly adding;
  private readonly developing;
  /** The sums before this sample, those with it, and the picture. */
  private surfaces: Surface[] = [];

  constructor(private readonly context: ListContext) {
    const { gpu } = context;
    this.add = pipelineSource(gpu, { program: addProgram, colors: ['rgba32uint'] });
    this.develop = pipelineSource(gpu, { program: developProgram, colors: ['screen'] });
    this.adding = gpu.createUniforms(addProgram.structs.Film);
    this.developing = gpu.createUniforms(developProgram.structs.Film);
  }

  get picture(): Surface {
    return this.surfaces[2];
  }

  pipelines({ variant }: FramePlan): Pipeline[] {
    return [this.add(), this.develop(variant)];
  }

  prepare(): void {
    const { adding, developing } = this;
    const { gpu, width, height, plan } = this.context;
    const spec = this.surfaces[0]?.texture.spec;
    if (spec?.width !== width || spec.height !== height) {
      this.release();
      this.surfaces = (['rgba32uint', 'rgba32uint', 'screen'] as TextureFormat[]).map((format) => {
        const texture = gpu.createTexture({ label: 'photo', format, width, height });
        return { texture, target: gpu.createTarget({ colors: [texture] }) };
      });
    }
    adding.data.set('samples', this.sample);
    adding.data.set('showsSky', Number(plan.background === 'sky'));
    adding.upload();
    const backdrop =
      plan.background[0] === '#' ? [...channelsOf(plan.background).slice(0, 3), 255] : [0, 0, 0, 0];
    developing.data.set(
      'backdrop',
      backdrop.map((byte) => byte / 255),
    );
    developing.data.set('samples', this.samples);
    developing.upload();
  }

  draw(): void {
    const { gpu, resources, plan } = this.context;
    const [before, after] = this.sample % 2 === 0 ? this.surfaces : [this.surfaces[1], this.surfaces[0]];
    gpu.beginPass('photo', after.target, CLEAR_COLOR);
    gpu.draw(this.add(), resources, {
      film: this.adding,
      sums: before.texture,
      radiance: resources.finalRadiance,
    });
    if (this.sample < this.samples - 1) return;
    gpu.beginPass('photo', this.picture.target, CLEAR_COLOR);
    gpu.draw(this.develop(plan.variant), resources, { film: this.developing, sums: after.texture });
  }

  release(): void {
    for (const { texture, target } of this.surfaces.splice(0)) {
      target.dispose();
      texture.dispose();
    }
  }
}
