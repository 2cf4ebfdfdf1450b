// The numeric ids of Minecraft up to 1.12, by the names that 1.13 gave them.
import { DYES } from './dyes.ts';
import type { BlockState, Properties } from './state.ts';

const WOODS = ['oak', 'spruce', 'birch', 'jungle', 'acacia', 'dark_oak'];
const STONE_SLABS = 'stone|sandstone|petrified_oak|cobblestone|brick|stone_brick|nether_brick|quartz';

function each(prefixes: readonly string[] | string, suffix: string): string {
  return (typeof prefixes === 'string' ? prefixes.split('|') : prefixes)
    .map((prefix) => `${prefix}_${suffix}`)
    .join('|');
}

/** Each row starts at the id of its key. Where data picks the block, its names are joined by `|`. */
const ROWS: Record<number, string> = {
  0: 'air stone|granite|polished_granite|diorite|polished_diorite|andesite|polished_andesite grass_block',
  3: `dirt|coarse_dirt|podzol cobblestone ${each(WOODS, 'planks')} ${each(WOODS, 'sapling')} bedrock water water`,
  10: 'lava lava sand|red_sand gravel gold_ore iron_ore coal_ore',
  17: `${each(WOODS.slice(0, 4), 'log')} ${each(WOODS.slice(0, 4), 'leaves')} sponge|wet_sponge glass lapis_ore`,
  22: 'lapis_block dispenser sandstone|chiseled_sandstone|cut_sandstone note_block red_bed powered_rail',
  28: 'detector_rail sticky_piston cobweb dead_bush|grass|fern dead_bush piston piston_head',
  35: `${each(DYES, 'wool')} moving_piston dandelion`,
  38: `poppy|blue_orchid|allium|azure_bluet|${each('red|orange|white|pink', 'tulip')}|oxeye_daisy`,
  39: `brown_mushroom red_mushroom gold_block iron_block ${each(STONE_SLABS, 'slab')} ${each(STONE_SLABS, 'slab')}`,
  45: 'bricks tnt bookshelf mossy_cobblestone obsidian torch fire spawner oak_stairs chest redstone_wire',
  56: 'diamond_ore diamond_block crafting_table wheat farmland furnace furnace sign oak_door ladder rail',
  67: 'cobblestone_stairs wall_sign lever stone_pressure_plate iron_door oak_pressure_plate redstone_ore',
  74: 'redstone_ore redstone_torch redstone_torch stone_button snow ice snow_block cactus clay sugar_cane',
  84: 'jukebox oak_fence carved_pumpkin netherrack soul_sand glowstone nether_portal jack_o_lantern cake',
  93: `repeater repeater ${each(DYES, 'stained_glass')} oak_trapdoor`,
  97: 'infested_stone|infested_cobblestone|infested_stone_bricks',
  98: `stone_bricks|${each('mossy|cracked|chiseled', 'stone_bricks')} brown_mushroom_block red_mushroom_block`,
  101: 'iron_bars glass_pane melon pumpkin_stem melon_stem vine oak_fence_gate brick_stairs stone_brick_stairs',
  110: 'mycelium lily_pad nether_bricks nether_brick_fence nether_brick_stairs nether_wart enchanting_table',
  117: 'brewing_stand cauldron end_portal end_portal_frame end_stone dragon_egg redstone_lamp redstone_lamp',
  125: `${each(WOODS, 'slab')} ${each(WOODS, 'slab')} cocoa sandstone_stairs emerald_ore ender_chest`,
  131: 'tripwire_hook tripwire emerald_block spruce_stairs birch_stairs jungle_stairs command_block beacon',
  139: 'cobblestone_wall|mossy_cobblestone_wall flower_pot carrots potatoes oak_button skeleton_skull anvil',
  146: 'trapped_chest light_weighted_pressure_plate heavy_weighted_pressure_plate comparator comparator',
  151: 'daylight_detector redstone_block nether_quartz_ore hopper',
  155: 'quartz_block|chiseled_quartz_block|quartz_pillar quartz_stairs activator_rail dropper',
  159: `${each(DYES, 'terracotta')} ${each(DYES, 'stained_glass_pane')} ${each(WOODS.slice(4), 'leaves')}`,
  162: `${each(WOODS.slice(4), 'log')} acacia_stairs dark_oak_stairs slime_block barrier iron_trapdoor`,
  168: `prismarine|prismarine_bricks|dark_prismarine sea_lantern hay_block ${each(DYES, 'carpet')} terracotta`,
  173: 'coal_block packed_ice sunflower|lilac|tall_grass|large_fern|rose_bush|peony white_banner',
  177: 'white_wall_banner daylight_detector red_sandstone|chiseled_red_sandstone|cut_red_sandstone',
  180: 'red_sandstone_stairs red_sandstone_slab red_sandstone_slab',
  183: 'spruce_fence_gate birch_fence_gate jungle_fence_gate dark_oak_fence_gate acacia_fence_gate',
  188: 'spruce_fence birch_fence jungle_fence dark_oak_fence acacia_fence',
  193: 'spruce_door birch_door jungle_door acacia_door dark_oak_door end_rod chorus_plant chorus_flower',
  201: 'purpur_block purpur_pillar purpur_stairs purpur_slab purpur_slab end_stone_bricks beetroots grass_path',
  209: 'end_gateway repeating_command_block chain_command_block frosted_ice magma_block nether_wart_block',
  215: 'red_nether_bricks bone_block structure_void observer',
  219: DYES.map((dye) => `${dye}_shulker_box`).join(' '),
  235: DYES.map((dye) => `${dye}_glazed_terracotta`).join(' '),
  251: `${each(DYES, 'concrete')} ${each(DYES, 'concrete_powder')}`,
  255: 'structure_block',
};

