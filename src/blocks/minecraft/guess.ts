// Which of Minecraft's blocks an unknown one is most like. Mods mostly name their blocks and properties as the game does.
import type { State } from '../shapes/shapes.ts';
import { CATALOGUE } from './catalogue.ts';
import { DYES, WOODS } from './families.ts';

/** No real name is near this long, and the patterns are slow on one that is. */
const MAX_NAME = 80;

type Rules = readonly (readonly [RegExp, string])[];

/** A pattern for whole words of a name, with or without a plural. */
const word = (list: string): RegExp => new RegExp(`(^|_)(${list})(e?s)?(_|$)`);

/** What stairs, slabs and walls can be made of, and then the whole block of that. */
const STONES: readonly (readonly [RegExp, string, string])[] = [
  [word('cobble|cobblestone|cobbled'), 'cobblestone', 'cobblestone'],
  [word('sandstone|limestone|ochrum|travertine'), 'sandstone', 'sandstone'],
  [word('marble|quartz|chalk|calcite|alabaster|porcelain|plaster'), 'quartz', 'quartz_block'],
  [word('slate|deepslate|basalt|shale|scoria|scorchia|blackstone'), 'cobbled_deepslate', 'cobbled_deepslate'],
  [word('copper|bronze'), 'cut_copper', 'copper_block'],
  [word('granite|jasper'), 'granite', 'granite'],
  [/stone_brick/, 'stone_brick', 'stone_bricks'],
  [word('brick|tile|shingle|terracotta'), 'brick', 'bricks'],
  [/stone|rock|ite(_|$)|concrete|tuff/, 'stone', 'stone'],
];

/** By the end of the name. `$` is the wood, and `%` the dye. */
const ENDINGS: Rules = [
  [/gate$/, '$_fence_gate'],
  [/(fence|railing)$/, '$_fence'],
  [/(trapdoor|hatch|shutter)$/, '$_trapdoor'],
  [/door$/, '$_door'],
  [/wall_hanging_sign$/, '$_wall_hanging_sign'],
  [/hanging_sign$/, '$_hanging_sign'],
  [/wall_sign$/, '$_wall_sign'],
  [/sign$/, '$_sign'],
  [/button$/, '$_button'],
  [/pressure_plate$/, '$_pressure_plate'],
  [/(planks?|boards?|crate|cabinet|casing)$/, '$_planks'],
  [/stripped.*(log|wood|stem)$/, 'stripped_$_log'],
  [/(log|wood|stem|trunk|beam)$/, '$_log'],
  [/(leaves|hedge)$/, '$_leaves'],
  [/sapling$/, '$_sapling'],
  [/(pane|window)$/, '%_stained_glass_pane'],
  [/(bars|mesh|lattice)$/, 'iron_bars'],
  [/glass$/, '%_stained_glass'],
  [/(carpet|rug|mat)$/, '%_carpet'],
  [/_bed$/, '%_bed'],
  [/wall_banner$/, '%_wall_banner'],
  [/banner$/, '%_banner'],
  [/candle$/, '%_candle'],
  [/wall_torch$/, 'wall_torch'],
  [/(rail|track)$/, 'rail'],
  [/(chain|rope|shaft|pipe|cable|wire|pole|post|rod)$/, 'iron_chain'],
  [/(lamp|light|glowstone)$/, 'glowstone'],
  [/grass_block$/, 'grass_block'],
  [/ore$/, 'iron_ore'],
  [/(table|bench)$/, 'crafting_table'],
  [/(pad|lily)$/, 'lily_pad'],
  [/(water|fluid|oil)$/, 'water'],
  [/(cluster|crystal|bud)$/, 'amethyst_cluster'],
  [/(^|_)(potted_\w+|pot)$/, 'flower_pot'],
];

