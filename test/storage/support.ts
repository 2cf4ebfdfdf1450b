import type { Vec3 } from '../../src/common/check.ts';
import { decodeFile, encodeFile } from '../../src/storage/file.ts';
import type { Game } from '../../src/storage/host.ts';
import { buildGame, recordGame } from '../../src/storage/record.ts';
import type { World } from '../../src/world/types.ts';
import { blocksOf } from '../world/support.ts';

export const fileOf = (game: Game) => encodeFile(recordGame('Test', game, {}));
export const gameOf = async (file: Blob | Uint8Array<ArrayBuffer>) =>
  buildGame(await decodeFile(new Blob([file])));

/** FNV-1a over the names of a box's blocks. */
export function hashBlocks(world: World, a: Vec3, b: Vec3) {
  let hash = 0x811c9dc5;
  for (const block of blocksOf(a, b)) {
    const name = `${world.getBlock(...block)};`;
    for (let i = 0; i < name.length; i++) hash = Math.imul(hash ^ name.charCodeAt(i), 0x01000193);
  }
  return (hash >>> 0).toString(16);
}
