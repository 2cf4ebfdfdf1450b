// Recipes for plants. Those that the game tints are grey.
import type { Recipes } from './building.ts';

const GREEN = '#4b8530';
const GREY = '#929292';

const flower = (color: string, head = '9,2.4,2', heart = ''): string =>
  `stem:8${GREEN} blob:${head}#${color}${heart && ` blob:9,0.9#${heart}`}`;
const tulip = (color: string): string => flower(color, '10,1.8,2.6');
const sapling = (leaves: string, bark: string): string => `twigs:8#${bark} cloud:9,5.5,5#${leaves}`;
const bush = (blossom: string): string => `cloud:5,6,8${GREEN} cloud:6,6,7,40#${blossom}`;

/** `name_stage0` and so on. The recipe is given the share that has grown. */
function stages(name: string, count: number, recipe: (share: number) => string): Recipes {
  return Object.fromEntries(
    Array.from({ length: count }, (_, i) => [`${name}_stage${i}`, recipe((i + 1) / count)]),
  );
}

const roots = (color: string) => (share: number) =>
  `stalks:${Math.round(2 + 7 * share)}#4a9a2c ${share === 1 ? [2, 7.5, 13].map((x) => `blob:0,1.6,2,${x}#${color}`).join(' ') : ''}`;

export const PLANTS: Recipes[] = [
  {
    oak_leaves: 'oak_leaves#858585',
    jungle_leaves: 'oak_leaves#939a80',
    acacia_leaves: 'birch_leaves#8e8a7c',
    dark_oak_leaves: 'oak_leaves#6f7370',
    mangrove_leaves: 'birch_leaves#78807c',
    birch_leaves: 'birch_leaves#8c8c8c',
    spruce_leaves: 'pine_leaves#808080',
    cherry_leaves: 'birch_leaves#e5adc2',
    pale_oak_leaves: 'oak_leaves#757a73',
    'azalea_{leaves,top,side}': 'oak_leaves#5c742d',
    'flowering_azalea_{leaves,top,side}': 'oak_leaves#5c742d lumps:5#ce72d8',
    azalea_plant: 'twigs:14,0.9#6b5434',
    oak_sapling: sapling('4d8a2a', '62492d'),
    spruce_sapling: 'stem:3#3d2813 spike:15,5#2f4d2c box:0,13,7,3#0 box:9,13,7,3#0',
    birch_sapling: sapling('7fa64f', 'd7d4c8'),
    jungle_sapling: sapling('35701a', '58451b'),
    acacia_sapling: sapling('7a8a1e', '686158'),
    cherry_sapling: sapling('e5adc2', '3c242f'),
    dark_oak_sapling: sapling('356420', '3d2f1b'),
    pale_oak_sapling: sapling('8a9086', '59504d'),
    mangrove_propagule: 'stem:12#7fae4a blob:12,3,2#4f9a3a',
    short_grass: `tall_grass${GREY}`,
    tall_grass_top: `tall_grass${GREY}`,
    tall_grass_bottom: `stalks:20${GREY} tall_grass${GREY}`,
    '{fern,large_fern_top}': `fern${GREY}`,
    large_fern_bottom: `stem:16${GREY} fern${GREY} cloud:11,6,6,45${GREY}`,
    bush: `cloud:4,7,7,85${GREY}`,
    firefly_bush: 'cloud:5,7,8#57582c cloud:8,7,7,7#f5ee9a',
    dead_bush: 'twigs:13#7a5528',
    short_dry_grass: 'stalks:8#bb9e68',
    tall_dry_grass: 'stalks:15#c4ac7a',
    dandelion: flower('f7d92c', '7,2.2,1.7'),
    golden_dandelion: flower('f0b52a', '7,2.6,2', 'fff3b0'),
    poppy: 'flower_red',
    torchflower: flower('f08a24', '10,2.6,3.4', 'f9e04a'),
    blue_orchid: flower('2fb4ee', '9,4,2.2', '9fe2ff'),
    allium: flower('b673e6', '11,3,3'),
    azure_bluet: `twigs:7${GREEN} cloud:7,5.5,2.4,55#e4eaf2`,
    red_tulip: tulip('d7342a'),
    orange_tulip: tulip('ee8a24'),
    white_tulip: tulip('eef2f0'),
    pink_tulip: tulip('eab6e4'),
    oxeye_daisy: 'flower_white',
    cornflower: 'flower_blue',
    wither_rose: 'stem:8#2a2f18 blob:9,2.5,2#26201c',
    lily_of_the_valley: `stem:12${GREEN} cloud:9,4,4,35#f4f6f0`,
    open_eyeblossom: 'stem:8#6c6668 blob:10,3,2.6#b8b0b4 blob:10,1.3#f58a1e',
    closed_eyeblossom: 'stem:8#6c6668 blob:9,2,2.4#7d757b',
    cactus_flower: 'blob:2,5,4#e07f8c blob:3,1.5#f8e08a',
    brown_mushroom: 'mushroom_brown',
    red_mushroom: 'mushroom_red',
    crimson_fungus: 'stem:3#b08a6a blob:5,4,2.6#9a2a1e cloud:5,4,2,20#f08a3a',
    warped_fungus: 'stem:3#b08a6a blob:5,4,2.2#1a9a86 cloud:5,4,2,20#f08a3a',
    crimson_roots: 'twigs:13#86102c',
    warped_roots: 'twigs:13#168c7e',
    nether_sprouts: 'stalks:4#149886',
    '{sunflower,lilac,rose_bush,peony}_bottom': `stem:16${GREEN} cloud:9,6,9,55${GREEN}`,
    sunflower_top: `stem:8${GREEN} blob:9,4.5#f6c92a blob:9,2.2#6b4618`,
    lilac_top: bush('c79ad0'),
    rose_bush_top: bush('c8241c'),
    peony_top: bush('e6b8f0'),
    pitcher_crop_bottom_stage_4: 'stem:16#3f8a6a cloud:6,7,7,55#3f8a6a',
    pitcher_crop_top_stage_4: 'stem:6#3f8a6a blob:7,3,5#7a86d8 blob:11,4,1.5#6a4aa0',
    '{seagrass,tall_seagrass_top}': 'stalks:14#35821a',
    tall_seagrass_bottom: 'stalks:20#2f781a',
    kelp: 'strand:5#578c2b',
    kelp_plant: 'strand#56832a',
    weeping_vines: 'strand:0,11#7a0a08',
    weeping_vines_plant: 'strand#84100c',
    twisting_vines: 'strand:5#148f7c',
    twisting_vines_plant: 'strand#14887a',
    cave_vines: 'strand:0,13#5a6d29',
    cave_vines_plant: 'strand#58662a',
    cave_vines_lit: 'strand:0,13#5a6d29 blob:6,1.7,1.7,4#ffb83a blob:10,1.7,1.7,11#ffb83a',
    cave_vines_plant_lit: 'strand#58662a blob:4,1.7,1.7,4#ffb83a blob:10,1.7,1.7,11#ffb83a',
    hanging_roots: 'tassels:11#a1735c',
    pale_hanging_moss: 'tassels:20#7b8078',
    pale_hanging_moss_tip: 'tassels:11#7b8078',
    vine: 'creeper#7a7a7a',
    glow_lichen: 'patches:40#71947f',
    sculk_vein: 'patches:45#0b303a',
    resin_clump: 'lumps#df6f1a',
    sugar_cane: 'canes#c4dca4',
    lily_pad: 'pad#aaa',
    frogspawn: 'petals:4#6a5b52',
    pink_petals: 'petals:1#f2b0d6',
    wildflowers: 'petals:2#eed45a',
    leaf_litter: 'petals:3#aaa specks:12#8a8a8a',
    spore_blossom: 'pad#d8639f disc:3#a4c23c',
    '{big_dripleaf_top,small_dripleaf_top}': 'pad#708e34',
    big_dripleaf_stem: 'stem:16#5c7a2e',
    cactus_side: 'grooves#587f2b specks:4#dfe0b0',
    'cactus_{top,bottom}': 'squares#567f2b',
    own_bamboo: 'grain#5d9020 bands:3,8#8ab83a',
    bamboo_stage0: 'stem:10#5c7a1e',
    bamboo_large_leaves: 'twigs:16,0.9#4a7a1a',
    '{pumpkin,melon}_stem': 'strand#9a9a9a',
    'attached_{pumpkin,melon}_stem': 'stem:9#8c8c8c box:0,7,8,1#8c8c8c',
    pumpkin_side: 'grooves#c87518',
    pumpkin_top: 'squares#c67618 disc:2#5c5a20',
    carved_pumpkin:
      'grooves#c87518 box:3,4,3,3#3a1c08 box:10,4,3,3#3a1c08 box:3,10,10,2#3a1c08 box:5,12,6,1#3a1c08',
    jack_o_lantern:
      'grooves#b86514 box:3,4,3,3#ffe36a box:10,4,3,3#ffe36a box:3,10,10,2#ffe36a box:5,12,6,1#ffe36a',
    melon_side: 'grooves#74941f',
    melon_top: 'squares#6f911f',
    own_cocoa: 'grooves:2#a9622a',
    chorus_plant: 'gravel#5e395e',
    chorus_flower: 'squares#a586a5',
    cobweb: 'web#e4e9ea',
    amethyst_cluster: 'spike:9,2,0,3#9a70d6 spike:10,2,0,12#9a70d6 spike:15,3#c09af0',
    large_amethyst_bud: 'spike:6,2,0,4#9a70d6 spike:6,2,0,11#9a70d6 spike:10,2.5#b890ea',
    medium_amethyst_bud: 'spike:4,2,0,4#9a70d6 spike:4,2,0,11#9a70d6 spike:7,2#b890ea',
    small_amethyst_bud: 'spike:3,2,0,5#9a70d6 spike:5,2,0,9#b890ea',
  },
  stages('wheat', 8, (share) => {
    const height = Math.round(2 + 13 * share);
    return share < 0.8
      ? `stalks:${height},3#4f9a26`
      : `stalks:${height},3#9a9a30 ears:${height},3,5#${share < 1 ? 'a9b03a' : 'd0b04a'}`;
  }),
  stages('carrots', 4, roots('e88a1c')),
  stages('potatoes', 4, roots('c8a458')),
  stages('beetroots', 4, roots('8e2a30')),
  stages('nether_wart', 3, (share) => `stalks:${3 + 6 * share},5#701418 ears:${3 + 6 * share},5,3#a5242c`),
  stages('torchflower_crop', 2, (share) => `stem:${8 * share}#3f7a56 blob:${8 * share},1.6#3f7a56`),
  stages('sweet_berry_bush', 4, (share) => {
    const size = `${5 * share},${3 + 4 * share},${3 + 6 * share}`;
    return `cloud:${size}#2f5f38 cloud:${size},${share > 0.5 ? 16 * share : 0}#c0242c`;
  }),
];
