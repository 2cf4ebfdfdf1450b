import type { BlockDefinition } from './definition.ts';
import type { ShapeName } from './shapes/shapes.ts';

/** Blocks that show the tile of their own name. */
function named(names: string[], rest: Partial<BlockDefinition> = {}): BlockDefinition[] {
  return names.map((name) => ({ name, tiles: name, ...rest }));
}

/** Of the blocks that are not matt, and of what is carved from them. */
const GLOSS: Record<string, number> = {
  ice: 1,
  obsidian: 0.85,
  crystal_ore: 0.7,
  gold_ore: 0.6,
  copper_ore: 0.45,
  iron_ore: 0.45,
  roof_tiles: 0.45,
};

function withGloss(definition: BlockDefinition): BlockDefinition {
  const gloss = GLOSS[String(definition.tiles)];
  return gloss ? { ...definition, gloss } : definition;
}

function pillar(name: string): BlockDefinition {
  return { name, tiles: { side: `${name}_side`, top: `${name}_top`, bottom: `${name}_top` } };
}

const BASIC: readonly BlockDefinition[] = [
  ...named(['stone', 'dirt'], { natural: true }),
  ...named(['sand', 'gravel'], { natural: true, falls: true }),
  ...named(['clay', 'snow', 'granite', 'limestone'], { natural: true }),
  ...named(['slate', 'basalt', 'bedrock', 'cinder'], { natural: true }),
  {
    name: 'grass',
    tiles: { top: 'grass_top', side: 'grass_side', bottom: 'dirt' },
    natural: true,
    blades: true,
  },
  { name: 'snowy_grass', tiles: { top: 'snow', side: 'snow_side', bottom: 'dirt' }, natural: true },
  ...named(['coal_ore', 'iron_ore', 'copper_ore', 'gold_ore', 'crystal_ore', 'obsidian']),
  ...named(['cobblestone', 'mossy_cobblestone', 'stone_bricks', 'bricks']),
  ...named(['planks', 'dark_planks', 'plaster', 'roof_tiles']),
  pillar('sandstone'),
  ...['oak_log', 'birch_log', 'pine_log'].map((name) => ({ ...pillar(name), shape: 'pillar' as const })),
  ...named(['oak_leaves', 'birch_leaves', 'pine_leaves'], { layer: 'cutout' }),
  ...named(['tall_grass', 'fern', 'mushroom_red', 'mushroom_brown'], { layer: 'cutout', shape: 'cross' }),
  ...named(['flower_red', 'flower_yellow', 'flower_blue', 'flower_white'], {
    layer: 'cutout',
    shape: 'cross',
  }),
  ...named(['water'], { layer: 'transparent', fluid: true }),
  ...named(['lava'], { fluid: true, natural: true, emission: [15, 10, 4] }),
  ...named(['glass'], { layer: 'transparent' }),
  ...named(['frosted_glass'], { layer: 'transparent', frosted: true }),
  ...named(['glass_red', 'glass_green', 'glass_blue', 'glass_yellow'], { layer: 'transparent' }),
  ...named(['torch'], { shape: 'torch', emission: [14, 12, 8] }),
  ...named(['lamp'], { emission: 15 }),
  ...named(['lamp_red'], { emission: [15, 0, 0] }),
  ...named(['lamp_green'], { emission: [0, 15, 0] }),
  ...named(['lamp_blue'], { emission: [0, 0, 15] }),
  ...named(['lantern'], { emission: [15, 13, 9] }),
  ...named(['window'], { emission: [11, 9, 6] }),
  ...named(['glow_crystal'], { emission: [13, 12, 10] }),
  ...named(['ice']),
  ...named(['portal'], { layer: 'transparent', shape: 'sheet', emission: [9, 3, 13] }),
  { name: 'glass_pane', tiles: 'glass', layer: 'transparent', shape: 'pane' },
];

const MASONRY = ['stone', 'cobblestone', 'mossy_cobblestone', 'stone_bricks', 'bricks', 'sandstone'];
const OTHER_MATERIALS = ['granite', 'limestone', 'slate', 'basalt', 'plaster', 'roof_tiles'];
const WOODS = ['planks', 'dark_planks'];

/** Blocks named `<material>_<shape>`. */
function carved(materials: string[], shapes: ShapeName[]): BlockDefinition[] {
  return BASIC.filter(({ name }) => materials.includes(name)).flatMap(({ name, tiles }) =>
    shapes.map((shape) => ({ name: `${name}_${shape}`, tiles, shape })),
  );
}

/** The colour of each dye, and the colour that it gives to fired clay. */
const DYES = {
  white: ['#f2f0ea', '#d8bfae'],
  light_gray: ['#a3a39f', '#94786b'],
  gray: ['#53575b', '#4d3e38'],
  black: ['#242428', '#30231f'],
  brown: ['#775032', '#5a3d2a'],
  red: ['#b3302a', '#98422f'],
  orange: ['#ea7f24', '#ad5f2f'],
  yellow: ['#f2c636', '#c39136'],
  lime: ['#7fbd30', '#727e3c'],
  green: ['#4c7229', '#505b30'],
  cyan: ['#1f8f96', '#566868'],
  light_blue: ['#55acdc', '#737a96'],
  blue: ['#3446a3', '#4b4668'],
  purple: ['#7a36ab', '#74495f'],
  magenta: ['#bc4cb0', '#9b5a73'],
  pink: ['#ee97b1', '#ad5f5c'],
};

function dyed([dye, [color, fired]]: [string, string[]]): BlockDefinition[] {
  const ownGlass = BASIC.find(({ name }) => name === `glass_${dye}`);
  const glass: BlockDefinition = ownGlass ?? {
    name: `glass_${dye}`,
    tiles: 'stained_glass',
    color,
    layer: 'transparent',
  };
  return [
    { name: `wool_${dye}`, tiles: 'wool', color },
    { name: `carpet_${dye}`, tiles: 'wool', color, shape: 'carpet' },
    { name: `concrete_${dye}`, tiles: 'concrete', color },
    { name: `terracotta_${dye}`, tiles: 'terracotta', color: fired },
    ...(ownGlass ? [] : [glass]),
    { ...glass, name: `glass_pane_${dye}`, shape: 'pane' },
  ];
}

function doors(wood: string): BlockDefinition[] {
  const stain = wood === 'planks' ? {} : { color: '#8f7c70' };
  const variants = { 'half=upper': { tiles: 'door_upper' } };
  return [
    { name: `${wood}_door`, tiles: 'door_lower', layer: 'cutout', shape: 'door', variants, ...stain },
    { name: `${wood}_trapdoor`, tiles: 'trapdoor', shape: 'trapdoor', ...stain },
  ];
}

export const BUILTIN_BLOCKS: readonly BlockDefinition[] = [
  ...BASIC,
  ...carved([...MASONRY, ...OTHER_MATERIALS, ...WOODS], ['slab', 'stairs', 'ramp', 'fence']),
  ...carved(MASONRY, ['wall']),
  ...carved(WOODS, ['panel']),
  ...Object.entries(DYES).flatMap(dyed),
  ...carved(WOODS, ['gate']),
  ...WOODS.flatMap(doors),
  { name: 'snow_layer', tiles: 'snow', shape: 'layers' },
  { name: 'ladder', tiles: 'ladder', layer: 'cutout', shape: 'ladder', climbable: true },
].map((definition) => withGloss(definition as BlockDefinition));
