// The numeric ids of Minecraft up to 1.12, by the names that 1.13 gave them.
import { CORNERS } from '../../../blocks/shapes/corners.ts';
import { DYES } from '../../../blocks/minecraft/families.ts';
import { legacyProperties } from './legacy-properties.ts';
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
  155: 'quartz_block|chiseled_quartz_block|quartz_pillar|quartz_pillar|quartz_pillar quartz_stairs activator_rail dropper',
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

/** What ids of their own say of a block. */
const OF_IDS: Record<number, Properties> = {
  ...Object.fromEntries([43, 125, 181, 204].map((id) => [id, { type: 'double' }])),
  ...Object.fromEntries([62, 74, 124].map((id) => [id, { lit: 'true' }])),
  75: { lit: 'false' },
  94: { powered: 'true' },
  178: { inverted: 'true' },
};
const TALL_PLANT = 175;

/** By id: 1 for what is two blocks tall, and 2 for stairs. Those need a look at their neighbours. */
export const KINDS = Uint8Array.from({ length: 4096 }, (_, id) =>
  id === TALL_PLANT || NAMES[id]?.[0].endsWith('_door') ? 1 : NAMES[id]?.[0].endsWith('_stairs') ? 2 : 0,
);

function nameOf(id: number, data: number): string {
  const [first] = NAMES[id];
  if (first.endsWith('torch') && data >= 1 && data <= 4) return first.replace('torch', 'wall_torch');
  if (first === 'skeleton_skull' && (data & 7) > 1) return 'skeleton_wall_skull';
  if (first.endsWith('mushroom_block') && (data === 10 || data === 15)) return 'mushroom_stem';
  const kindMask = /_(log|leaves)$/.test(first) ? 3 : /_(slab|sapling)$/.test(first) ? 7 : 15;
  return NAMES[id][data & kindMask] ?? first;
}

/**
 * Data that is not known falls back to the id's first block. `context` is the data of the other half of what is two blocks
 * tall, or the corner that stairs make.
 */
export function legacyState(id: number, data: number, context = 0): BlockState {
  if (!NAMES[id]) return { name: `id ${id}`, properties: {} };
  // The upper half of a plant does not say which it is.
  const name = nameOf(id, id === TALL_PLANT && data & 8 ? context : data);
  const corner = KINDS[id] === 2 && { shape: CORNERS[context] };
  return { name, properties: { ...legacyProperties(name, data, context), ...OF_IDS[id], ...corner } };
}
