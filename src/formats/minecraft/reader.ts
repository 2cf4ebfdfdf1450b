import type { Vec3 } from '../../common/check.ts';
import type { ChunkKey } from '../../voxel/chunk.ts';
import { Bulks } from '../anvil/source/bulk.ts';
import { CubeReader, type CubeData } from '../anvil/source/cubes.ts';
import { openRegion, openZip } from '../anvil/directory.ts';
import { readBox } from '../anvil/model.ts';
import { summaryOf, type WorldSummary } from '../anvil/summary.ts';
import { AnvilWorld } from '../anvil/world.ts';
import { readBytes, spells, type Data } from '../container/data.ts';
import { openEntry, type ZipEntry } from '../container/zip.ts';
import { causeOf, fail } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { ModelBuilder } from '../model/builder.ts';
import type { PackedModel } from '../model/packed.ts';
import { surveyRegion } from '../overview/survey.ts';
import { COLUMN_WORDS, type Tile } from '../overview/tile.ts';
import type { BlockNames, Dimension, Region } from '../types.ts';
import { addBedrock } from './schematics/bedrock.ts';
import type { Build } from './schematics/box.ts';
import { addLegacy } from './schematics/mcedit.ts';
import { addLitematic } from './schematics/litematic.ts';
import { asBytes, asCompound, asList, type Compound } from './nbt/tags.ts';
import { BlockPalette } from './states/palette.ts';
import { readNbt } from './nbt/read.ts';
import { addSponge } from './schematics/sponge.ts';
import { addStructure } from './schematics/structure.ts';

export type MinecraftReader = {
  model(
    input: { data: Data; region: Region<Vec3> | undefined; names: BlockNames },
    task: Task,
  ): Promise<PackedModel>;
  open(
    input: { data: Data; zipped: boolean; dimension: Dimension | undefined; findsHeights?: boolean },
    task: Task,
  ): Promise<WorldSummary>;
  /** Reads from the world that was opened. */
  box(input: { region: Region<Vec3> | undefined; names: BlockNames }, task: Task): Promise<PackedModel>;
  /** The same, as a chunk of a chunk source. */
  cube(input: { key: ChunkKey; names: BlockNames }, task: Task): Promise<CubeData>;
  /** It needs no world to be open. */
  survey(
    input: { file: Blob; entry: ZipEntry | null; stride: number; names: BlockNames },
    task: Task,
  ): Promise<Tile>;
};

/** Bedrock's NBT is little-endian, so the length of the first tag's name has its low byte first. */
function isBedrockStructure(bytes: Uint8Array): boolean {
  return spells(bytes, '\x0a\0\0') && bytes[4] > 0 && bytes[5] === 0 && bytes[6] > 32;
}

function addSchematic(file: Compound, build: Build): Promise<void> {
  const root = asCompound(file.Schematic) ?? file;
  if (asCompound(root.Regions)) return addLitematic(root, build);
  if (asList(root.blocks)) return addStructure(root, build);
  if (asBytes(root.Blocks) || root.Materials) return addLegacy(root, build);
  if (root.Width !== undefined) return addSponge(root, build);
  return fail(
    asCompound(root.Data)?.LevelName === undefined
      ? 'It is an NBT file, but no schematic or structure.'
      : "It is a world's level.dat, which holds no blocks. Open the world's whole folder.",
  );
}

export function createReader(): MinecraftReader {
  let world: AnvilWorld;
  let cubes: CubeReader | undefined;
  let bulks: Bulks | undefined;
  const bulksOf = (names: BlockNames): Bulks => (bulks ??= new Bulks(new BlockPalette(names)));
  return {
    async model({ data, region, names }, task) {
      const bytes = await readBytes(data);
      const build = { builder: new ModelBuilder(region), palette: new BlockPalette(names), task };
      if (isBedrockStructure(bytes)) await addBedrock(await readNbt(bytes, 'little'), build);
      else await addSchematic(await readNbt(bytes), build);
      const model = await build.palette.finish(build.builder, task);
      return model.count > 0 || region ? model : fail('It holds no blocks.');
    },
    async open({ data, zipped, dimension, findsHeights = false }, task) {
      world = new AnvilWorld(await (zipped ? openZip(data, dimension, task) : openRegion(data, task)));
      return summaryOf(world.directory, findsHeights, task);
    },
    box: ({ region, names }, task) => readBox(world, region, names, task),
    cube: ({ key, names }, task) => (cubes ??= new CubeReader(world, bulksOf(names))).read(key, task),
    async survey({ file, entry, stride, names }, task) {
      try {
        return await surveyRegion(
          entry ? await openEntry(file, entry, task) : file,
          stride,
          bulksOf(names),
          task,
        );
      } catch (error) {
        if (task.cancelled || !/^It is (damaged|cut short)/.test(causeOf(error))) throw error;
        return { side: 1, columns: new Int16Array(COLUMN_WORDS), palette: [] };
      }
    },
  };
}
