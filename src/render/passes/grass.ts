// Draws blades of grass near the camera into the G-buffer.
import program from '../../../wgsl/render/faces/grass.wgsl?render';
import { KEEP, type Pipeline } from '../../backend/gpu.ts';
import type { FrameContext, Meshes, Pass } from '../context.ts';
import { pipelineSource } from '../pipelines.ts';
import { ColumnGrid, type ColumnSearch } from './column-grid.ts';
import { GRASS_BLADES, COLUMN_CELLS } from '../shader-constants.ts';
import { GBUFFER_ATTACHMENTS, GBUFFER_FORMATS } from '../gbuffer.ts';
import { PLACES } from './optional/places.ts';

/** Columns are searched from this far above the camera's band of heights to this far below it, in blocks. */
const ABOVE = 12;
const BELOW = 24;
const BAND = 8;

/** The id of the highest open block with blades, and the height of its top. */
const findGrass: ColumnSearch = (world, x, z, band, cells, at) => {
  const top = (band + 1) * BAND + ABOVE;
  const isAsGenerated = !world.supply && world.edits.column(x >> 5, z >> 5).length === 0;
  let isOpen = false;
  cells[at] = 0;
  for (
    let y = isAsGenerated ? Math.min(top, world.ground.ceiling(x, z)) : top;
    y >= band * BAND - BELOW;
    y--
  ) {
    const block = world.blockAt(x, y, z);
    if (isOpen && block.definition.blades) {
      cells[at] = block.id;
      cells[at + 1] = y + 1;
      return;
    }
    isOpen = block.shape.covers === 0 && block.fluidHeight === 0;
  }
};

const IO = PLACES.grass;

export class GrassPass implements Pass {
  readonly io = IO;
  private readonly own;
  private readonly pipeline;
  private grassGrid: ColumnGrid | null = null;
  private hasGrass = false;

  constructor(
    private readonly context: FrameContext<typeof IO>,
    { camera }: Meshes,
  ) {
    const { gpu } = context;
    this.own = {
      view: camera.uniforms,
      grassGrid: gpu.createUniforms(program.structs.GrassGrid),
      grassCells: gpu.createTexture({
        label: 'grassGrid',
        format: 'rg32uint',
        width: COLUMN_CELLS,
        height: COLUMN_CELLS,
      }),
    };
    this.pipeline = pipelineSource(gpu, { program, colors: GBUFFER_FORMATS, depth: 'write' });
  }

  get owedSince(): number {
    return this.grassGrid?.dues.owedSince ?? Infinity;
  }

  private get radius(): number {
    return Math.ceil(this.context.plan.effects.grass.distance);
  }

  pipelines(): Pipeline[] {
    return [this.pipeline()];
  }

  update(): void {
    const { scene } = this.context;
    const { world } = scene;
    const { effects } = this.context.plan;
    if (!effects.grass.on || this.grassGrid?.world !== world) this.release();
    if (!effects.grass.on) return;
    this.grassGrid ??= new ColumnGrid(world, findGrass);
    if (!this.grassGrid.update(scene, this.radius, Math.floor(scene.view.position[1] / BAND))) return;
    const { cells } = this.grassGrid;
    this.own.grassCells.write(cells);
    this.hasGrass = false;
    for (let at = 0; at < cells.length && !this.hasGrass; at += 2) this.hasGrass = cells[at] !== 0;
  }

  prepare(): void {
    if (!this.grassGrid) return;
    this.own.grassGrid.data.set('distance', this.context.plan.effects.grass.distance);
    this.own.grassGrid.data.set('side', 2 * this.radius + 1);
    this.own.grassGrid.upload();
  }

  draw(): void {
    const { gpu, resources, framebuffer } = this.context;
    if (!this.grassGrid || !this.hasGrass || this.context.scene.cut) return;
    gpu.beginPass('grass', framebuffer(GBUFFER_ATTACHMENTS), KEEP);
    gpu.draw(this.pipeline(), resources, this.own, 3 * GRASS_BLADES, (2 * this.radius + 1) ** 2);
  }

  release(): void {
    this.grassGrid?.dispose();
    this.grassGrid = null;
  }
}
