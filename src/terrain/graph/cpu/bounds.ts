import { CHUNK, ID_MASK, LAYER_SHIFT, LAYER_TRANSPARENT, OPAQUE, SHAPED } from '../../../constants.ts';
import type { ChunkKey } from '../../../voxel/chunk.ts';
import { NOWHERE } from '../../classic/table/layout.ts';
import type { TerrainBounds } from '../../program.ts';
import * as G from '../layout.ts';
import { stageOf, voxelStage, type CompiledGraph, type Stage } from '../steps.ts';
import { middleOf } from './evaluation/arithmetic.ts';
import { Boxes } from './evaluation/boxes.ts';
import { LAYER_CELLS, SURVEYED_LAYERS as LAYERS, type Cells } from './cells.ts';
import { extentOf, type Sites } from './sites.ts';

/** What a box holds throughout, unless it is the voxel of its open space. */
const [SOLID, MIXED] = [-1, -2];
/** All heights are cut into slabs of this many blocks. The first and the last stand for all beyond them. */
const SLAB = 16;
const SLABS = (2 * G.GRAPH_MAX_Y) / SLAB + 2;
const SCATTERS = [G.SCATTER_TREES, G.SCATTER_STRUCTURES];

const slabOf = (y: number): number =>
  Math.min(Math.max(Math.floor((y + G.GRAPH_MAX_Y) / SLAB) + 1, 0), SLABS - 1);
const bottomOf = (slab: number): number => (slab - 1) * SLAB - G.GRAPH_MAX_Y;

function hasNoInnerFaces(voxel: number): boolean {
  return (
    voxel === 0 ||
    (voxel & OPAQUE) !== 0 ||
    (!(voxel & SHAPED) && ((voxel >> LAYER_SHIFT) & 3) === LAYER_TRANSPARENT)
  );
}

export class GraphBounds implements TerrainBounds {
  readonly lowest: number;
  readonly highest: number;
  /** In blocks: there is only air below. */
  readonly bottom: number;
  private readonly stage: Stage;
  /** By level: what each slab holds, anywhere in the world. */
  private readonly slabs: Int32Array[] = [];

  constructor(
    private readonly graph: CompiledGraph,
    private readonly cells: Cells,
    private readonly sites: Sites,
  ) {
    this.stage = voxelStage([G.ROOT_DENSITY, G.ROOT_FILL].map((root) => graph.roots[root]!.results[0]));
    const slabs = this.slabsOf(0);
    const last = slabs.findLastIndex((content) => content !== 0);
    const first = slabs.findIndex((content) => content !== slabs[0] || content === MIXED);
    this.highest = last < 0 ? NOWHERE : bottomOf(last + 1) + this.extent(G.SCATTER_HEIGHT, 0) + 1;
    this.lowest = last < 0 ? NOWHERE : bottomOf(first) - this.extent(G.SCATTER_SINK, 0);
    this.bottom = slabs[0] === 0 ? this.lowest : NOWHERE;
  }

  /** A coarse level can miss a thin layer that a finer one shows. */
  mayHaveFacesBetween(from: number, to: number, level: number): boolean {
    const below = Math.max(this.extent(G.SCATTER_HEIGHT, level), G.MAX_CANOPY) + 2;
    const above = Math.max(this.extent(G.SCATTER_SINK, level) + 2, 4 * LAYERS - 4 - CHUNK);
    const slabs = this.slabsOf(level).subarray(
      slabOf(from - (below << level)),
      slabOf(to + (above << level)) + 1,
    );
    return (
      !this.isPlain(slabs[0]) ||
      slabs.some((content) => content !== slabs[0]) ||
      (level > 0 && this.mayHaveFacesBetween(from, to, level - 1))
    );
  }

  /** Solid ground next to a finer level's cave has to close it with its walls. */
  mayHaveFaces(key: ChunkKey): boolean {
    const content = this.survey(key);
    if (!this.isPlain(content) || SCATTERS.some((scatter) => this.sites.around(scatter, key).length > 0))
      return true;
    const childAt = (i: number): ChunkKey => ({
      level: key.level - 1,
      x: 2 * key.x + (i >> 2),
      y: 2 * key.y + (i & 1),
      z: 2 * key.z + ((i >> 1) & 1),
    });
    return (
      content === SOLID &&
      this.isSimpler(key.level) &&
      [0, 1, 2, 3, 4, 5, 6, 7].some((i) => this.survey(childAt(i)) !== SOLID)
    );
  }

  private isSimpler(level: number): boolean {
    return ((this.graph.table[G.G_SIMPLER_LEVELS] >> level) & 1) === 1;
  }

  private survey(key: ChunkKey): number {
    const { cells, stage } = this;
    cells.enter(key, key.y * CHUNK - 4, LAYERS);
    cells.runLoosely(stage);
    let content = this.contentOf(cells.boxes, 0, LAYER_CELLS);
    if (content === MIXED) {
      cells.run(stage);
      content = this.contentOf(cells.boxes, 0, LAYER_CELLS * (LAYERS - 1));
      if (content === SOLID) content = this.contentOf(cells.boxes, 0, LAYER_CELLS * LAYERS);
    }
    return content;
  }

  /** In blocks: a column of chunks is air from here up, but for what stands on its neighbours' ground. */
  ceilingOf(x: number, z: number): number {
    const search = (low: number, high: number): number => {
      this.cells.enter({ level: 0, x, y: 0, z }, 4 * low, high - low);
      this.cells.runLoosely(this.stage);
      const content = this.contentOf(this.cells.boxes, 0, LAYER_CELLS);
      if (content === 0) return NOWHERE;
      if (content !== MIXED || high - low === 1) return 4 * high;
      const upper = search((low + high) >> 1, high);
      return upper === NOWHERE ? search(low, (low + high) >> 1) : upper;
    };
    return this.highest === NOWHERE ? NOWHERE : search((this.lowest >> 2) - 1, (this.highest >> 2) + 1);
  }

  /** The most of any scatter, in voxels. */
  extent(field: number, level: number): number {
    return Math.max(...SCATTERS.map((scatter) => extentOf(this.graph.table, scatter, field, level)));
  }

  private isPlain(content: number): boolean {
    return content === SOLID
      ? this.graph.table[G.G_IS_OPAQUE] === 1
      : content !== MIXED && hasNoInnerFaces(content);
  }

  private contentOf(boxes: Boxes, first: number, count: number): number {
    const [density, fill] = this.stage.results.map((step) => boxes.of(step));
    const isSolid = density[2 * first] > 0;
    for (let i = 2 * first; i < 2 * (first + count); i++)
      if (isSolid ? density[i] <= 0 : density[i] > 0 || fill[i] !== fill[2 * first]) return MIXED;
    return isSolid ? SOLID : fill[2 * first] & ID_MASK && fill[2 * first];
  }

  private slabsOf(level: number): Int32Array {
    if (this.slabs[level]) return this.slabs[level];
    const boxes = new Boxes(this.graph, SLABS);
    const heightOf = (y: number): number => middleOf(y >> level, level, G.GRAPH_MAX_Y);
    boxes.run(stageOf(this.stage.results), level, SLABS, ({ op }, out) => {
      for (let i = 0; op === 'Y' && i < 2 * SLABS; i++)
        out[i] = heightOf(bottomOf(i >> 1) + (i & 1) * (SLAB - 1));
      return op === 'Y';
    });
    return (this.slabs[level] = new Int32Array(SLABS).map((_, slab) => this.contentOf(boxes, slab, 1)));
  }
}
