import program from '../../../wgsl/render/entities/skeleton.wgsl?render';
import { CLEAR_COLOR, type Gpu, type PipelineOf, type Surface, type Texture } from '../../backend/gpu.ts';
import { TABLE_WIDTH } from '../../constants.ts';
import type { Skeleton } from '../../meshing/skeleton.ts';
import { pipelineSource } from '../pipelines.ts';
import { createTable, writeTable } from './rows.ts';

/** Three rows of a bone, in this frame and in the last. */
const BONE_TEXELS = 6;

export function posePipeline(gpu: Gpu): PipelineOf<typeof program> {
  return pipelineSource(gpu, { program, colors: ['rgba32uint'] })();
}

/** The bones of all instances of a character, which the GPU works out from their frames. */
export class Poses {
  /** The most instances that one texture holds. */
  readonly capacity: number;
  private readonly own;
  private surface: Surface | null = null;
  private readonly region = { x: 0, y: 0, width: 0, height: 0 };

  constructor(
    private readonly gpu: Gpu,
    private readonly skeleton: Skeleton,
  ) {
    const { table, nodes, bones, tracks } = skeleton;
    this.capacity = Math.floor((TABLE_WIDTH * gpu.maxTextureSize) / (BONE_TEXELS * bones));
    this.own = {
      skeleton: gpu.createUniforms(program.structs.Skeleton),
      skeletonTable: writeTable(createTable(gpu, 'skeleton', table.length / 4), table),
      modelInstances: null as unknown as Texture,
    };
    this.own.skeleton.data.set('nodes', nodes);
    this.own.skeleton.data.set('bones', bones);
    this.own.skeleton.data.set('tracks', tracks);
    this.own.skeleton.upload();
  }

  get texture(): Texture {
    return this.surface!.texture;
  }

  reserve(instances: number): void {
    const { gpu, region } = this;
    const texels = Math.max(BONE_TEXELS * this.skeleton.bones * instances, 1);
    region.width = Math.min(texels, TABLE_WIDTH);
    region.height = Math.ceil(texels / TABLE_WIDTH);
    if (this.surface && this.texture.spec.width * this.texture.spec.height >= texels) return;
    this.freeSurface();
    const texture = createTable(
      gpu,
      'poses',
      Math.min(2 ** Math.ceil(Math.log2(texels)), TABLE_WIDTH * gpu.maxTextureSize),
    );
    this.surface = { texture, target: gpu.createTarget({ colors: [texture] }) };
  }

  draw(instances: Texture): void {
    const { gpu, own } = this;
    own.modelInstances = instances;
    gpu.beginPass('poses', this.surface!.target, CLEAR_COLOR);
    gpu.limitPass(this.region);
    gpu.draw(posePipeline(gpu), own);
  }

  dispose(): void {
    this.freeSurface();
    this.own.skeleton.dispose();
    this.own.skeletonTable.dispose();
  }

  private freeSurface(): void {
    this.surface?.target.dispose();
    this.surface?.texture.dispose();
  }
}
