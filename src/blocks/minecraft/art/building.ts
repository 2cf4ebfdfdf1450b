// Recipes for ground, stone, wood, metal and dyed blocks. Keys are the names of the game's textures, so that a pack's can
// take their place, and those that begin with `own_` are of no pack. draw.ts has the notation, and `$` is the
// built-in tile of the same name.
import { BUILTIN_BLOCKS } from '../../builtin.ts';
import { CORALS, DYES, PATINAS } from '../families.ts';

export type Recipes = Record<string, string>;

const DEEPSLATE = 'slate#505055';
const NETHERRACK = 'cinder#6e3230';

const GROUND: Recipes = {
  stone: 'stone#7f7f80',
  '{cobblestone,mossy_cobblestone,stone_bricks,bricks,bedrock,gravel,clay,sand,dirt,snow,obsidian}': '$',
  granite: 'granite#976a58',
  diorite: 'granite#c4c4c2',
  andesite: 'granite#88898a',
  polished_granite: 'bevel#9c6d5a',
  polished_diorite: 'bevel#c8c8c6',
  polished_andesite: 'bevel#858887',
  smooth_stone: 'box#a0a0a0 rim#808080',
  smooth_stone_slab_side: 'box#a0a0a0 rim:0,0,16,8#808080 rim:0,8,16,8#808080',
  mossy_stone_bricks: 'stone_bricks patches:25#66783c',
  cracked_stone_bricks: 'stone_bricks cracks#444',
  chiseled_stone_bricks: 'squares#7c7c7c',
  deepslate: DEEPSLATE,
  deepslate_top: 'stone#57575b',
  cobbled_deepslate: 'cobblestone#4e4e52',
  polished_deepslate: 'bevel#4a4a4c',
  deepslate_bricks: 'stone_bricks#48484a',
  cracked_deepslate_bricks: 'stone_bricks#444446 cracks#222',
  deepslate_tiles: 'bevel:4#39393b',
  cracked_deepslate_tiles: 'bevel:4#363638 cracks#1a1a1a',
  chiseled_deepslate: 'squares#3a3a3c',
  'reinforced_deepslate_{side,top,bottom}': 'bevel#484c4c rim#b9b9a0 rim:4,4,8,8#2a3335',
  tuff: 'granite#6d6e67',
  polished_tuff: 'bevel#636964',
  tuff_bricks: 'stone_bricks#636861',
  'chiseled_tuff{,_bricks}{,_top}': 'squares#5f655e',
  calcite: 'limestone#dfe0dc',
  dripstone_block: 'slate#876c5d',
  'blackstone{,_top}': 'cobblestone#2c262b',
  gilded_blackstone: 'cobblestone#2c262b lumps#e0a930',
  polished_blackstone: 'bevel#36313a',
  polished_blackstone_bricks: 'stone_bricks#322d35',
  cracked_polished_blackstone_bricks: 'stone_bricks#2f2a32 cracks#111',
  chiseled_polished_blackstone: 'squares#36313a',
  basalt_side: 'basalt#4b4a4f',
  '{basalt_top,smooth_basalt}': 'stone#4d4d52',
  polished_basalt_side: 'grooves#5a595d',
  polished_basalt_top: 'squares#646365',
  coarse_dirt: `dirt specks:22#5a4a3c specks:8#8d8780`,
  rooted_dirt: 'dirt#90684c specks:14#b9977a',
  grass_block_top: 'grass_top#999',
  grass_block_side: `dirt fringe#6a9a44`,
  grass_block_side_overlay: 'fringe#999',
  grass_block_snow: 'snow_side',
  podzol_top: 'grass_top#5e4019',
  podzol_side: `dirt fringe#5e4019`,
  mycelium_top: 'grass_top#706366 specks:8#998a96',
  mycelium_side: `dirt fringe#706366`,
  dirt_path_top: 'sand#957a42',
  dirt_path_side: `dirt fringe#957a42`,
  farmland: 'grooves#8d6546',
  farmland_moist: 'grooves#55331b',
  mud: 'clay#3d3a3e',
  packed_mud: 'dirt#8f6b50',
  mud_bricks: 'stone_bricks#8a6950',
  'muddy_mangrove_roots_{side,top}': 'clay#3d3a3e creeper#5b4629',
  'mangrove_roots_{side,top}': 'creeper#4f3d26 rim#4f3d26',
  moss_block: 'grass_top#5a6f2d',
  'pale_moss_{block,carpet}': 'grass_top#6b7169',
  red_sand: 'sand#bf6721',
  suspicious_sand_0: 'sand lumps#b8a675',
  suspicious_gravel_0: 'gravel lumps#5e5a58',
  powder_snow: 'snow specks:10#dfeaf2',
  ice: 'ice#91b7fdc0',
  frosted_ice_0: 'ice#91b7fdc0 cracks#e0eeffd8',
  packed_ice: 'ice#8db4f5',
  blue_ice: 'ice#74a7fd',
  water_still: 'water#b4b4b4',
  lava_still: 'lava',
  netherrack: NETHERRACK,
  crimson_nylium: 'grass_top#842020',
  crimson_nylium_side: `${NETHERRACK} fringe:4#842020`,
  warped_nylium: 'grass_top#2b7265',
  warped_nylium_side: `${NETHERRACK} fringe:4#2b7265`,
  soul_sand: 'sand#523f33 lumps#35271f',
  soul_soil: 'dirt#4c3a2f',
  magma: 'cobblestone#5a2114 cracks#f79021 specks:14#e3590f',
  glowstone: 'glow_crystal#d9a75c',
  shroomlight: 'gravel#f19447',
  nether_wart_block: 'wool#750506',
  warped_wart_block: 'wool#177879',
  nether_bricks: 'bricks#30181c',
  red_nether_bricks: 'bricks#490a0c',
  cracked_nether_bricks: 'bricks#2c161a cracks#100',
  chiseled_nether_bricks: 'squares#31191d',
  crying_obsidian: 'obsidian lumps:5#7a1fd6',
  ancient_debris_side: 'slate#604139',
  ancient_debris_top: 'oak_log_top#5f433a',
  end_stone: 'gravel#dbde9e',
  end_stone_bricks: 'stone_bricks#dae0a2',
  purpur_block: 'bevel:8#aa7eaa',
  purpur_pillar: 'grooves#ac82ac',
  purpur_pillar_top: 'squares#ac82ac',
  prismarine: 'cobblestone#639d97',
  prismarine_bricks: 'bevel:8#63ac9e',
  dark_prismarine: 'bevel:4#345c4c',
  sea_lantern: 'bevel#9cc4b8 box:3,3,10,10#dcece4',
  'quartz_block_{side,top}': 'bevel#e8e2da',
  quartz_block_bottom: 'concrete#ece6df',
  quartz_bricks: 'plaster#eae4dc rim:-1,-1,17,9#cfc6ba rim:-9,7,17,9#cfc6ba rim:7,7,17,9#cfc6ba',
  quartz_pillar: 'grooves#e8e3dc',
  '{quartz_pillar_top,chiseled_quartz_block,chiseled_quartz_block_top}': 'squares#e6e1d8',
  bone_block_side: 'grooves:8#e2ddc9',
  bone_block_top: 'bevel#d2ceb3 ring:4#a9a58a',
  '{amethyst_block,budding_amethyst}': 'glow_crystal#8662bf',
  resin_block: 'cobblestone#d9631a',
  resin_bricks: 'bricks#ce5819',
  chiseled_resin_bricks: 'squares#c9541a',
  sculk: 'wool#0e1f26 specks:6#0a8a96',
  terracotta: 'terracotta#985e44',
  glass: 'glass',
  tinted_glass: 'stained_glass#2c262ec8',
  sponge: 'sand#c4c14b lumps#8f8a2c',
  wet_sponge: 'sand#abb546 lumps#677a2c',
  slime_block: 'squares#70c05cb8',
  'honey_block_{side,top,bottom}': 'squares#fbb935c8',
  honeycomb_block: 'comb#e5951e',
  hay_block_side: 'grain#b09226 bands:3,8#8a3f1c',
  hay_block_top: 'wool#ad8f18',
  'dried_kelp_{side,top,bottom}': 'grain#2b3520 bands:7,16#b7b79e',
  brown_mushroom_block: 'plaster#957051',
  red_mushroom_block: 'plaster#c82f2d lumps#eadfd6',
  mushroom_stem: 'grain#cbc4b9',
  mushroom_block_inside: 'sand#caaa78',
  'ochre_froglight_{side,top}': 'bevel#e0c680 disc:6#fbf5cf',
  'verdant_froglight_{side,top}': 'bevel#9ccb98 disc:6#e5f4e4',
  'pearlescent_froglight_{side,top}': 'bevel#cdb0cc disc:6#f5f0ef',
  nether_gold_ore: `${NETHERRACK} lumps#f3c03c`,
  nether_quartz_ore: `${NETHERRACK} lumps#e6dcd0`,
  netherite_block: 'bevel#433e40 rim:2,2,12,12#322c2e',
};

