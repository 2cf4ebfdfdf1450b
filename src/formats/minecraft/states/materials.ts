// Which of our blocks a Minecraft material is, by family. The first rule that matches decides.
import { DYES } from '../../../blocks/minecraft/families.ts';

export type Rules = readonly (readonly [pattern: RegExp, block: string])[];

/** A pattern's group for any of the dyes. */
export const DYE = `(${DYES.join('|')})`;
const DARK_WOODS = 'spruce|dark_oak|mangrove|crimson|warped';
const LIGHT_WOODS = 'oak|birch|jungle|acacia|cherry|bamboo|pale_oak|petrified_oak';

/** Blocks that we have a counterpart of. `$1` is the pattern's group. */
export const MATCHES: Rules = [
  [/^(barrier|light|structure_void|moving_piston)$/, 'air'],
  [
    /^(stone|dirt|sand|gravel|clay|bedrock|cobblestone|mossy_cobblestone|glass|water|lava|fern|lantern)$/,
    '$1',
  ],
  [new RegExp(`^${DYE}_wool$`), 'wool_$1'],
  [new RegExp(`^${DYE}_concrete(?:_powder)?$`), 'concrete_$1'],
  [new RegExp(`^${DYE}_(?:glazed_)?terracotta$`), 'terracotta_$1'],
  [new RegExp(`^${DYE}_stained_glass$`), 'glass_$1'],
  [new RegExp(`^${DYE}_stained_glass_pane$`), 'glass_pane_$1'],
  [new RegExp(`^${DYE}_carpet$`), 'carpet_$1'],
  [/^glass_pane$/, 'glass_pane'],
  [/^(pale_)?moss_carpet$/, 'carpet_green'],
  [/^snow$/, 'snow_layer'],
  [/^ladder$/, 'ladder'],
  [/^nether_portal$/, 'portal'],
  [/^terracotta$/, 'terracotta_orange'],
  [/^tinted_glass$/, 'glass_gray'],

  [new RegExp(`^(${DARK_WOODS})_planks$`), 'dark_planks'],
  [new RegExp(`^(${LIGHT_WOODS})_(planks|mosaic)$`), 'planks'],
  [/^stripped_(dark_oak|mangrove|crimson|warped)_(log|wood|stem|hyphae)$/, 'dark_planks'],
  [/^stripped_.*_(log|wood|block)$/, 'planks'],
  [/^(birch|pale_oak)_(log|wood)$/, 'birch_log'],
  [new RegExp(`^(${DARK_WOODS})_(log|wood|stem|hyphae)$`), 'pine_log'],
  [new RegExp(`^(${LIGHT_WOODS})_(log|wood)$`), 'oak_log'],
  [/^spruce_leaves$/, 'pine_leaves'],
  [/^birch_leaves$/, 'birch_leaves'],
  [/^\w+_leaves$/, 'oak_leaves'],

  [/^(grass_block|moss_block)$/, 'grass'],
  [/^(coarse_dirt|rooted_dirt|podzol|farmland|dirt_path|grass_path|mud|packed_mud)$/, 'dirt'],
  [/^(?:red|suspicious)_(sand|gravel)$/, '$1'],
  [/^(snow_block|powder_snow)$/, 'snow'],
  [/^(packed_|blue_|frosted_)?ice$/, 'ice'],
  [/^(bubble_column|flowing_water)$/, 'water'],
  [/^flowing_lava$/, 'lava'],

  [/^(?:deepslate_|nether_)?(coal|iron|copper|gold)_ore$/, '$1_ore'],
  [/^(deepslate_)?redstone_ore$/, 'copper_ore'],
  [/^\w+_ore$/, 'crystal_ore'],
  [/^(\w+_)?sandstone$/, 'sandstone'],
  [/^(\w+_)?obsidian$/, 'obsidian'],
  [/^(\w+_)?(deepslate|blackstone)(_bricks?|_tiles?)?$/, 'slate'],
  [/^(\w+_)?basalt$/, 'basalt'],
  [/^(polished_)?granite$/, 'granite'],
  [/^((polished_)?diorite|calcite|end_stone(_bricks?)?|bone_block)$/, 'limestone'],
  [
    /^((polished_)?andesite|smooth_stone|infested_stone|(polished_|chiseled_)?tuff|dripstone_block)$/,
    'stone',
  ],
  [/^infested_cobblestone$/, 'cobblestone'],
  [/^(\w+_)?(stone|tuff)_bricks?$/, 'stone_bricks'],
  [/^(\w+_)?nether_bricks?$/, 'roof_tiles'],
  [/^(mud_|resin_)?bricks?$/, 'bricks'],
  [/^(\w+_)?quartz(_block|_bricks|_pillar)?$/, 'plaster'],
  [/^(netherrack|magma_block|soul_sand|soul_soil)$/, 'cinder'],

  [/^(glowstone|shroomlight|\w+_froglight)$/, 'glow_crystal'],
  [/^sea_lantern$/, 'lamp'],
  [/^(soul_lantern|jack_o_lantern)$/, 'lantern'],
  [/^(\w+_)?torch$/, 'torch'],

  [/^(grass|short_grass|tall_grass|(short|tall)_dry_grass|bush)$/, 'tall_grass'],
  [/^large_fern$/, 'fern'],
  [/^(poppy|(red|orange|pink)_tulip|rose_bush|peony|torchflower)$/, 'flower_red'],
  [/^(dandelion|sunflower|wildflowers)$/, 'flower_yellow'],
  [/^(blue_orchid|cornflower|allium|lilac)$/, 'flower_blue'],
  [/^(azure_bluet|oxeye_daisy|white_tulip|lily_of_the_valley)$/, 'flower_white'],
  [/^(red|brown)_mushroom$/, 'mushroom_$1'],
];

