import type { Vec3 } from '../../src/common/check.ts';
import { decodeFile, encodeFile } from '../../src/storage/format/file.ts';
import type { Game } from '../../src/storage/host.ts';
import { buildGame } from '../../src/storage/format/record.ts';
import { recordGame } from '../../src/storage/autosave/tracker.ts';
import type { World } from '../../src/world/types.ts';
import { blocksOf } from '../world/support.ts';

export const fileOf = async (game: Game) => encodeFile(await recordGame('Test', game, {}));
export const gameOf = async (file: Blob | Uint8Array<ArrayBuffer>) =>
  buildGame(await decodeFile(new Blob([file])));

/** FNV-1a. */
function hashText(text: string) {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16);
}

/** It goes by names, since ids may change. */
export function hashBlocks(world: World, a: Vec3, b: Vec3) {
  return hashText(Array.from(blocksOf(a, b), (block) => `${world.getBlock(...block)};`).join(''));
}

/** One hash for a planned world's map, and one each for cuts through its towns, docks, roads and wilds. */
export function hashPlan(world: World) {
  const { towns, roads, shipRoutes, heightAt } = world.map!;
  const cut = ([x, y, z]: Vec3, reach: number, axis: number) => {
    const [dx, dz] = axis === 0 ? [reach, 0] : [0, reach];
    const [atX, atY, atZ] = [x, y, z].map(Math.floor);
    return hashBlocks(world, [atX - dx, atY - 4, atZ - dz], [atX + dx, atY + 22, atZ + dz]);
  };
  const wilds = Array.from({ length: 64 }, (_, i): Vec3 => {
    const [x, z] = [(i & 7) * 2000 - 7000, (i >> 3) * 2000 - 7000];
    return [x, heightAt(x, z), z];
  });
  const ways = (routes: typeof roads) => routes.map(({ from, to, points }) => [from, to, points]);
  return {
    map: hashText(
      JSON.stringify([towns.map(({ name, position }) => [name, position]), ways(roads), ways(shipRoutes)]),
    ),
    towns: hashText(
      towns.map(({ position: [x, y, z], radius }, i) => cut([x + 11, y, z + 11], radius, i & 1)).join(),
    ),
    docks: hashText(towns.map(({ dock }) => dock && cut(dock, 8, 0)).join()),
    roads: hashText(
      roads
        .flatMap(({ points }) => points.filter((_, i) => i % 16 === 8).map((at, i) => cut(at, 4, i & 1)))
        .join(),
    ),
    wilds: hashText(wilds.map((at) => cut(at, 24, 0)).join()),
  };
}
