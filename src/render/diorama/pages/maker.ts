// In: a page's recipe. Out: its images and its shadow caster, in slots of the pool. The voxels are discarded.
import fillProgram from '../../../../wgsl/diorama/fill.wgsl?render';
import marchProgram from '../../../../wgsl/diorama/march.wgsl?render';
import occupyProgram from '../../../../wgsl/diorama/occupy.wgsl?render';
import { KEEP, textureBytes } from '../../../backend/gpu.ts';
import type { Gpu, PipelineOf, Target, Texture, TextureFormat } from '../../../backend/gpu.ts';
import type { Gatherer } from '../recipe/gather.ts';
import { CASTER_SHIFT, NO_SLOT, SLICES_ACROSS } from '../layout.ts';
import { MAX_MATERIALS } from '../recipe/materials.ts';
import { MAX_SHAPES } from '../recipe/shapes.ts';
import { MAX_SWATCHES } from '../recipe/swatches.ts';

export interface MakerPipelines {
  fill: PipelineOf<typeof fillProgram>;
  march: PipelineOf<typeof marchProgram>;
  occupy: PipelineOf<typeof occupyProgram>;
}

type TextureName =
  | `fine${'Cells' | 'Columns' | 'Shapes' | 'Materials' | 'Swatches' | 'Slices'}`
  | `page${'Images' | 'Casters'}`;

export function createMakerPipelines(gpu: Gpu): MakerPipelines {
  return {
    fill: gpu.createPipeline({ program: fillProgram, colors: ['r32uint'] }),
    march: gpu.createPipeline({ program: marchProgram, colors: ['rg32uint'] }),
    occupy: gpu.createPipeline({ program: occupyProgram, colors: ['rg32uint'] }),
  };
}

/** Of a page's image and its caster. */
export function slotBytes(size: number, shift: number): number {
  return 8 * ((2 * size) << shift) ** 2 + 8 * (size << Math.min(shift, CASTER_SHIFT)) ** 2;
}

export class PageMaker {
  readonly textures = {} as Record<TextureName, Texture>;
  readonly slotsAcross: number;
  readonly capacity: number;
  private readonly uniforms;
  private readonly targets: Target[];
  private swatchRevision = -1;

  /** The pool has at most `slots` slots. */
  constructor(
    private readonly gpu: Gpu,
    private readonly pipelines: MakerPipelines,
    private readonly gatherer: Gatherer,
    slots: number,
  ) {
    const { size, shift, side, across, fineness } = gatherer.recipe;
    const most = Math.min(Math.floor(gpu.maxTextureSize / (2 * side)), 255);
    const columns = (this.slotsAcross = Math.min(Math.floor(Math.sqrt(slots)), most));
    const rows = Math.min(Math.floor(slots / columns), most);
    this.capacity = columns * rows;
    const create = (label: TextureName, format: TextureFormat, width: number, height: number): Texture =>
      (this.textures[label] = gpu.createTexture({ label, format, width, height }));
    const [padded, cells] = [side + 2, size << Math.min(shift, CASTER_SHIFT)];
    create('fineCells', 'r32uint', across, across * across);
    create('fineColumns', 'rgba32uint', 2 * padded, padded);
    create('fineShapes', 'r16uint', fineness * fineness, fineness * MAX_SHAPES);
    create('fineMaterials', 'rgba32uint', MAX_MATERIALS, 2);
    create('fineSwatches', 'rgba8unorm', fineness * fineness, MAX_SWATCHES);
    this.targets = [
      create('fineSlices', 'r32uint', SLICES_ACROSS * padded, Math.ceil(padded / SLICES_ACROSS) * padded),
      create('pageImages', 'rg32uint', 2 * side * columns, 2 * side * rows),
      create('pageCasters', 'rg32uint', cells * columns, cells * rows),
    ].map((texture) => gpu.createTarget({ colors: [texture] }));
    this.uniforms = gpu.createUniforms(fillProgram.structs.DioramaPage);
    this.uniforms.data.set('shift', shift);
    this.uniforms.data.set('side', side);
    this.uniforms.data.set('pool', [columns, rows]);
  }

  /** Of the pool, and of what a page is made in. */
  get bytes(): number {
    return Object.values(this.textures).reduce((sum, { spec }) => sum + textureBytes(spec), 0);
  }

  /** Makes the page that was gathered last. Call it between frames. */
  make(solid: number, transparent: number, toward: readonly number[]): void {
    const { gpu, pipelines, textures, targets, uniforms, slotsAcross } = this;
    const { recipe, shapes, land } = this.gatherer;
    const place = (slot: number): number[] =>
      slot === NO_SLOT ? [-2, -2] : [slot % slotsAcross, Math.floor(slot / slotsAcross)];
    textures.fineCells.write(recipe.cells);
    textures.fineColumns.write(recipe.columns);
    textures.fineMaterials.write(land.materials.words);
    const { swatches } = land.materials;
    const used = { x: 0, y: 0, width: recipe.fineness ** 2, height: swatches.count };
    if (swatches.revision !== this.swatchRevision)
      textures.fineSwatches.write(swatches.mips[recipe.shift], used);
    this.swatchRevision = swatches.revision;
    if (shapes.isStale) textures.fineShapes.write(shapes.voxels);
    shapes.isStale = false;
    uniforms.data.set(
      'origin',
      recipe.origin.map((at) => at << recipe.shift),
    );
    uniforms.data.set('toward', toward);
    uniforms.data.set('top', recipe.top);
    uniforms.data.set('slots', [...place(solid), ...place(transparent)]);
    uniforms.upload();

    const resources = { ...textures, page: uniforms };
    gpu.beginFrame();
    gpu.beginPass('diorama pages', targets[0], KEEP);
    gpu.draw(pipelines.fill, resources, undefined, 6, recipe.top + 2);
    gpu.beginPass('diorama pages', targets[1], KEEP);
    gpu.draw(pipelines.march, resources, undefined, 6, transparent === NO_SLOT ? 1 : 2);
    gpu.beginPass('diorama pages', targets[2], KEEP);
    gpu.draw(pipelines.occupy, resources, undefined, 6);
    gpu.submit();
  }

  dispose(): void {
    for (const object of [...this.targets, ...Object.values(this.textures), this.uniforms]) object.dispose();
  }
}
