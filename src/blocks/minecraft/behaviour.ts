// What Minecraft's blocks do, which no resource pack says. Names are those of the catalogue.
import type { BlockVariant } from '../definition.ts';
import type { State } from '../shapes/shapes.ts';

type Level = number | ((state: State) => number);

const ifLit =
  (level: number): Level =>
  (state) =>
    state.lit === 'true' ? level : 0;
const hasSide = (state: State): boolean =>
  Object.entries(state).some(([key, value]) => key !== 'waterlogged' && value === 'true');

/** Shares of red, green and blue. */
const [WARM, WHITE, SOUL, RED, PURPLE, GREEN, EMBER] = [
  [1, 0.87, 0.6],
  [1, 1, 1],
  [0.55, 0.9, 1],
  [1, 0.4, 0.3],
  [0.8, 0.45, 1],
  [0.7, 1, 0.7],
  [1, 0.67, 0.27],
];

/** The first that matches decides. */
const LIGHTS: readonly (readonly [RegExp, Level, number[]])[] = [
  [/^soul_campfire$/, ifLit(10), SOUL],
  [/^soul_(fire|lantern|(wall_)?torch)$/, 10, SOUL],
  [/^redstone_(wall_)?torch$/, ifLit(7), RED],
  [/redstone_ore$/, ifLit(9), RED],
  [/^copper_(wall_)?torch$/, 14, GREEN],
  [/copper_lantern$|^verdant_froglight$/, 15, GREEN],
  [/^(wall_)?torch$/, 14, WARM],
  [/^(lava(_cauldron)?|fire)$/, 15, EMBER],
  [/^(sea_lantern|beacon|conduit|pearlescent_froglight|end_portal|end_gateway)$/, 15, WHITE],
  [/^(glowstone|(jack_o_)?lantern|shroomlight|ochre_froglight)$/, 15, WARM],
  [/^(campfire|redstone_lamp|(waxed_)?copper_bulb)$/, ifLit(15), WARM],
  [/exposed_copper_bulb$/, ifLit(12), WARM],
  [/weathered_copper_bulb$/, ifLit(8), WARM],
  [/oxidized_copper_bulb$/, ifLit(4), WARM],
  [/furnace$|^smoker$/, ifLit(13), EMBER],
  [/candle(_cake)?$/, (state) => (state.lit === 'true' ? 3 * Number(state.candles ?? 1) : 0), WARM],
  [/^cave_vines/, (state) => (state.berries === 'true' ? 14 : 0), WARM],
  [/^sea_pickle$/, (state) => (state.waterlogged === 'true' ? 3 + 3 * Number(state.pickles) : 0), GREEN],
  [/^respawn_anchor$/, (state) => Math.floor((15 * Number(state.charges)) / 4), PURPLE],
  [/^glow_lichen$/, (state) => (hasSide(state) ? 7 : 0), GREEN],
  [/^light$/, (state) => Number(state.level), WHITE],
  [/^vault$/, (state) => (state.vault_state === 'inactive' ? 6 : 12), EMBER],
  [
    /^trial_spawner$/,
    ({ trial_spawner_state: at }) => (/^(inactive|cooldown)$/.test(at) ? 0 : at.endsWith('players') ? 4 : 8),
    EMBER,
  ],
  [/^end_rod$/, 14, WHITE],
  [/^nether_portal$/, 11, PURPLE],
  [/^crying_obsidian$/, 10, PURPLE],
  [/^(enchanting_table|ender_chest)$/, 7, WHITE],
  [/^sculk_catalyst$/, 6, SOUL],
  [/^amethyst_cluster$/, 5, PURPLE],
  [/^large_amethyst_bud$/, 4, PURPLE],
  [/^magma_block$/, 3, EMBER],
  [/^(medium_amethyst_bud|firefly_bush)$/, 2, WHITE],
  [/^(brown_mushroom|dragon_egg|brewing_stand|end_portal_frame|small_amethyst_bud)$|sculk_sensor$/, 1, WHITE],
];

function lightOf(name: string, state: State): BlockVariant['emission'] {
  const [, given = 0, [red, green, blue] = WHITE] = LIGHTS.find(([pattern]) => pattern.test(name)) ?? [];
  const level = typeof given === 'number' ? given : given(state);
  return [Math.round(level * red), Math.round(level * green), Math.round(level * blue)];
}

/** Of a block that gives off light, these are the textures that it comes from. */
export const GLOWING =
  /lava|fire|flame|torch|lantern|_lit|_on$|glow|light$|froglight|end_rod|beacon|portal$|magma|crying|pickle|conduit/;

const CLIMBABLE = /^(ladder|vine|scaffolding|(weeping|twisting|cave)_vines(_plant)?)$/;

function frictionOf(name: string): number {
  return name === 'blue_ice' ? 0.06 : /(^|_)ice$/.test(name) ? 0.1 : name === 'slime_block' ? 0.5 : 1;
}

const METAL = /^(iron|gold|netherite)_(block|bars|door|trapdoor)$|^(waxed_)?(copper_block|cut_copper)|anvil$/;
const GLOSSY = /(^|_)ice$|obsidian$|^(diamond|emerald|amethyst)_block$|glazed_terracotta$/;

function finishOf(name: string): BlockVariant {
  if (METAL.test(name)) return { gloss: 0.6, metal: true };
  return { gloss: GLOSSY.test(name) ? 0.85 : /^polished_|quartz_/.test(name) ? 0.45 : 0 };
}

export function behaviourOf(name: string, state: State): BlockVariant {
  return {
    emission: lightOf(name, state),
    climbable: CLIMBABLE.test(name),
    friction: frictionOf(name),
    fluid: /^(water|lava|bubble_column)$/.test(name),
    falls: /(^|red_|suspicious_)(sand|gravel)$|_powder$|anvil$|^dragon_egg$/.test(name),
    leaves: name.endsWith('_leaves'),
    ...finishOf(name),
    ...(name === 'barrier' && { boxes: [[0, 0, 0, 16, 16, 16]] }),
  };
}
