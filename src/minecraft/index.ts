// The entry `voxelith/minecraft`.
import { MinecraftBlocks, plainMinecraftBlocks } from '../blocks/minecraft/block-set.ts';
import { checkList, refuse } from '../common/check.ts';
import { innerOf } from '../common/handle.ts';
import { checkData } from '../formats/jobs/data.ts';
import { runJob } from '../formats/jobs/job.ts';
import { Task } from '../formats/jobs/task.ts';
import { checkOptions } from '../formats/options.ts';
import type { FileData, JobOptions } from '../formats/types.ts';
import type { World } from '../world/types.ts';
import type { VoxelWorld } from '../world/world.ts';

export interface MinecraftOptions extends JobOptions {
  /** The game's client jar, resource packs and the jars of mods. Later ones win. With none, our own art shows. */
  packs?: readonly FileData[];
}

interface MinecraftResult {
  /** What could not be used of the packs, as plain text that names each file. A texture is decoded when it is first shown, and may add one then. */
  readonly warnings: readonly string[];
}

const MAX_PACKS = 256;

interface Loaded extends MinecraftResult {
  packs: readonly unknown[];
  blockSet: MinecraftBlocks;
}

/** Blobs cannot change, so the worlds that are given the same ones share what was read. It is kept by the first of them. */
const loaded = new WeakMap<object, Loaded>();
/** Of calls that overlap, the last wins. */
const lastCalls = new WeakMap<object, object>();

async function load(packs: (Uint8Array | Blob)[], task: Task): Promise<Loaded> {
  if (packs.length === 0) return { packs, blockSet: plainMinecraftBlocks(), warnings: [] };
  const known = loaded.get(packs[0]);
  if (known?.packs.length === packs.length && packs.every((pack, i) => pack === known.packs[i])) return known;
  const resources = await (await import('./packs.ts')).readPacks(packs, task);
  const fresh = { packs, blockSet: new MinecraftBlocks(resources), warnings: resources.warnings };
  if (!packs.some((pack) => pack instanceof Uint8Array)) loaded.set(packs[0], fresh);
  return fresh;
}

/**
 * Teaches a world every block of Minecraft Java Edition, under names such as `minecraft:oak_stairs[facing=east]`. Another
 * call replaces the packs, and the blocks that are in the world take the new look.
 */
export async function useMinecraftBlocks(
  world: World,
  options: MinecraftOptions = {},
): Promise<MinecraftResult> {
  const inner = innerOf<VoxelWorld>(world);
  if (typeof inner?.useBlockSet !== 'function') refuse('world', 'a World', world);
  const { packs: given = [] } = checkOptions(options, ['packs']);
  const packs = checkList('options.packs', given, [0, MAX_PACKS], checkData);
  const call = {};
  lastCalls.set(inner, call);
  const { blockSet, warnings } = await runJob('Cannot use the packs.', options, (job) =>
    load(packs, new Task(job)),
  );
  if (lastCalls.get(inner) === call && inner.registry.blockSet !== blockSet) inner.useBlockSet(blockSet);
  return { warnings };
}
