import type { Vec3 } from '../../common/check.ts';
import { AnvilWorld, type WorldSummary } from '../anvil/world.ts';
import { readBytes, spells, type Data } from '../container/data.ts';
import { fail } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { ModelBuilder } from '../model/builder.ts';
import type { PackedModel } from '../model/packed.ts';
import type { BlockNames, Dimension, Region } from '../types.ts';
import type { Build } from './box.ts';
import { addLegacy } from './legacy.ts';
import { addLitematic } from './litematic.ts';
import { asBytes, asCompound, asList, readNbt, type Compound } from './nbt.ts';
import { BlockPalette } from './palette.ts';
import { addSponge } from './sponge.ts';
import { addStructure } from './structure.ts';

export type MinecraftReader = {
  model(
    input: { data: Data; region: Region<Vec3> | undefined; names: BlockNames },
    task: Task,
  ): Promise<PackedModel>;
  open(
    input: { data: Data; zipped: boolean; dimension: Dimension | undefined },
    task: Task,
  ): Promise<WorldSummary>;
  /** Reads from the world that was opened. */
  box(input: { region: Region<Vec3> | undefined; names: BlockNames }, task: Task): Promise<PackedModel>;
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
      : "It is a world's level.dat, which holds no blocks. Zip the world's folder and open that.",
  );
}

export function createReader(): MinecraftReader {
  let world: AnvilWorld;
  return {
    async model({ data, region, names }, task) {
      const bytes = await readBytes(data);
      if (isBedrockStructure(bytes))
        fail("It is a Bedrock Edition structure, and only Java Edition's are supported.");
      const build = { builder: new ModelBuilder(region), palette: new BlockPalette(names), task };
      await addSchematic(await readNbt(bytes), build);
      const model = await build.palette.finish(build.builder, task);
      return model.count > 0 || region ? model : fail('It holds no blocks.');
    },
    async open({ data, zipped, dimension }, task) {
      world = await (zipped ? AnvilWorld.fromZip(data, dimension, task) : AnvilWorld.fromRegion(data, task));
      return world.summary();
    },
    box: ({ region, names }, task) => world.read(region, names, task),
  };
}