function sandstones(red: string, color: string): Recipes {
  return {
    [`${red}sandstone`]: `sandstone_side#${color}`,
    [`${red}sandstone_{top,bottom}`]: `sandstone_top#${color}`,
    [`cut_${red}sandstone`]: `bevel#${color}`,
    [`chiseled_${red}sandstone`]: `squares#${color}`,
  };
}

/** The colour of its lumps, and of its block. */
const ORES = {
  coal: ['262628', '1b1b1d'],
  iron: ['d8af93', 'dcdcdc'],
  gold: ['f7d440', 'f3ce3e'],
  copper: ['d9784f', 'c06c50'],
  lapis: ['2450b8', '20448d'],
  diamond: ['5de6df', '62e0d8'],
  emerald: ['2ed665', '2acb58'],
  redstone: ['e01c10', 'b01905'],
};

function ore([name, [lump, block]]: [string, string[]]): Recipes {
  return {
    [`${name}_ore`]: `stone#7f7f80 lumps#${lump}`,
    [`deepslate_${name}_ore`]: `${DEEPSLATE} lumps#${lump}`,
    [`${name}_block`]: `bevel#${block} rim:2,2,12,12#${block}`,
    ...(/iron|gold|copper/.test(name) && { [`raw_${name}_block`]: `cobblestone#${lump}` }),
  };
}

