// What a save keeps of the player. docs/games/saves.md has the fields.
import { bareName } from '../blocks/names.ts';
import { checkList, checkNumber, checkRecord, checkVec3, leniently, type Vec3 } from '../common/check.ts';
import { MAX_COORDINATE } from '../constants.ts';
import type { Game } from '../storage/host.ts';
import type { VoxelWorld } from '../world/world.ts';
import type { Play } from '../game/play.ts';
import { FIRST_HOTBAR } from '../game/player.ts';
import { MAX_LINKS, Portals, type End, type Link } from '../game/portals/portals.ts';
import type { Brush } from '../game/types.ts';

export function captureGame({ player, travel, host, controls, isEmbodied }: Play): Game {
  const { home, far, links } = travel.portals;
  const { world, pose } = host.scene;
  return {
    worlds: far ? { home, portal: far } : { home },
    state: {
      world: world === far ? 'portal' : 'home',
      position: player.position,
      yaw: pose.yaw,
      pitch: pose.pitch,
      controls: isEmbodied ? controls : null,
      spawn: player.chosenSpawn,
      hotbar: player.hotbar,
      selected: player.selected,
      brush: player.brush,
      portals: [...links],
    },
  };
}

function checkEnd(name: string, value: unknown): End {
  const { cell, side } = checkRecord(name, value, ['cell', 'side']);
  const [x, y, z] = checkVec3(name, cell, MAX_COORDINATE).map(Math.floor);
  return { cell: [x, y, z], side: side === -1 ? -1 : 1 };
}

function checkLink(name: string, value: unknown): Link {
  return checkList(name, value, [2, 2], checkEnd) as Link;
}

/** Puts the player where a new game begins: on foot at the spawn, or else at the world's first view. */
export function begin({ host, player, avatar, controls }: Play): void {
  const { world, pose } = host.scene;
  const { position, target } = world.ground.firstView();
  pose.position.set(position);
  pose.lookAt(...target);
  host.centre.set(target);
  avatar.bringBodyToCamera();
  if (controls !== 'walk') return;
  player.position = player.spawn;
  pose.turnTo(pose.yaw, 0);
}

/** What a game begins with, if it takes nothing from the last one. */
export const FIRST_TOOLS = { hotbar: FIRST_HOTBAR, selected: 0, brush: { shape: 'box', radius: 0 } };

/** A slot that holds another world's own block gets its first block back, and the others stay. */
function knownIn({ registry }: VoxelWorld, hotbar: readonly unknown[]): (string | null)[] {
  return hotbar.map((name, slot) => {
    if (name === null) return null;
    const isKnown =
      typeof name === 'string' &&
      (name[0] === '#' || registry.has(bareName(name)) || (registry.blockSet !== null && name.includes(':')));
    return isKnown ? name : FIRST_HOTBAR[slot];
  });
}

export function restoreGame(play: Play, { worlds, state }: Game): void {
  const { player, travel, host } = play;
  const portals = new Portals(worlds.home, worlds.portal ?? null);
  leniently(() => portals.links.push(...checkList('portals', state.portals, [0, MAX_LINKS], checkLink)));
  travel.beginGame(portals, null);
  host.showWorld((state.world === 'portal' ? portals.far : null) ?? portals.home);
  if (play.isEmbodied && (state.controls === 'walk' || (state.controls === 'fly' && player.creative)))
    play.setControls(state.controls);

  begin(play);
  leniently(() => (player.spawn = state.spawn as Vec3));
  leniently(() => {
    player.position = state.position as Vec3;
    const { pose } = host.scene;
    pose.turnTo(checkNumber('yaw', state.yaw, -1e9, 1e9), checkNumber('pitch', state.pitch, -2, 2));
    host.centre.set(pose.position.map((at, axis) => at + 32 * pose.forward[axis]));
  });
  leniently(
    () =>
      (player.hotbar = knownIn(host.scene.world, Array.isArray(state.hotbar) ? state.hotbar : player.hotbar)),
  );
  leniently(() => (player.selected = state.selected as number));
  leniently(() => (player.brush = state.brush as Brush));
}