const PLANTS: Rules = [
  [word('reed|cattail|cane|rush|bulrush|bamboo|papyrus'), 'sugar_cane'],
  [word('vine|ivy'), 'vine'],
  [word('mushroom|toadstool|fungus|glowshroom'), 'brown_mushroom'],
  [word('lavender|violet|heather|iris|lilac|lupine|hyacinth|wisteria'), 'allium'],
  [
    word('flower|wildflower|rose|tulip|daisy|orchid|blossom|cosmos|hibiscus|daffodil|bloom|petal|hydrangea'),
    'poppy',
  ],
  [word('bush|shrub|fern|herb|bramble|thicket|plant|root'), 'fern'],
  [word('grass|weed|sprout|clover|barley|oat|sedge'), 'short_grass'],
];

const MATERIALS: Rules = [
  [word('dirt|soil|loam|mud|peat|silt'), 'dirt'],
  [word('sand'), 'sand'],
  [word('gravel|ash'), 'gravel'],
  [word('ice'), 'packed_ice'],
  [word('snow|cloud|salt'), 'snow_block'],
  [word('moss'), 'moss_block'],
  [word('hay|thatch|straw|bale'), 'hay_block'],
  [word('gold|brass'), 'gold_block'],
  [word('iron|steel|metal|zinc|tin|silver|lead|aluminum|machine|tank'), 'iron_block'],
];

function firstOf(rules: Rules, name: string): string | undefined {
  return rules.find(([pattern]) => pattern.test(name))?.[1];
}

function shapeOf(name: string, { shape, type }: State): string | undefined {
  if (/stairs?$/.test(name) || /^(straight|inner|outer)/.test(shape)) return 'stairs';
  if (/slab$/.test(name) || /^(top|bottom|double)$/.test(type)) return 'slab';
  return /wall$/.test(name) ? 'wall' : undefined;
}

function byProperties(state: State): string | undefined {
  if (state.hinge) return '$_door';
  if (state.open && state.half) return '$_trapdoor';
  if (/^(lower|upper)$/.test(state.half)) return 'tall_grass';
  if (state.layers) return 'snow';
  if (state.age) return 'wheat';
  if (state.north && state.east) return 'iron_bars';
  // What can stand in water does not fill its block.
  if (state.waterlogged) return state.axis ? 'iron_chain' : 'heavy_core';
  return state.facing && 'dropper';
}

/** Takes a name with or without its namespace, and gives one of the catalogue. */
export function guessBlock(given: string, state: State): string {
  const name = given.split(/[:/]/).at(-1)!.slice(-MAX_NAME);
  const wood = WOODS.findLast((known) => word(known).test(name)) ?? 'oak';
  const dye = DYES.filter((known) => word(known).test(name)).sort((a, b) => b.length - a.length)[0];
  const [, stone, whole] = STONES.find(([pattern]) => pattern.test(name)) ?? [];
  const shape = shapeOf(name, state);
  const parts = name.split('_');
  const tails = parts.map((_, i) => parts.slice(i).join('_'));
  const plant = /block$/.test(name) ? undefined : firstOf(PLANTS, name);
  const candidates = [
    name,
    ...(shape ? [...tails.slice(0, -1), `${stone ?? wood}_${shape}`, `cobblestone_${shape}`] : []),
    firstOf(ENDINGS, name),
    ...tails,
    plant && /^(lower|upper)$/.test(state.half) ? 'tall_grass' : plant,
    byProperties(state),
    dye && (/wool|cloth|seat|cushion/.test(name) ? '%_wool' : '%_concrete'),
    firstOf(MATERIALS, name),
    whole,
  ];
  const filled = candidates.flatMap((candidate = '') =>
    [wood, 'oak'].flatMap((kind) => {
      const named = candidate.replace('$', kind);
      return dye
        ? named.replace('%', dye)
        : [named.replace(/%_(stained_)?/, ''), named.replace('%', 'white')];
    }),
  );
  return filled.find((candidate) => CATALOGUE.has(candidate) && !/(^|_)air$/.test(candidate)) ?? 'stone';
}
