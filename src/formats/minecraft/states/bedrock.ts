// Bedrock Edition's names and states, as Java Edition's.
import { CATALOGUE } from '../../../blocks/minecraft/catalogue.ts';
import { words } from '../../../blocks/minecraft/families.ts';
import { upgrade } from '../../../blocks/minecraft/renames.ts';
import { asCompound, missing, type Compound } from '../nbt/tags.ts';
import { parseState, type BlockState } from './state.ts';

type Texts = Record<string, string>;

/** Those that `upgrade` does not know from Java Edition up to 1.12, or that mean something else there. */
const RENAMES = new Map(
  words(`
  grass>grass_block snow>snow_block stone_stairs>cobblestone_stairs normal_stone_stairs>stone_stairs
  normal_stone_slab>stone_slab prismarine_bricks_stairs>prismarine_brick_stairs end_brick_stairs>end_stone_brick_stairs
  seaLantern>sea_lantern invisible_bedrock>barrier light_block>light stonecutter_block>stonecutter dirt_with_roots>rooted_dirt
  trip_wire>tripwire frog_spawn>frogspawn azalea_leaves_flowered>flowering_azalea_leaves undyed_shulker_box>shulker_box
  small_dripleaf_block>small_dripleaf waxed_copper>waxed_copper_block darkoak_standing_sign>dark_oak_sign
  darkoak_wall_sign>dark_oak_wall_sign cave_vines_body_with_berries>cave_vines_plant cave_vines_head_with_berries>cave_vines
  lit_smoker>smoker lit_blast_furnace>blast_furnace piston_arm_collision>piston_head sticky_piston_arm_collision>piston_head
  beetroot>beetroots wood>oak_wood stone_block_slab>smooth_stone_slab double_stone_block_slab>smooth_stone
  `).map((pair) => pair.toLowerCase().split('>') as [string, string]),
);
/** By the number that each kind of block stores. */
const STAIR_FACINGS = words('east west south north');
const DOOR_FACINGS = words('east south west north');
const LEVEL_FACINGS = words('south west north east');
const ALL_FACINGS = words('down up north south west east');
const OPPOSITES: Texts = { north: 'south', south: 'north', east: 'west', west: 'east' };
/** Under Java Edition's names. Those that end in `_bit` are switches. */
const SAME: Texts = {
  pillar_axis: 'axis',
  open_bit: 'open',
  in_wall_bit: 'in_wall',
  powered_bit: 'powered',
  persistent_bit: 'persistent',
  liquid_depth: 'level',
  growth: 'age',
  age: 'age',
  color: 'color',
  ground_sign_direction: 'rotation',
  moisturized_amount: 'moisture',
  redstone_signal: 'power',
};
const VARIANTS = words(
  'wood_type old_log_type new_log_type old_leaf_type new_leaf_type sapling_type stone_type flower_type',
);

const isSet = (text: string | undefined): boolean => text === '1' || text === 'true';

function facingOf(name: string, states: Texts): string | undefined {
  const cardinal = states['minecraft:cardinal_direction'];
  if (name.endsWith('trapdoor')) return STAIR_FACINGS[Number(states.direction)];
  // A door's direction is a quarter turn from the way it faces.
  if (name.endsWith('door'))
    return DOOR_FACINGS[cardinal ? LEVEL_FACINGS.indexOf(cardinal) : Number(states.direction)];
  return (
    cardinal ??
    states['minecraft:facing_direction'] ??
    states['minecraft:block_face'] ??
    OPPOSITES[states.torch_facing_direction] ??
    STAIR_FACINGS[Number(states.weirdo_direction)] ??
    ALL_FACINGS[Number(states.facing_direction)] ??
    LEVEL_FACINGS[Number(states.direction)]
  );
}

function propertiesOf(name: string, states: Texts): Record<string, string | undefined> {
  const isTop =
    isSet(states.upside_down_bit ?? states.top_slot_bit) || states['minecraft:vertical_half'] === 'top';
  const either = (key: string, ifSet: string, ifNot: string): string | undefined =>
    states[key] && (isSet(states[key]) ? ifSet : ifNot);
  const same = Object.keys(SAME).map((key) => [
    SAME[key],
    key.endsWith('_bit') ? either(key, 'true', 'false') : states[key],
  ]);
  const walls = Object.keys(OPPOSITES).map((side) => [
    side,
    states[`wall_connection_type_${side}`]?.replace('short', 'low'),
  ]);
  return {
    ...Object.fromEntries([...same.filter(([, value]) => value), ...walls]),
    facing: facingOf(name, states),
    half: either('upper_block_bit', 'upper', 'lower') ?? (isTop ? 'top' : 'bottom'),
    hinge: either('door_hinge_bit', 'right', 'left'),
    part: either('head_piece_bit', 'head', 'foot'),
    hanging: either('hanging', 'true', 'false'),
    layers: states.height && String(Number(states.height) + 1),
    variant: VARIANTS.map((key) => states[key]).find(Boolean),
  };
}

/** What the block does not have in Java Edition is left out. */
export function javaState(tag: Compound): BlockState {
  const given = parseState(typeof tag.name === 'string' ? tag.name : missing('name')).name;
  const states = Object.fromEntries(
    Object.entries(asCompound(tag.states) ?? {}).map(([key, value]) => [key, String(value)]),
  );
  const renamed = (RENAMES.get(given) ?? given)
    .replace('_standing_sign', '_sign')
    .replace(/_double(_\w*slab)$/, '$1');
  const entries = Object.entries(propertiesOf(renamed, states)).filter(([, value]) => value !== undefined);
  const [name, properties] = upgrade(renamed, {
    ...(Object.fromEntries(entries) as Texts),
    ...(/_double_\w*slab$/.test(given) && { type: 'double' }),
  });
  const known = CATALOGUE.get(name);
  const isKept = ([key, value]: [string, string]): boolean => !known || known[key]?.includes(value);
  return { name, properties: Object.fromEntries(Object.entries(properties).filter(isKept)) };
}
