// What the four bits of data meant for each block, up to Minecraft 1.12.
import type { Properties } from './state.ts';

type Reader = (data: number, partner: number) => Properties;

const SIX_WAYS = ['down', 'up', 'north', 'south', 'west', 'east'];
const FROM_SOUTH = ['south', 'west', 'north', 'east'];
const AGAINST = ['east', 'west', 'south', 'north'];
const RAILS = [
  ...['north_south', 'east_west', 'ascending_east', 'ascending_west', 'ascending_north', 'ascending_south'],
  ...['south_east', 'south_west', 'north_west', 'north_east'],
];

const bit = (data: number, mask: number): string => String((data & mask) !== 0);
const half = (isTop: number): string => (isTop ? 'top' : 'bottom');
const onWall = (data: number): string => SIX_WAYS[Math.min(Math.max(data & 7, 2), 5)];

/** The lower half knows how it is turned, and the upper where its hinge is. */
const door: Reader = (data, partner) => {
  const [lower, upper] = data & 8 ? [partner, data] : [data, partner];
  const facing = ['east', 'south', 'west', 'north'][lower & 3];
  return {
    facing,
    open: bit(lower, 4),
    hinge: upper & 1 ? 'right' : 'left',
    half: data & 8 ? 'upper' : 'lower',
  };
};

const switchOn: Reader = (data) => {
  const place = data & 7;
  const isOnWall = place >= 1 && place <= 4;
  const face = isOnWall ? 'wall' : place === 0 || place === 7 ? 'ceiling' : 'floor';
  return {
    face,
    facing: isOnWall ? AGAINST[place - 1] : place % 6 === 0 ? 'west' : 'north',
    powered: bit(data, 8),
  };
};

/** Its sides are numbered like a keypad, with 10 for the stem. */
const cap: Reader = (data) => {
  const [column, row] = [(data - 1) % 3, Math.floor((data - 1) / 3)];
  const sides = {
    west: column === 0,
    east: column === 2,
    north: row === 0,
    south: row === 2,
    up: data > 0,
    down: false,
  };
  return data > 9
    ? {}
    : Object.fromEntries(Object.entries(sides).map(([side, isSkin]) => [side, String(isSkin)]));
};

/** The first that matches the block's name decides. */
const READERS: readonly (readonly [RegExp, Reader])[] = [
  [/_stairs$/, (data) => ({ facing: AGAINST[data & 3], half: half(data & 4) })],
  [/_slab$/, (data) => ({ type: half(data & 8) })],
  [/_log$|^(hay_block|bone_block|purpur_pillar)$/, (data) => ({ axis: 'yxzy'[data >> 2] })],
  [/^quartz_pillar$/, (data) => ({ axis: 'yxz'[data - 2] })],
  [/_trapdoor$/, (data) => ({ facing: SIX_WAYS[2 + (data & 3)], half: half(data & 8), open: bit(data, 4) })],
  [/_door$/, door],
  [/_gate$/, (data) => ({ facing: FROM_SOUTH[data & 3], open: bit(data, 4) })],
  [/_bed$/, (data) => ({ facing: FROM_SOUTH[data & 3], part: data & 8 ? 'head' : 'foot' })],
  [/^(ladder|furnace)$|chest$|wall_(sign|banner|skull)$/, (data) => ({ facing: onWall(data) })],
  [/^hopper$/, (data) => ({ facing: data & 6 ? onWall(data) : 'down' })],
  [/piston$/, (data) => ({ facing: SIX_WAYS[data & 7], extended: bit(data, 8) })],
  [/^piston_head$/, (data) => ({ facing: SIX_WAYS[data & 7], type: data & 8 ? 'sticky' : 'normal' })],
  [
    /^(dispenser|dropper|observer|end_rod)$|(command_block|shulker_box)$/,
    (data) => ({ facing: SIX_WAYS[data & 7] }),
  ],
  [
    /^(carved_pumpkin|jack_o_lantern|anvil|tripwire_hook)$|glazed/,
    (data) => ({ facing: FROM_SOUTH[data & 3] }),
  ],
  [/^end_portal_frame$/, (data) => ({ facing: FROM_SOUTH[data & 3], eye: bit(data, 4) })],
  [/^cocoa$/, (data) => ({ facing: FROM_SOUTH[data & 3], age: Math.min(data >> 2, 2) })],
  [/^repeater$/, (data) => ({ facing: FROM_SOUTH[data & 3], delay: (data >> 2) + 1 })],
  [
    /^comparator$/,
    (data) => ({
      facing: FROM_SOUTH[data & 3],
      mode: data & 4 ? 'subtract' : 'compare',
      powered: bit(data, 8),
    }),
  ],
  [/wall_torch$/, (data) => ({ facing: AGAINST[data - 1] })],
  [/(sign|banner)$/, (data) => ({ rotation: data })],
  [/^rail$/, (data) => ({ shape: RAILS[data] })],
  [/_rail$/, (data) => ({ shape: RAILS[Math.min(data & 7, 5)], powered: bit(data, 8) })],
  [/^lever$|_button$/, switchOn],
  // It did not keep which way it runs.
  [/^redstone_wire$/, (data) => ({ power: data, north: 'side', east: 'side', south: 'side', west: 'side' })],
  [
    /^vine$/,
    (data) => ({
      ...Object.fromEntries(FROM_SOUTH.map((side, i) => [side, bit(data, 1 << i)])),
      up: String(data === 0),
    }),
  ],
  [/^(water|lava)$/, (data) => ({ level: data })],
  [/^cauldron$/, (data) => ({ level: data & 3 })],
  [/^snow$/, (data) => ({ layers: (data & 7) + 1 })],
  [/^cake$/, (data) => ({ bites: Math.min(data, 6) })],
  [/^farmland$/, (data) => ({ moisture: data & 7 })],
  [/^(wheat|carrots|potatoes|(pumpkin|melon)_stem)$/, (data) => ({ age: data & 7 })],
  [/^(beetroots|nether_wart)$/, (data) => ({ age: data & 3 })],
  [
    /^(sunflower|lilac|tall_grass|large_fern|rose_bush|peony)$/,
    (data) => ({ half: data & 8 ? 'upper' : 'lower' }),
  ],
  [/_mushroom_block$/, cap],
  [/^nether_portal$/, (data) => ({ axis: data === 2 ? 'z' : 'x' })],
];

/** `partner` is the data of the other half of a door. */
export function legacyProperties(name: string, data: number, partner: number): Properties {
  return READERS.find(([pattern]) => pattern.test(name))?.[1](data, partner) ?? {};
}
