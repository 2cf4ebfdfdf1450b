// A tab that opened a save while another had it goes on with it once that one has let go.
import { isRecord, messageOf } from '../common/check.ts';
import { boxOfChunk } from '../world/box.ts';
import { UNEDITED } from '../world/edits/cells.ts';
import { checkSavedConfig } from '../world/config.ts';
import type { VoxelWorld } from '../world/world.ts';
import type { Autosave } from './autosave.ts';
import type { Game } from './host.ts';
import { tryLockSave } from './lock.ts';
import { buildWorld, restoreChunk, type ChunkRecord, type GameRecord, type WorldRecord } from './record.ts';
import { readSave, type StoredSave } from './store.ts';

function isSame(a: unknown, b: unknown): boolean {
  if (a instanceof Blob && b instanceof Blob) return a.size === b.size;
  if (Array.isArray(a) || ArrayBuffer.isView(a)) {
    const [list, other] = [a, b] as unknown[][];
    return list.length === other?.length && list.every((item, i) => isSame(item, other[i]));
  }
  if (!isRecord(a) || !isRecord(b)) return Object.is(a, b);
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}

/** What turns `before` into `after`, as a change to the store would give it. */
function changeOf(before: WorldRecord | undefined, after: WorldRecord): WorldRecord {
  const placeOf = ({ x, y, z }: ChunkRecord): string => `${x} ${y} ${z}`;
  const earlier = new Map(before?.chunks.map((chunk) => [placeOf(chunk), chunk]));
  const chunks = after.chunks.filter((chunk) => !isSame(chunk.bytes, earlier.get(placeOf(chunk))?.bytes));
  for (const chunk of after.chunks) earlier.delete(placeOf(chunk));
  for (const chunk of earlier.values()) chunks.push({ ...chunk, bytes: null });
  return { role: after.role, recipe: isSame(after.recipe, before?.recipe) ? null : after.recipe, chunks };
}

/** In place, since the program holds the world. The blocks change at once, and the terrain when it resolves. */
async function applyChange(world: VoxelWorld, { recipe, chunks }: WorldRecord): Promise<void> {
  const config = recipe && (await checkSavedConfig(recipe.config));
  if (config) world.addBlocks(config.blocks, config.tiles);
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

/** Takes the worlds and what else the other tab has changed. */
export type CatchUp = (worlds: Game['worlds'], stored: GameRecord) => void;

/** Resolves to why it cannot be done, or else to `null`. */
async function catchUp(
  save: Autosave,
  base: StoredSave | undefined,
  stored: StoredSave | null,
  onCaughtUp: CatchUp,
): Promise<string | null> {
  if (!stored) return base ? 'has been deleted or renamed in another tab' : null;
  const before = new Map(base?.worlds.map((world) => [world.role, world]));
  const changes = stored.worlds.map((world) => changeOf(before.get(world.role), world));
  const isAsItWas = changes.every(({ recipe, chunks }) => !recipe && chunks.length === 0);
  if (isAsItWas && isSame(stored.data, base?.data)) return null;

  const worlds = { ...save.game.worlds };
  const known = changes.filter(({ role }) => worlds[role]);
  for (const world of stored.worlds) worlds[world.role] ??= await buildWorld(world);
  const hasOtherSource = known.some(
    ({ role, recipe }) => recipe && !isSame(recipe.source, before.get(role)?.recipe?.source ?? null),
  );
  if (save.hasEdits || hasOtherSource) return 'has been changed in another tab';
  await Promise.all(known.map((change) => applyChange(worlds[change.role], change)));
  onCaughtUp(worlds, stored);
  return null;
}

/**
 * False while the other tab has the save. After that it is resumed, or else given up, as when both tabs have
 * changed it. `base` is what this tab read.
 */
export async function takeOver(
  save: Autosave,
  base: StoredSave | undefined,
  onCaughtUp: CatchUp,
): Promise<boolean> {
  const lock = await tryLockSave(save.name);
  if (!lock) return false;
  let obstacle: string | null;
  try {
    const stored = await readSave(save.name);
    obstacle = await catchUp(save, base, stored, onCaughtUp);
    if (obstacle === null) save.resume(lock, stored ?? {});
  } catch (error) {
    obstacle = `cannot be read again (${messageOf(error).replace(/\.$/, '')})`;
  }
  if (obstacle === null) return true;
  lock.release();
  save.giveUp(obstacle);
  return true;
}