const NAMES: string[][] = [];
for (const [first, row] of Object.entries(ROWS)) {
  row.split(' ').forEach((names, i) => (NAMES[Number(first) + i] = names.split('|')));
}

const DOUBLE_SLABS = [43, 125, 181, 204];
const LIT_LAMP = 124;
const WALL_FACINGS = ['north', 'south', 'west', 'east'];
/** Doors and tall plants. */
const TWO_TALL = new Set([64, 71, 175, 193, 194, 195, 196, 197]);

/** Such a block does not say how it is turned, or which plant it is: the data of the one below does. */
export function isUpperHalf(id: number, data: number): boolean {
  return data >= 8 && TWO_TALL.has(id);
}

function propertiesOf(id: number, name: string, data: number): Properties {
  const half = (isTop: number): string => (isTop ? 'top' : 'bottom');
  if (name.endsWith('_stairs'))
    return { facing: ['east', 'west', 'south', 'north'][data & 3], half: half(data & 4) };
  if (name.endsWith('_slab')) return { type: DOUBLE_SLABS.includes(id) ? 'double' : half(data & 8) };
  if (name.endsWith('_log')) return { axis: 'yxzy'[data >> 2] };
  const open = String((data & 4) > 0);
  if (name.endsWith('_trapdoor')) return { facing: WALL_FACINGS[data & 3], half: half(data & 8), open };
  if (name.endsWith('_door')) return { facing: ['east', 'south', 'west', 'north'][data & 3], open };
  if (name === 'ladder') return { facing: WALL_FACINGS[data - 2] };
  if (name === 'nether_portal') return { axis: data === 2 ? 'z' : 'x' };
  return id === LIT_LAMP ? { lit: 'true' } : {};
}

/** Data that is not known falls back to the id's first block. */
export function legacyState(id: number, data: number): BlockState {
  const names = NAMES[id];
  if (!names) return { name: `id ${id}`, properties: {} };
  const [first] = names;
  if (first.endsWith('torch') && data >= 1 && data <= 4) {
    return {
      name: first.replace('torch', 'wall_torch'),
      properties: { facing: ['east', 'west', 'south', 'north'][data - 1] },
    };
  }
  const kindMask = /_(log|leaves)$/.test(first) ? 3 : /_(slab|sapling)$/.test(first) ? 7 : 15;
  const name = names[data & kindMask] ?? first;
  return { name, properties: propertiesOf(id, name, data) };
}
