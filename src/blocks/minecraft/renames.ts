// Takes the names and properties of older versions of Minecraft forward.
import type { State } from '../shapes/shapes.ts';
import { CATALOGUE } from './catalogue.ts';
import { words } from './families.ts';

/** `old>new`. A `$` stands for what its `variant`, `type` or `color` says, and a new name may bring properties. */
const RENAMES = new Map(
  words(`
  grass>short_grass grass_path>dirt_path sign>oak_sign wall_sign>oak_wall_sign chain>iron_chain flowing_water>water
  flowing_lava>lava planks>$_planks log>$_log log2>$_log leaves>$_leaves leaves2>$_leaves sapling>$_sapling wool>$_wool
  carpet>$_carpet concrete>$_concrete concrete_powder>$_concrete_powder stained_glass>$_stained_glass
  stained_glass_pane>$_stained_glass_pane stained_hardened_clay>$_terracotta hardened_clay>terracotta wooden_slab>$_slab
  double_wooden_slab>$_slab,type=double double_stone_slab>smooth_stone_slab,type=double stone_slab2>red_sandstone_slab
  stonebrick>stone_bricks monster_egg>infested_stone brick_block>bricks nether_brick>nether_bricks
  red_nether_brick>red_nether_bricks end_bricks>end_stone_bricks fence>oak_fence fence_gate>oak_fence_gate
  wooden_door>oak_door trapdoor>oak_trapdoor wooden_button>oak_button wooden_pressure_plate>oak_pressure_plate
  standing_sign>oak_sign standing_banner>white_banner wall_banner>white_wall_banner bed>red_bed skull>skeleton_skull
  tallgrass>short_grass deadbush>dead_bush yellow_flower>dandelion red_flower>poppy double_plant>tall_grass
  reeds>sugar_cane waterlily>lily_pad web>cobweb snow_layer>snow melon_block>melon lit_pumpkin>jack_o_lantern
  noteblock>note_block mob_spawner>spawner golden_rail>powered_rail portal>nether_portal quartz_ore>nether_quartz_ore
  slime>slime_block magma>magma_block lit_furnace>furnace,lit=true lit_redstone_lamp>redstone_lamp,lit=true
  lit_redstone_ore>redstone_ore,lit=true unlit_redstone_torch>redstone_torch,lit=false unpowered_repeater>repeater
  powered_repeater>repeater,powered=true unpowered_comparator>comparator powered_comparator>comparator,powered=true
  daylight_detector_inverted>daylight_detector,inverted=true piston_extension>moving_piston
  silver_shulker_box>light_gray_shulker_box silver_glazed_terracotta>light_gray_glazed_terracotta
  `).map((pair) => pair.split('>') as [string, string]),
);

/** What only versions up to 1.12 wrote, which their successors have in the name or not at all. */
const OLD_KEYS = words(
  'variant color type check_decay decayable wet contents legacy_data nodrop explode seamless',
);

function renamed(name: string, state: Record<string, string>): string {
  const kind = (state.variant ?? state.color ?? state.type ?? '').replace('silver', 'light_gray');
  // Up to 1.12, "grass" was the block of ground, and "stone" could be granite.
  if (name === 'grass' && state.snowy) return 'grass_block';
  if (
    /^(stone|dirt|sand|red_flower|double_plant|tallgrass)$/.test(name) &&
    CATALOGUE.has(kind) &&
    kind !== 'tall_grass'
  )
    return kind;
  if (/torch$/.test(name) && /^(north|south|east|west)$/.test(state.facing) && !name.includes('wall_'))
    return renamed(name, { ...state, facing: 'up' }).replace('torch', 'wall_torch');
  if (name === 'cauldron' && Number(state.level) > 0) return 'water_cauldron';
  const [now, added] = (RENAMES.get(name) ?? name).split(',');
  if (added) state[added.split('=')[0]] = added.split('=')[1];
  const candidates = [kind, 'oak', 'white'].map((filling) => now.replace('$', filling));
  return candidates.find((candidate) => CATALOGUE.has(candidate)) ?? name;
}

/** Takes a name without `minecraft:`. What no version had is left as it is. */
export function upgrade(given: string, givenState: State): [name: string, state: State] {
  const state = { ...givenState };
  const name = renamed(given, state);
  const properties = CATALOGUE.get(name);
  if (!properties) return [name, state];
  if (name.endsWith('_slab') && state.half) state.type ??= state.half;
  if (state.axis === 'none') state.axis = 'y';
  for (const side of name.endsWith('_wall') ? ['north', 'east', 'south', 'west'] : [])
    if (/^(true|false)$/.test(state[side])) state[side] = state[side] === 'true' ? 'low' : 'none';
  const gone: Record<string, string[]> = {
    cauldron: ['level'],
    jigsaw: ['facing'],
    creaking_heart: ['active', 'creaking'],
  };
  const isGone = (key: string): boolean =>
    name !== given ||
    OLD_KEYS.includes(key) ||
    gone[name]?.includes(key) ||
    (key === 'half' && name.endsWith('_slab'));
  for (const key of Object.keys(state)) if (!Object.hasOwn(properties, key) && isGone(key)) delete state[key];
  return [name, state];
}
