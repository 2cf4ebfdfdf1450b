// The blocks of Minecraft Java Edition 26.1, with the values of their properties.
import type { Properties } from '../shapes/shapes.ts';
import { anyOf, CORALS, DYES, expand, FLOWERS, FUNGI, PATINAS, TREES, WOODS, words } from './families.ts';

/** The `DataVersion` that its files have. */
export const DATA_VERSION = 4786;

const [DYE, TREE, FUNGUS, WOOD, CORAL, FLOWER] = [DYES, TREES, FUNGI, WOODS, CORALS, FLOWERS].map(anyOf);
const AGED = `{,waxed_}${anyOf(PATINAS)}`;
const SAPLING = `${anyOf(TREES.slice(0, -1))}_sapling`;

const WALLS = `{,mossy_}{cobblestone,stone_brick} {,mud_,resin_,nether_,red_nether_,end_stone_}brick {,red_}sandstone
  prismarine granite diorite andesite {,polished_}{blackstone,tuff} {polished_blackstone,tuff,deepslate}_brick
  {cobbled,polished}_deepslate deepslate_tile`;
const STAIRS = `${WALLS} ${WOOD} bamboo_mosaic stone {,smooth_}quartz smooth_{,red_}sandstone prismarine_brick
  dark_prismarine purpur polished_{granite,diorite,andesite} ${AGED}cut_copper`;
const each = (names: string, suffix: string): string => words(names).join(`_${suffix} `) + `_${suffix}`;

const FACING = 'facing=north|south|west|east';
const POINTING = `${FACING}|up|down`;
const RISING = 'facing=up|north|east|south|west|down';
const AXIS = 'axis=y|x|z';
const TALL = 'half=lower|upper';
const HALF = 'half=bottom|top';
const SLOPES = 'shape=north_south|east_west|ascending_{east,west,north,south}';
const AIMED = 'orientation=north_up|{down,up}_{east,north,south,west}|{west,east,south}_up';
const SENSOR = 'power=0..15 sculk_sensor_phase=inactive|active|cooldown waterlogged';
const SIDES = '{east,north,south,west}';

/**
 * Properties, and the blocks that have them. The first value is the default. A bare key is false or true, and one with a
 * `!` is true or false. `0..15@8` has 8 for its default.
 */