/** Stand-ins for blocks that we have nothing like. These are reported. */
export const STAND_INS: Rules = [
  [
    /^(kelp(_plant)?|(tall_)?seagrass|sea_pickle|(tube|brain|bubble|fire|horn)_coral(_wall)?(_fan)?)$/,
    'water',
  ],
  [
    /(button|sign|banner|_head|skull|lever|tripwire\w*|chain|candle|_rod|cobweb|_bud|_fan|lichen|vein)$/,
    'air',
  ],
  [
    /^(potted_\w+|flower_pot|vine|\w+_vines(_plant)?|cocoa|hanging_roots|spore_blossom|\w+_hanging_moss)$/,
    'air',
  ],
  [
    /^(bell|brewing_stand|pointed_dripstone|amethyst_cluster|conduit|\w*_egg|leaf_litter|pink_petals)$/,
    'air',
  ],
  [
    /^(wheat|carrots|potatoes|beetroots|sugar_cane|bamboo|nether_wart|dead_bush|\w+_(roots|sprouts|crop))$/,
    'tall_grass',
  ],
  [
    /(sapling|propagule|melon_stem|pumpkin_stem|_bush|dripleaf(_stem)?|_fungus|_plant|_flower|_rose|_coral)$/,
    'fern',
  ],
  [/bars$/, 'slate_fence'],
  [/pane$/, 'glass_pane'],
  [/^redstone_wire$/, 'carpet_red'],
  [/^(repeater|comparator)$|(stone|weighted)_pressure_plate$/, 'carpet_light_gray'],
  [/(rail|pressure_plate|carpet)$/, 'carpet_brown'],
  [/^lily_pad$/, 'carpet_green'],
  [/^daylight_detector$|_bed$/, 'planks_slab'],
  [/azalea$/, 'oak_leaves'],
  [/^(soul_)?(camp)?fire$/, 'torch'],
  [/^(beacon|\w*copper_bulb)$/, 'lamp'],
  [/portal$|^end_gateway$/, 'glass_purple'],
  [/^slime_block$/, 'glass_lime'],
  [/^honey_block$/, 'glass_orange'],
  [
    /(chest|barrel|bookshelf|_table|loom|lectern|composter|note_block|jukebox|bee_nest|beehive|scaffolding)$/,
    'planks',
  ],
  [
    /(furnace|smoker|dispenser|dropper|piston|observer|crafter|lodestone|stonecutter|grindstone)$|^dead_/,
    'cobblestone',
  ],
  [/(anvil|cauldron|hopper|spawner|netherite_block|ancient_debris)$|^sculk/, 'basalt'],
  [new RegExp(`^${DYE}_.*$`), 'wool_$1'],
  [/prismarine|(oxidized|weathered)_\w*copper|^warped_/, 'terracotta_cyan'],
  [/copper|pumpkin$|honeycomb/, 'concrete_orange'],
  [/purpur|amethyst|shulker/, 'concrete_purple'],
  [/^((raw_)?gold_block|hay_block|(wet_)?sponge|bamboo_block)$/, 'concrete_yellow'],
  [/^((raw_)?iron(_block)?|mushroom_stem|cake|target)$/, 'concrete_white'],
  [/^(redstone_block|tnt|nether_wart_block|crimson_nylium)$/, 'concrete_red'],
  [/^diamond_block$/, 'concrete_light_blue'],
  [/^lapis_block$/, 'concrete_blue'],
  [/^coal_block$/, 'concrete_black'],
  [/^(emerald_block|melon)$/, 'concrete_lime'],
  [/^(cactus|dried_kelp_block)$/, 'concrete_green'],
  [/^redstone_lamp$/, 'terracotta_brown'],
  [/_coral_block$/, 'wool_pink'],
  [/^mycelium$/, 'dirt'],
];

export function applyRules(rules: Rules, name: string): string | undefined {
  for (const [pattern, block] of rules) {
    const match = pattern.exec(name);
    if (match) return block.replace('$1', match[1]);
  }
  return undefined;
}
