import { CHUNK, PADDED_VOLUME } from '../../constants.ts';
import { volumeIndex, type ChunkKey, type Volume } from '../../voxel/chunk.ts';
import { NOWHERE, T_SEA_LEVEL } from '../classic/table/layout.ts';
import type { TerrainTable } from '../classic/table/table.ts';
import type { TerrainProgram } from '../program.ts';
import { GraphBounds } from './cpu/bounds.ts';
import { Cells } from './cpu/cells.ts';
import { Evaluator } from './cpu/evaluation/evaluator.ts';
import { paintStructure, paintTrees } from './cpu/furnish.ts';
import { GroundPainter } from './cpu/ground.ts';
import { MAX_SCATTERED, scatteredPatch } from './cpu/evaluation/patch.ts';
import { Sites } from './cpu/sites.ts';
import { SurfaceFinder } from './cpu/surfaces.ts';
import * as G from './layout.ts';
import { readGraph } from './steps.ts';

/** At 157 kB each. Single blocks are read from these. */
const KEPT_CHUNKS = 96;
const KEPT_CEILINGS = 4096;
/** A search for the ground passes over so many at a time where there is none. */
const SKIPPED_BANDS = 32;

/** The generator of terrain graphs. Saved worlds hold only their edits, so under version 1 its blocks must never change. */
export class GraphProgram implements TerrainProgram {
  readonly bounds: GraphBounds;
  readonly seaLevel: number;
  readonly bottom: number;
  readonly cells: Cells;
  private readonly painter: GroundPainter;
  private readonly finder: SurfaceFinder;
  private readonly sites: Sites;
  /** The longest unused first. */
  private readonly chunks = new Map<string, Volume>();
  private readonly ceilings = new Map<string, number>();
  private last = { x: NaN, y: 0, z: 0, volume: new Int32Array() as Volume };
  private lastColumn = { x: NaN, z: 0, ceiling: 0 };

  constructor(readonly table: TerrainTable) {
    const evaluator = new Evaluator(readGraph(table));
    this.cells = new Cells(evaluator);
    this.painter = new GroundPainter(evaluator, this.cells);
    this.finder = new SurfaceFinder(evaluator);
    this.sites = new Sites(this.finder);
    this.bounds = new GraphBounds(evaluator.graph, this.cells, this.sites);
    this.seaLevel = table[T_SEA_LEVEL];
    this.bottom = this.bounds.bottom;
  }

  fill(key: ChunkKey, out: Volume): Volume {
    const { table, sites } = this;
    this.painter.paint(key, out);
    paintTrees(table, key, sites.around(G.SCATTER_TREES, key), out);
    for (const site of sites.around(G.SCATTER_STRUCTURES, key)) paintStructure(table, key, site, out);
    return out;
  }

  sample(x: number, y: number, z: number): number {
    if (this.last.x !== x >> 5 || this.last.y !== y >> 5 || this.last.z !== z >> 5) {
      if (y < this.bottom || y >= this.ceiling(x, z)) return 0;
      this.enterChunk({ level: 0, x: x >> 5, y: y >> 5, z: z >> 5 });
    }
    return this.last.volume[volumeIndex(x & 31, y & 31, z & 31)];
  }

  top(x: number, z: number): number {
    return this.topsOf([x], [z], 0)[0];
  }

  /** In blocks, as a level has them, for columns of its voxels. */
  topsOf(xs: number[], zs: number[], level: number): number[] {
    const { lowest, highest } = this.bounds;
    const tops = xs.map(() => NOWHERE);
    for (let first = 0; first < xs.length && highest !== NOWHERE; first += MAX_SCATTERED) {
      const patch = scatteredPatch(
        level,
        xs.slice(first, first + MAX_SCATTERED),
        zs.slice(first, first + MAX_SCATTERED),
      );
      let missing = patch.xs.length / 4;
      for (let band = highest >> (level + 5); missing > 0 && band >= (lowest >> (level + 5)) - 1; band--) {
        const from = (band - SKIPPED_BANDS + 1) * CHUNK + G.BAND_START;
        if (!this.finder.mayFind(patch, from, SKIPPED_BANDS * CHUNK + 1)) {
          band -= SKIPPED_BANDS - 1;
          continue;
        }
        const { columns, rows, count } = this.finder.find(patch, band, 1);
        for (let i = 0; i < count; i++) {
          const at = first + (columns[i] >> 2);
          missing -= Number(tops[at] === NOWHERE);
          tops[at] = Math.max(tops[at], (rows[i] + 1) << level);
        }
      }
    }
    return tops;
  }

  ceiling(x: number, z: number): number {
    const { bounds } = this;
    if (this.lastColumn.x === x >> 5 && this.lastColumn.z === z >> 5) return this.lastColumn.ceiling;
    const around = Math.ceil(bounds.extent(G.SCATTER_REACH, 0) / CHUNK);
    let ground = NOWHERE;
    for (let dz = -around; dz <= around; dz++)
      for (let dx = -around; dx <= around; dx++)
        ground = Math.max(ground, this.groundCeiling((x >> 5) + dx, (z >> 5) + dz));
    const ceiling = ground === NOWHERE ? NOWHERE : ground + bounds.extent(G.SCATTER_HEIGHT, 0) + 1;
    this.lastColumn = { x: x >> 5, z: z >> 5, ceiling };
    return ceiling;
  }

  private groundCeiling(x: number, z: number): number {
    const { ceilings } = this;
    const name = `${x},${z}`;
    if (ceilings.size > KEPT_CEILINGS) ceilings.clear();
    if (!ceilings.has(name)) ceilings.set(name, this.bounds.ceilingOf(x, z));
    return ceilings.get(name)!;
  }

  private enterChunk(key: ChunkKey): void {
    const { chunks } = this;
    const name = `${key.x},${key.y},${key.z}`;
    let volume = chunks.get(name);
    if (!volume) {
      const [oldest] = chunks.size === KEPT_CHUNKS ? chunks : [];
      if (oldest) chunks.delete(oldest[0]);
      volume = this.fill(key, oldest?.[1] ?? new Int32Array(PADDED_VOLUME));
    }
    chunks.delete(name);
    chunks.set(name, volume);
    this.last = { x: key.x, y: key.y, z: key.z, volume };
  }
}
