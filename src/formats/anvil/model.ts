// A box of a world as a model.
import type { Vec3 } from '../../common/check.ts';
import { causeOf, damaged, fail } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { checkLimit, MAX_COLUMNS } from '../limits.ts';
import type { Build } from '../minecraft/schematics/box.ts';
import type { Compound } from '../minecraft/nbt/tags.ts';
import { BlockPalette, NO_BLOCK } from '../minecraft/states/palette.ts';
import { EVERYWHERE, ModelBuilder, READ_SHARE } from '../model/builder.ts';
import type { PackedModel } from '../model/packed.ts';
import type { BlockNames, Region } from '../types.ts';
import { biomesOf } from './chunks/biomes.ts';
import { shorten, type RegionFile } from './directory.ts';
import { levelOf, SECTION_CELLS, sectionsOf } from './chunks/sections.ts';
import type { AnvilWorld } from './world.ts';

function slotsWithin({ x, z, rows }: RegionFile, { min, max }: Region<Vec3>): number[] {
  const slots: number[] = [];
  for (let row = Math.max(0, (min[2] >> 4) - 32 * z); row <= Math.min(31, (max[2] >> 4) - 32 * z); row++) {
    for (let at = Math.max(0, (min[0] >> 4) - 32 * x); at <= Math.min(31, (max[0] >> 4) - 32 * x); at++) {
      if ((rows[row] >> at) & 1) slots.push(at + 32 * row);
    }
  }
  return slots;
}

/** Adds a chunk's blocks to a model. Returns false for one that is not finished. */
function addChunk(chunk: Compound, columnX: number, columnZ: number, { builder, palette }: Build): boolean {
  const sections = sectionsOf(chunk);
  if (!sections) return false;
  const [x0, z0] = [16 * columnX, 16 * columnZ];
  if (palette.keepsStates)
    biomesOf(levelOf(chunk))?.forEach((name, i) =>
      palette.addBiome(x0 + 4 * (i & 3), z0 + 4 * (i >> 2), name),
    );

  const { min, max } = builder.region;
  for (const section of sections) {
    const y0 = 16 * section.y;
    const cells = y0 <= max[1] && y0 + 15 >= min[1] ? section.cells(palette) : undefined;
    if (!cells || cells.uniform === NO_BLOCK) continue;
    const next = cells.all();
    for (let cell = 0; cell < SECTION_CELLS; cell++) {
      const index = next();
      if (index !== NO_BLOCK) builder.add(x0 + (cell & 15), y0 + (cell >> 8), z0 + ((cell >> 4) & 15), index);
    }
  }
  return true;
}

/** Real worlds have damaged chunks, so those get a warning and the rest is read. */
export async function readBox(
  world: AnvilWorld,
  region: Region<Vec3> | undefined,
  names: BlockNames,
  task: Task,
): Promise<PackedModel> {
  const parts: { file: RegionFile; slots: number[] }[] = [];
  let total = 0;
  for (const file of world.directory.regions) {
    const slots = slotsWithin(file, region ?? EVERYWHERE);
    if (slots.length > 0) parts.push({ file, slots });
    checkLimit(
      (total += slots.length),
      MAX_COLUMNS,
      'chunks to read at once',
      'Read it in parts, with openWorld or the region option.',
    );
  }

  const build = { builder: new ModelBuilder(region), palette: new BlockPalette(names), task };
  const damage: string[] = [];
  const note = (what: string, error: unknown): void => {
    if (build.builder.isFull || build.palette.isFull) throw error;
    damage.push(`${what} could not be read. ${causeOf(error)}`);
  };
  let [done, unfinished] = [0, 0];
  for (const { file, slots } of parts) {
    const table = await world.tableOf(file).catch((error) => note(`Region ${file.x}, ${file.z}`, error));
    if (!table) continue;
    const seen = new Set<number>();
    for (const slot of slots) {
      const [x, z] = [32 * file.x + (slot & 31), 32 * file.z + (slot >> 5)];
      try {
        if (seen.size === seen.add(table[slot] >>> 8).size) damaged('two chunks share a sector');
        const root = region ? (await world.chunkAt(x, z))! : (await world.load(file, x, z)).root;
        if (!addChunk(root, x, z, build)) unfinished++;
      } catch (error) {
        note(`Chunk ${x}, ${z}`, error);
      }
      await task.pace((READ_SHARE * ++done) / total);
    }
  }

  const notes =
    unfinished > 0
      ? [`${unfinished} of ${total} chunks were never finished by the game, and are left out.`]
      : [];
  const model = await build.palette.finish(build.builder, task, [...shorten(damage), ...notes]);
  return model.count > 0 || region
    ? model
    : fail(
        damage[0] ??
          (unfinished > 0 ? 'None of its chunks was finished by the game.' : 'It holds no blocks.'),
      );
}
