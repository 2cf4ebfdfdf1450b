// Reads the chunks of a chunk source that are near the camera.
import type { ChunkKey } from '../../../voxel/chunk.ts';
import type { PaletteEntry } from '../../../world/model.ts';
import { causeOf } from '../../errors.ts';
import type { Task } from '../../jobs/task.ts';
import type { Compound } from '../../minecraft/nbt/tags.ts';
import { biomesOf } from '../chunks/biomes.ts';
import type { Bulks } from './bulk.ts';
import { Cube } from './cube.ts';
import { levelOf, sectionsOf } from '../chunks/sections.ts';
import type { AnvilWorld } from '../world.ts';

const MAX_WARNINGS = 1000;

export interface CubeData {
  palette: PaletteEntry[];
  blocks: Uint16Array;
  /** The low corner of each square of 4 × 4 columns, from the chunk's own. */
  biomes: [x: number, z: number, name: string][];
  /** Those that have not been given before. */
  warnings: string[];
}

export class CubeReader {
  private readonly warned = new Set<string>();

  constructor(
    private readonly world: AnvilWorld,
    private readonly bulks: Bulks,
  ) {}

  /** Of level 0 or 1. A chunk of the file that is damaged is air. */
  async read({ level, x, y, z }: ChunkKey, task: Task): Promise<CubeData> {
    const { palette } = this.bulks;
    const side = 2 << level;
    const places = Array.from({ length: side * side }, (_, i) => [
      x * side + (i % side),
      z * side + Math.floor(i / side),
    ]);
    const chunks = await Promise.allSettled(places.map(([u, w]) => this.world.chunkAt(u, w)));
    await task.pace(0);
    const cube = new Cube(level, this.bulks);
    const biomes: CubeData['biomes'] = [];
    const warnings: (string | undefined)[] = [];
    const add = (root: Compound, u: number, w: number): void => {
      const sections = sectionsOf(root);
      if (!sections) warnings.push('Some chunks were never finished by the game, and are left out.');
      for (const section of sections ?? []) {
        const cells = Math.floor(section.y / side) === y ? section.cells(palette) : undefined;
        if (cells) cube.add(u, section.y, w, cells);
      }
      // Biomes are those of the surface, so what has no block needs none.
      if (!sections || !palette.keepsStates || cube.used.length === 1) return;
      const [west, north] = [16 * (u - x * side), 16 * (w - z * side)];
      biomesOf(levelOf(root))?.forEach((name, i) =>
        biomes.push([west + 4 * (i & 3), north + 4 * (i >> 2), name]),
      );
    };
    chunks.forEach((chunk, i) => {
      const [u, w] = places[i];
      try {
        if (chunk.status === 'rejected') throw chunk.reason;
        if (chunk.value) add(chunk.value, u, w);
      } catch (error) {
        warnings.push(`Chunk ${u}, ${w} could not be read. ${causeOf(error)}`);
      }
    });
    warnings.push(...cube.used.map((index) => palette.lossAt(index)));
    return {
      palette: cube.used.map((index) => palette.entryAt(index)),
      blocks: cube.blocks,
      biomes,
      warnings: warnings.filter((warning): warning is string => this.isNew(warning)),
    };
  }

  private isNew(warning: string | undefined): boolean {
    const { warned } = this;
    return warning !== undefined && warned.size < MAX_WARNINGS && warned.size < warned.add(warning).size;
  }
}
