// Twin of wgsl/terrain/graph/sites.wgsl and scatter.wgsl: where trees and structures stand.
import { CHUNK, ID_MASK } from '../../../constants.ts';
import type { ChunkKey } from '../../../voxel/chunk.ts';
import { terrainSeed, type TerrainTable } from '../../classic/table/table.ts';
import { trunkAt } from '../../classic/features/trees.ts';
import { hash2 } from '../../hash.ts';
import * as G from '../layout.ts';
import { scatteredPatch, type Patch } from './evaluation/patch.ts';
import type { SurfaceFinder } from './surfaces.ts';

const KEPT_TILES = 1024;

export interface Site {
  cellX: number;
  cellZ: number;
  hash: number;
  /** In voxels: the first one over the ground. */
  x: number;
  y: number;
  z: number;
  /** Where the record of its species or model starts. */
  record: number;
}

/** The cells of one column of chunks whose rolls can win. */
interface Tile {
  cells: Omit<Site, 'y' | 'record'>[];
  patch: Patch;
  bands: Map<number, Site[]>;
}

function scatterWord(table: TerrainTable, scatter: number, field: number): number {
  return table[G.G_SCATTERS + scatter * G.SCATTER_WORDS + field];
}

/** In voxels. Heights are rounded up. */
export function extentOf(table: TerrainTable, scatter: number, field: number, level: number): number {
  if (level >= scatterWord(table, scatter, G.SCATTER_LEVELS)) return 0;
  return (scatterWord(table, scatter, field) + (field === G.SCATTER_REACH ? 0 : (1 << level) - 1)) >> level;
}

/** In blocks. A structure keeps to the middle half of its cell, so small ones never meet. */
function anchorAt(scatter: number, cell: number, bits: number): number {
  return scatter === G.SCATTER_TREES ? trunkAt(cell, bits) : 32 * cell + 8 + (bits & 15);
}

export class Sites {
  private readonly tiles = new Map<string, Tile>();
  private readonly table: TerrainTable;

  constructor(private readonly finder: SurfaceFinder) {
    this.table = finder.evaluator.graph.table;
  }

  /** Those that can reach a chunk or its apron, in the order in which they are painted. */
  around(scatter: number, { level, x, y, z }: ChunkKey): Site[] {
    if (level >= scatterWord(this.table, scatter, G.SCATTER_LEVELS)) return [];
    const [reach, height, sink] = [G.SCATTER_REACH, G.SCATTER_HEIGHT, G.SCATTER_SINK].map((field) =>
      extentOf(this.table, scatter, field, level),
    );
    const [west, north, low] = [x * CHUNK - 1 - reach, z * CHUNK - 1 - reach, y * CHUNK - height];
    const [east, south, high] = [(x + 1) * CHUNK + reach, (z + 1) * CHUNK + reach, (y + 1) * CHUNK + sink];
    const reaching: Site[] = [];
    for (let tileZ = north >> 5; tileZ <= south >> 5; tileZ++) {
      for (let tileX = west >> 5; tileX <= east >> 5; tileX++) {
        const tile = this.tileAt(scatter, level, tileX, tileZ);
        for (let band = (low - 1 - G.BAND_START) >> 5; band <= (high - 1 - G.BAND_START) >> 5; band++) {
          if (!tile.bands.has(band)) tile.bands.set(band, this.find(scatter, tile, band));
          for (const site of tile.bands.get(band)!)
            if (
              site.x >= west &&
              site.x <= east &&
              site.z >= north &&
              site.z <= south &&
              site.y >= low &&
              site.y <= high
            )
              reaching.push(site);
        }
      }
    }
    return reaching.sort((a, b) => a.cellZ - b.cellZ || a.cellX - b.cellX || a.y - b.y);
  }

  private tileAt(scatter: number, level: number, tileX: number, tileZ: number): Tile {
    const { tiles, table } = this;
    const name = `${scatter},${level},${tileX},${tileZ}`;
    if (tiles.has(name)) return tiles.get(name)!;
    const side = (CHUNK << level) >> scatterWord(table, scatter, G.SCATTER_CELL_SHIFT);
    const cells = Array.from({ length: side * side }, (_, i) => {
      const [cellX, cellZ] = [tileX * side + (i % side), tileZ * side + Math.floor(i / side)];
      const hash = hash2(terrainSeed(table, 420 + 2 * scatter), cellX, cellZ);
      return {
        cellX,
        cellZ,
        hash,
        x: anchorAt(scatter, cellX, hash >> 16) >> level,
        z: anchorAt(scatter, cellZ, hash >> 20) >> level,
      };
    }).filter(({ hash }) => (hash & 0xffff) < scatterWord(table, scatter, G.SCATTER_ROLLS));
    if (tiles.size === KEPT_TILES) tiles.delete(tiles.keys().next().value!);
    const patch = scatteredPatch(
      level,
      cells.map(({ x }) => x),
      cells.map(({ z }) => z),
    );
    return tiles.set(name, { cells, patch, bands: new Map() }).get(name)!;
  }

  private find(scatter: number, { cells, patch }: Tile, band: number): Site[] {
    if (cells.length === 0) return [];
    const { evaluator } = this.finder;
    const { roots } = evaluator.graph;
    const surfaces = this.finder.find(patch, band, Math.max(G.CLEARANCE >> patch.level, 1));
    const { columns, rows, rolls, values, count } = surfaces;
    for (let i = 0; i < count; i++) rolls[i] = cells[columns[i] >> 2].hash & 0xffff;
    evaluator.findSlopes(surfaces);
    evaluator.evaluate(roots[G.ROOT_TREE + scatter]!, surfaces);
    const sites = Array.from({ length: count }, (_, i) => ({
      ...cells[columns[i] >> 2],
      y: ++rows[i],
      record: values[i],
    }));
    evaluator.evaluate(roots[G.ROOT_OPEN]!, surfaces);
    return sites.filter(({ record }, i) => record !== 0 && (values[i] & ID_MASK) === 0);
  }
}