/** The colour of its planks, and its bark. */
const WOODS: Record<string, [string, string]> = {
  oak: ['a5844f', 'oak_log_side'],
  spruce: ['735532', 'pine_log_side#3d2813'],
  birch: ['c4b27b', 'birch_log_side'],
  jungle: ['a17451', 'oak_log_side#58451b'],
  acacia: ['a95b33', 'oak_log_side#686158'],
  cherry: ['e2b3ad', 'birch_log_side#3c242f'],
  dark_oak: ['452d16', 'oak_log_side#3d2f1b'],
  pale_oak: ['e4dad8', 'oak_log_side#59504d'],
  mangrove: ['763631', 'pine_log_side#554329'],
  bamboo: ['c2ae51', 'grooves#7f903a'],
  crimson: ['663147', 'oak_log_side#5d1a1e'],
  warped: ['2b6963', 'oak_log_side#3a3b4e specks:8#16a08c'],
};

function doors(name: string, color: string): Recipes {
  return {
    [`${name}_door_top`]: `door_upper#${color}`,
    [`${name}_door_bottom`]: `door_lower#${color}`,
    [`${name}_trapdoor`]: `trapdoor#${color}`,
  };
}

function wood([name, [color, bark]]: [string, [string, string]]): Recipes {
  const log =
    name === 'bamboo' ? 'bamboo_block' : /crimson|warped/.test(name) ? `${name}_stem` : `${name}_log`;
  return {
    [`${name}_planks`]: `planks#${color}`,
    [log]: bark,
    [`${log}_top`]: `oak_log_top#${color} rim#${/#(\w+)/.exec(bark)?.[1] ?? (name === 'oak' ? '62492d' : 'd7d4c8')}`,
    [`stripped_${log}`]: `grain#${color}`,
    [`stripped_${log}_top`]: `oak_log_top#${color} rim#${color}`,
    ...doors(name, color),
  };
}

