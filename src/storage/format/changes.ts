// A change to a world is a record with only what differs. Here they are found, joined and applied.
import { isRecord } from '../../common/check.ts';
import { boxOfChunk } from '../../world/box.ts';
import { UNEDITED } from '../../world/edits/cells.ts';
import { checkSavedConfig } from '../../world/config.ts';
import type { VoxelWorld } from '../../world/world.ts';
import { restoreChunk, type ChunkRecord, type WorldRecord } from './record.ts';

const placeOf = ({ x, y, z }: ChunkRecord): string => `${x} ${y} ${z}`;

export function isSame(a: unknown, b: unknown): boolean {
  if (a instanceof Blob && b instanceof Blob) return a.size === b.size;
  if (Array.isArray(a) || ArrayBuffer.isView(a)) {
    const [list, other] = [a, b] as unknown[][];
    return list.length === other?.length && list.every((item, i) => isSame(item, other[i]));
  }
  if (!isRecord(a) || !isRecord(b)) return Object.is(a, b);
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}

/** What turns `before` into `after`, as a change to the store would give it. */
export function changeOf(before: WorldRecord | undefined, after: WorldRecord): WorldRecord {
  const earlier = new Map(before?.chunks.map((chunk) => [placeOf(chunk), chunk]));
  const chunks = after.chunks.filter((chunk) => !isSame(chunk.bytes, earlier.get(placeOf(chunk))?.bytes));
  for (const chunk of after.chunks) earlier.delete(placeOf(chunk));
  for (const chunk of earlier.values()) chunks.push({ ...chunk, bytes: null });
  return { role: after.role, recipe: isSame(after.recipe, before?.recipe) ? null : after.recipe, chunks };
}

/** In place, since the program holds the world. The blocks change at once, and the terrain when it resolves. */
export async function applyChange(world: VoxelWorld, { recipe, chunks }: WorldRecord): Promise<void> {
  const config = recipe && (await checkSavedConfig(recipe.config));
  if (config) world.addBlocks(config.blocks, config.tiles);
  if (recipe?.biomes) world.biomes.restore(recipe.biomes);
  const { edits, time } = world;
  for (const record of chunks) {
    const chunk = edits.chunkFor(record.x, record.y, record.z);
    edits.fill(boxOfChunk({ ...record, level: 0 }), UNEDITED);
    for (const cell of edits.data.get(chunk)?.keys() ?? []) edits.setData(chunk, cell, null);
    for (const [x, y, z] of time.ticks.save(chunk)) time.ticks.schedule([x, y, z], null);
    if (record.bytes) restoreChunk(world, record);
  }
  if (config) await world.setConfig(config);
}

/** Lays changes to worlds over earlier ones. */
export function mergeWorlds(earlier: readonly WorldRecord[], later: readonly WorldRecord[]): WorldRecord[] {
  const merged = new Map(earlier.map((world) => [world.role, world]));
  for (const { role, recipe, chunks } of later) {
    const under = merged.get(role);
    const all = [...(under?.chunks ?? []), ...chunks];
    const byPlace = new Map(all.map((chunk) => [placeOf(chunk), chunk]));
    merged.set(role, { role, recipe: recipe ?? under?.recipe ?? null, chunks: [...byPlace.values()] });
  }
  return [...merged.values()];
}