const ROWS: [properties: string, names: string][] = [
  [
    '',
    `{,cave_,void_}air {,smooth_}stone {,polished_}{granite,diorite,andesite,tuff,blackstone} {,coarse_,rooted_}dirt
    dirt_path {,mossy_,infested_}cobblestone ${WOOD}_planks bamboo_mosaic bedrock {,red_,soul_}sand soul_soil gravel clay
    {,deepslate_}{gold,iron,coal,lapis,diamond,emerald,copper}_ore nether_{gold,quartz}_ore {,wet_}sponge {,tinted_}glass
    {lapis,gold,iron,diamond,emerald,redstone,coal,netherite,amethyst,resin,quartz,purpur,snow,slime,honey,honeycomb}_block
    {magma,nether_wart,warped_wart,dried_kelp,dripstone,moss,pale_moss,chiseled_quartz,test_instance}_block
    raw_{iron,copper,gold}_block {,chiseled_,cut_,smooth_}{,red_}sandstone cobweb {short,short_dry,tall_dry}_grass fern
    {,dead_,firefly_}bush seagrass kelp_plant ${DYE}_{wool,stained_glass,terracotta,carpet,concrete,concrete_powder}
    ${FLOWER} {brown,red}_mushroom cactus_flower bookshelf {,crying_}obsidian {,soul_,copper_}torch soul_fire spawner
    {crafting,enchanting,cartography,fletching,smithing}_table {,packed_,blue_}ice netherrack glowstone
    {,infested_}{,mossy_,cracked_,chiseled_}stone_bricks infested_stone {,packed_}mud pumpkin melon lily_pad
    {,mud_,resin_,chiseled_resin_,prismarine_,end_stone_,quartz_,tuff_,chiseled_tuff_}bricks
    {,red_,chiseled_,cracked_}nether_bricks {,lava_}cauldron end_{portal,stone,gateway} dragon_egg beacon flower_pot
    potted_${FLOWER} potted_${SAPLING} potted_${FUNGUS}_{fungus,roots} potted_{,flowering_}azalea_bush
    potted_{mangrove_propagule,fern,red_mushroom,brown_mushroom,dead_bush,cactus,bamboo} {,dark_}prismarine sea_lantern
    terracotta smooth_{quartz,basalt} structure_void {,dead_}${CORAL}_coral_block bamboo_sapling
    ${FUNGUS}_{nylium,fungus,roots} nether_sprouts shroomlight {weeping,twisting}_vines_plant ancient_debris lodestone
    {,cracked_}polished_blackstone_bricks {chiseled_polished,gilded}_blackstone budding_amethyst chiseled_tuff calcite
    powder_snow sculk {,waxed_}copper_block {,waxed_}{exposed,weathered,oxidized}_copper ${AGED}{cut,chiseled}_copper
    spore_blossom {,flowering_}azalea moss_carpet {cobbled,polished,chiseled,reinforced}_deepslate
    {,cracked_}deepslate_{tiles,bricks} frogspawn`,
  ],
  ['snowy', 'grass_block podzol mycelium'],
  [
    AXIS,
    `{,stripped_}${TREE}_{log,wood} {,stripped_}${FUNGUS}_{stem,hyphae} {,stripped_}bamboo_block muddy_mangrove_roots
    {,polished_}basalt {quartz,purpur}_pillar {hay,bone}_block {,infested_}deepslate {ochre,verdant,pearlescent}_froglight`,
  ],
  [`${FACING} ${HALF} shape=straight|{inner,outer}_{left,right} waterlogged`, each(STAIRS, 'stairs')],
  [
    'type=bottom|top|double waterlogged',
    each(`${STAIRS} smooth_stone cut_{,red_}sandstone petrified_oak`, 'slab'),
  ],
  [`${SIDES}=none|low|tall up! waterlogged`, each(WALLS, 'wall')],
  [
    `${SIDES} waterlogged`,
    `{${WOODS},nether_brick}_fence iron_bars ${AGED}copper_bars glass_pane ${DYE}_stained_glass_pane`,
  ],
  [`${FACING} in_wall open powered`, `${WOOD}_fence_gate`],
  [`${FACING} ${TALL} hinge=left|right open powered`, `{${WOODS},iron}_door ${AGED}copper_door`],
  [`${FACING} ${HALF} open powered waterlogged`, `{${WOODS},iron}_trapdoor ${AGED}copper_trapdoor`],
  ['distance=1..7@7 persistent waterlogged', `{${TREES},azalea,flowering_azalea}_leaves`],
  ['stage=0..1', SAPLING],
  ['age=0..4 hanging stage=0..1 waterlogged', 'mangrove_propagule'],
  ['level=0..15', 'water lava'],
  ['dusted=0..3', 'suspicious_{sand,gravel}'],
  ['waterlogged', `{mangrove,hanging}_roots barrier ${AGED}copper_grate heavy_core`],
  [`${POINTING} triggered`, 'dispenser dropper'],
  [
    'instrument=harp|basedrum|snare|hat|bass|flute|bell|guitar|chime|{,iron_}xylophone|cow_bell|didgeridoo|bit|banjo|pling|' +
      'trumpet{,_exposed,_oxidized,_weathered}|zombie|{,wither_}skeleton|creeper|dragon|piglin|custom_head note=0..24 powered',
    'note_block',
  ],
  [`${FACING} occupied part=foot|head`, `${DYE}_bed`],
  [`${SLOPES}|{south,north}_{east,west} waterlogged`, 'rail'],
  [`${SLOPES} powered waterlogged`, '{powered,detector,activator}_rail'],
  [`${POINTING} extended`, '{,sticky_}piston'],
  [`${POINTING} short type=normal|sticky`, 'piston_head'],
  [`${POINTING} type=normal|sticky`, 'moving_piston'],
  [TALL, 'tall_{grass,seagrass} sunflower lilac rose_bush peony large_fern pitcher_plant'],
  ['unstable', 'tnt'],
  [`${FACING} slot_{0,1,2,3,4,5}_occupied`, 'chiseled_bookshelf'],
  [`${FACING} powered side_chain=unconnected|right|center|left waterlogged`, `${WOOD}_shelf`],
  [
    FACING,
    `{,soul_,copper_}wall_torch carved_pumpkin jack_o_lantern attached_{pumpkin,melon}_stem {,chipped_,damaged_}anvil
    ${DYE}_{wall_banner,glazed_terracotta} loom stonecutter`,
  ],
  [`age=0..15 ${SIDES} up`, 'fire'],
  [`${AXIS} creaking_heart_state=uprooted|dormant|awake natural`, 'creaking_heart'],
  [`${FACING} type=single|left|right waterlogged`, `{,trapped_}chest ${AGED}copper_chest`],
  [`${SIDES}=none|up|side power=0..15`, 'redstone_wire'],
  ['age=0..1', 'torchflower_crop'],
  ['age=0..3', 'nether_wart beetroots frosted_ice sweet_berry_bush'],
  ['age=0..5', 'chorus_flower'],
  ['age=0..7', 'wheat {pumpkin,melon}_stem carrots potatoes'],
  ['age=0..15', 'cactus sugar_cane'],
  ['age=0..25', 'kelp {weeping,twisting}_vines'],
  [`age=0..4 ${TALL}`, 'pitcher_crop'],
  ['moisture=0..7', 'farmland'],
  [`${FACING} lit`, '{,blast_}furnace smoker'],
  ['rotation=0..15@8 waterlogged', `${WOOD}_sign`],
  ['attached rotation=0..15@8 waterlogged', `${WOOD}_hanging_sign`],
  [`${FACING} waterlogged`, `ladder ${WOOD}_wall_{,hanging_}sign ender_chest big_dripleaf_stem`],
  [`face=wall|floor|ceiling ${FACING} powered`, `lever {${WOODS},stone,polished_blackstone}_button`],
  ['powered', `{${WOODS},stone,polished_blackstone}_pressure_plate`],
  ['power=0..15', '{light,heavy}_weighted_pressure_plate target'],
  ['lit', `{,deepslate_}redstone_ore redstone_lamp candle_cake ${DYE}_candle_cake`],
  ['lit!', 'redstone_torch'],
  [`${FACING} lit!`, 'redstone_wall_torch'],
  ['layers=1..8', 'snow'],
  ['has_record', 'jukebox'],
  ['axis=x|z', 'nether_portal'],
  ['bites=0..6', 'cake'],
  [`delay=1..4 ${FACING} locked powered`, 'repeater'],
  [`${FACING} mode=compare|subtract powered`, 'comparator'],
  [`${SIDES}! up! down!`, '{brown,red}_mushroom_block mushroom_stem'],
  [`${AXIS} waterlogged`, `iron_chain ${AGED}copper_chain`],
  [`${SIDES} up`, 'vine'],
  [`${SIDES} up down`, 'chorus_plant'],
  [`${SIDES} up down waterlogged`, 'glow_lichen resin_clump sculk_vein'],
  ['has_bottle_{0,1,2}', 'brewing_stand'],
  ['level=1..3', '{water,powder_snow}_cauldron'],
  [`${FACING} eye`, 'end_portal_frame'],
  [`${FACING} age=0..2`, 'cocoa'],
  [`${FACING} attached powered`, 'tripwire_hook'],
  [`${SIDES} attached disarmed powered`, 'tripwire'],
  [`${POINTING} conditional`, '{,repeating_,chain_}command_block'],
  ['powered rotation=0..15', '{,wither_}skeleton_skull {zombie,player,creeper,dragon,piglin}_head'],
  [`${FACING} powered`, '{,wither_}skeleton_wall_skull {zombie,player,creeper,dragon,piglin}_wall_head'],
  ['inverted power=0..15', 'daylight_detector'],
  ['enabled! facing=down|north|south|west|east', 'hopper'],
  ['level=0..15@15 waterlogged', 'light'],
  ['rotation=0..15@8', `${DYE}_banner`],
  [RISING, `end_rod shulker_box ${DYE}_shulker_box`],
  ['facing=south|north|east|west|up|down powered', 'observer'],
  ['eggs=1..4 hatch=0..2', 'turtle_egg'],
  ['hatch=0..2', 'sniffer_egg'],
  [`${FACING} hydration=0..3 waterlogged`, 'dried_ghast'],
  ['waterlogged!', `{,dead_}${CORAL}_coral{,_fan} conduit`],
  [`${FACING} waterlogged!`, `{,dead_}${CORAL}_coral_wall_fan`],
  ['pickles=1..4 waterlogged!', 'sea_pickle'],
  ['age=0..1 leaves=none|small|large stage=0..1', 'bamboo'],
  ['drag!', 'bubble_column'],
  ['bottom distance=0..7@7 waterlogged', 'scaffolding'],
  [`${POINTING} open`, 'barrel'],
  [`face=wall|floor|ceiling ${FACING}`, 'grindstone'],
  [`${FACING} has_book powered`, 'lectern'],
  [`attachment=floor|ceiling|{single,double}_wall ${FACING} powered`, 'bell'],
  ['hanging waterlogged', `{,soul_}lantern ${AGED}copper_lantern`],
  [`${FACING} lit! signal_fire waterlogged`, '{,soul_}campfire'],
  ['mode=load|save|corner|data', 'structure_block'],
  [AIMED, 'jigsaw'],
  [`${AIMED} crafting triggered`, 'crafter'],
  ['mode=start|log|fail|accept', 'test_block'],
  ['level=0..8', 'composter'],
  [`${FACING} honey_level=0..5`, 'bee_nest beehive'],
  ['charges=0..4', 'respawn_anchor'],
  ['candles=1..4 lit waterlogged', `candle ${DYE}_candle`],
  [`${RISING} waterlogged`, 'amethyst_cluster {large,medium,small}_amethyst_bud'],
  [SENSOR, 'sculk_sensor'],
  [`${FACING} ${SENSOR}`, 'calibrated_sculk_sensor'],
  ['bloom', 'sculk_catalyst'],
  ['can_summon shrieking waterlogged', 'sculk_shrieker'],
  ['lit powered', `${AGED}copper_bulb`],
  [`copper_golem_pose=standing|sitting|running|star ${FACING} waterlogged`, `${AGED}copper_golem_statue`],
  [`${RISING} powered waterlogged`, `${AGED}lightning_rod`],
  ['thickness=tip|tip_merge|frustum|middle|base vertical_direction=up|down waterlogged', 'pointed_dripstone'],
  ['age=0..25 berries', 'cave_vines'],
  ['berries', 'cave_vines_plant'],
  [`${FACING} flower_amount=1..4`, 'pink_petals wildflowers'],
  [`${FACING} segment_amount=1..4`, 'leaf_litter'],
  [`${FACING} tilt=none|unstable|partial|full waterlogged`, 'big_dripleaf'],
  [`${FACING} ${TALL} waterlogged`, 'small_dripleaf'],
  [`${FACING} cracked waterlogged`, 'decorated_pot'],
  [
    'ominous trial_spawner_state=inactive|waiting_for_{players,reward_ejection}|active|ejecting_reward|cooldown',
    'trial_spawner',
  ],
  [`${FACING} ominous vault_state=inactive|active|unlocking|ejecting`, 'vault'],
  [`bottom! ${SIDES}=none|low|tall`, 'pale_moss_carpet'],
  ['tip!', 'pale_hanging_moss'],
];

function valuesOf(text: string): string[] {
  const [, low, high, first = low] = /^(\d+)\.\.(\d+)(?:@(\d+))?$/.exec(text) ?? [];
  if (!low) return expand(text.replaceAll('|', ' '));
  return [
    ...new Set([
      first,
      ...Array.from({ length: Number(high) - Number(low) + 1 }, (_, i) => String(Number(low) + i)),
    ]),
  ];
}

function propertiesOf(text: string): Properties {
  const entries = (text ? words(text) : []).flatMap((item) => {
    const [keys, values = item.endsWith('!') ? 'true|false' : 'false|true'] = item
      .replace('!', '')
      .split('=');
    return expand(keys).map((key) => [key, valuesOf(values)] as const);
  });
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** By name, without `minecraft:`. The properties are in the order of the alphabet, as the game writes them. */
export const CATALOGUE: ReadonlyMap<string, Properties> = new Map(
  ROWS.flatMap(([text, names]) => {
    const properties = propertiesOf(text);
    return expand(names).map((name) => [name, properties] as const);
  }),
);

/** These have no `waterlogged`, since they always are. */
export function isAlwaysWet(name: string): boolean {
  return /^(kelp(_plant)?|(tall_)?seagrass)$/.test(name);
}