function copper(patina: string, i: number): Recipes {
  const color = ['c06c50', 'a17e68', '6c996e', '52a385'][i];
  const bulb = `bevel#${color} box:3,3,10,10`;
  return {
    ...(patina && { [`${patina}copper`]: `bevel#${color} patches:15#${color}` }),
    [`${patina}cut_copper`]: `bevel:8#${color}`,
    [`${patina}chiseled_copper`]: `squares#${color}`,
    [`${patina}copper_grate`]: `grate#${color} rim#${color}`,
    [`${patina}copper_bars`]: `bars#${color}`,
    [`${patina}copper_chain`]: `links#${color}`,
    [`${patina}copper_bulb`]: `${bulb}#3a2a26 cage#${color}`,
    [`${patina}copper_bulb_lit`]: `${bulb}#ffd890 cage#${color}`,
    [`${patina}copper_lantern`]: lantern(color, 'b8f5a0'),
    ...doors(`${patina}copper`, color),
  };
}

/** Laid out as the game's: the cap and the body's side at the top left, and the lid below them. */
export function lantern(metal: string, light: string): string {
  return `box:0,0,6,15#${metal} box:1,3,4,5#${light} rim:11,1,3,4#${metal} rim:11,6,3,6#${metal}`;
}

const builtinColor = (name: string): string | undefined =>
  BUILTIN_BLOCKS.find((block) => block.name === name)!.color?.slice(1);
export const dyeColor = (dye: string): string => builtinColor(`wool_${dye}`)!;

function dyed(dye: string, i: number): Recipes {
  const color = dyeColor(dye);
  return {
    [`${dye}_wool`]: `wool#${color}`,
    [`${dye}_concrete`]: `concrete#${color}`,
    [`${dye}_concrete_powder`]: `sand#${color}`,
    [`${dye}_terracotta`]: `terracotta#${builtinColor(`terracotta_${dye}`)}`,
    [`${dye}_glazed_terracotta`]: `concrete#${color} glaze#${dyeColor(DYES[[3, 9, 6, 0, 0, 4, 0, 8, 9, 7, 15, 3, 9, 0, 1, 14][i]])}`,
    [`${dye}_stained_glass`]: `stained_glass#${color}`,
    [`${dye}_shulker_box`]: `bevel#${color}`,
    [`own_${dye}_shulker_side`]: `bevel#${color} box:0,9,16,1#333 box:5,9,6,3#${color} box:5,12,6,1#333`,
  };
}

function coral(name: string, i: number): Recipes {
  const kinds = [
    ['', ['3157cf', 'cf5b9f', 'a51aa2', 'a4232f', 'd8c742'][i]],
    ['dead_', '837c77'],
  ];
  return Object.fromEntries(
    kinds.flatMap(([dead, color]) => [
      [`${dead}${name}_coral_block`, `gravel#${color}`],
      [`${dead}${name}_coral`, i === 1 ? `cloud:5,6,6,85#${color}` : `twigs:${12 + (i & 3)},1.1#${color}`],
      [`${dead}${name}_coral_fan`, `twigs:10,1.4#${color} cloud:6,7,3,70#${color}`],
    ]),
  );
}

export const BUILDING: Recipes[] = [
  GROUND,
  sandstones('', 'd9cc9c'),
  sandstones('red_', 'b86220'),
  ...Object.entries(ORES).map(ore),
  ...Object.entries(WOODS).map(wood),
  { bamboo_mosaic: 'bevel:4#c0ab4f', iron_bars: 'bars#8a8c88', iron_chain: 'links#3d4456' },
  doors('iron', 'c4c3c3'),
  ...PATINAS.map(copper),
  ...DYES.map(dyed),
  {
    shulker_box: 'bevel#8c618c',
    own_shulker_side: 'bevel#8c618c box:0,9,16,1#333 box:5,9,6,3#8c618c box:5,12,6,1#333',
  },
  ...CORALS.map(coral),
];
