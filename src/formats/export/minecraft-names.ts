// The Minecraft block that each of ours is exported as.
import { CATALOGUE } from '../../blocks/minecraft/catalogue.ts';
import { bareName } from '../../blocks/names.ts';
import type { Block, BlockRegistry } from '../../blocks/registry.ts';
import { applyRules, DYE, type Rules } from '../minecraft/states/materials.ts';
import { isBuiltin } from '../model/builtin.ts';
import { colorOf, nearest } from './materials.ts';

const NAMES: Rules = [
  [
    /^(stone|dirt|sand|gravel|clay|granite|basalt|bedrock|obsidian|(mossy_)?cobblestone|(stone_)?bricks)$/,
    '$1',
  ],
  [
    /^(sandstone|(coal|iron|copper|gold)_ore|(oak|birch)_log|fern|water|lava|glass|glass_pane|torch|ice)$/,
    '$1',
  ],
  [/^(oak|birch)_leaves$/, '$1_leaves[persistent=true]'],
  [/^pine_leaves$/, 'spruce_leaves[persistent=true]'],
  [new RegExp(`^wool_${DYE}$`), '$1_wool'],
  [new RegExp(`^concrete_${DYE}$`), '$1_concrete'],
  [new RegExp(`^terracotta_${DYE}$`), '$1_terracotta'],
  [new RegExp(`^glass_${DYE}$`), '$1_stained_glass'],
  [new RegExp(`^glass_pane_${DYE}$`), '$1_stained_glass_pane'],
  [new RegExp(`^carpet_${DYE}$`), '$1_carpet'],
  [/^mushroom_(red|brown)$/, '$1_mushroom'],
  [/^lamp/, 'sea_lantern'],
];

const RENAMED: Record<string, string> = {
  snow: 'snow_block',
  limestone: 'diorite',
  slate: 'cobbled_deepslate',
  cinder: 'netherrack',
  grass: 'grass_block',
  snowy_grass: 'grass_block[snowy=true]',
  crystal_ore: 'diamond_ore',
  planks: 'oak_planks',
  dark_planks: 'spruce_planks',
  plaster: 'quartz_block',
  roof_tiles: 'red_nether_bricks',
  pine_log: 'spruce_log',
  tall_grass: 'short_grass',
  flower_red: 'poppy',
  flower_yellow: 'dandelion',
  flower_blue: 'cornflower',
  flower_white: 'oxeye_daisy',
  frosted_glass: 'white_stained_glass',
  portal: 'nether_portal',
  snow_layer: 'snow',
  ladder: 'ladder',
  lantern: 'ochre_froglight',
  window: 'shroomlight',
  glow_crystal: 'glowstone',
};

/** What Minecraft's stairs, slabs and walls of each material are called, where that differs from ours. */
const SHAPED_MATERIALS: Record<string, string> = {
  stone_bricks: 'stone_brick',
  bricks: 'brick',
  limestone: 'diorite',
  slate: 'cobbled_deepslate',
  basalt: 'blackstone',
  plaster: 'quartz',
  roof_tiles: 'red_nether_brick',
  planks: 'oak',
  dark_planks: 'spruce',
};
/** For the materials of which Minecraft has no wall. */
const WALL_MATERIALS: Record<string, string> = { stone: 'andesite', quartz: 'diorite' };

function plainState(name: string): string | undefined {
  return Object.hasOwn(RENAMED, name) ? RENAMED[name] : applyRules(NAMES, name);
}

/** `turn` is our suffix, such as `[facing=east]`, which means the same in Minecraft. */
function shapedState(ours: string, shape: string, turn: string): string {
  const material = SHAPED_MATERIALS[ours] ?? ours;
  if (shape === 'slab') return `${material}_slab${turn.replace('half', 'type')}`;
  if (shape === 'panel') return `${material}_trapdoor${turn.replace(']', ',open=true]')}`;
  if (/door|gate/.test(shape)) return `${material}_${shape.replace('gate', 'fence_gate')}${turn}`;
  if (shape === 'stairs' || shape === 'ramp') return `${material}_stairs${turn}`;
  return ours.endsWith('planks')
    ? `${material}_fence${turn}`
    : `${WALL_MATERIALS[material] ?? material}_wall${turn}`;
}

function builtinState(name: string): string | undefined {
  const bare = bareName(name);
  const turn = name.slice(bare.length);
  const [, material, shape] =
    /^(.+)_(slab|stairs|ramp|fence|wall|panel|door|trapdoor|gate)$/.exec(bare) ?? [];
  if (shape) return shapedState(material, shape, turn);
  const state = bare === 'torch' && turn.includes('facing') ? 'wall_torch' : plainState(bare);
  return state && state + turn;
}

export function isOfBlockSet({ definition: { name } }: Block, { own }: BlockRegistry): boolean {
  return name.includes(':') && !own.has(name);
}

const LOOKALIKES = /^(concrete_|glass(?!_pane)|lamp$|glow_crystal$)/;

/** A block that Minecraft has nothing like becomes the concrete, glass or light that looks most like it. */
export function createNamer(registry: BlockRegistry): (block: Block) => string {
  const lookalikes = registry.blocks.filter(({ name }) => LOOKALIKES.test(name) && isBuiltin(name));
  const colors = lookalikes.map((block) => colorOf(block, registry));
  const lookalike = (block: Block): string =>
    plainState(lookalikes[nearest(colorOf(block, registry), colors)].name)!;
  return (block) => {
    if (isOfBlockSet(block, registry)) return block.name;
    const state = (isBuiltin(block.name) && builtinState(block.name)) || lookalike(block);
    // The game has no torch, carpet or flower in water.
    return `minecraft:${CATALOGUE.get(bareName(state))?.waterlogged ? state : state.replace(/\[waterlogged=true]|,waterlogged=true/, '')}`;
  };
}
