import type { BlockDefinition } from './definition.ts';

/** Blocks that show the tile of their own name. */
function named(names: string[], rest: Partial<BlockDefinition> = {}): BlockDefinition[] {
  return names.map((name) => ({ name, tiles: name, ...rest }));
}

function pillar(name: string): BlockDefinition {
  return { name, tiles: { side: `${name}_side`, top: `${name}_top`, bottom: `${name}_top` } };
}

export const BUILTIN_BLOCKS: readonly BlockDefinition[] = [
  ...named(['stone', 'dirt', 'sand', 'gravel', 'clay', 'snow', 'granite', 'limestone'], { natural: true }),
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
  ...['sandstone', 'oak_log', 'birch_log', 'pine_log'].map(pillar),
  ...named(['oak_leaves', 'birch_leaves', 'pine_leaves'], { layer: 'cutout' }),
  ...named(['tall_grass', 'fern', 'mushroom_red', 'mushroom_brown'], { layer: 'cutout', shape: 'cross' }),
  ...named(['flower_red', 'flower_yellow', 'flower_blue', 'flower_white'], {
    layer: 'cutout',
    shape: 'cross',
  }),
  ...named(['water'], { layer: 'transparent', fluid: true }),
  ...named(['lava'], { fluid: true, emission: [15, 10, 4] }),
  ...named(['glass'], { layer: 'transparent' }),
  ...named(['frosted_glass'], { layer: 'transparent', frosted: true }),
  ...named(['glass_red', 'glass_green', 'glass_blue', 'glass_yellow'], { layer: 'transparent' }),
  ...named(['torch'], { layer: 'cutout', shape: 'cross', emission: [14, 12, 8] }),
  ...named(['lamp'], { emission: 15 }),
  ...named(['lamp_red'], { emission: [15, 0, 0] }),
  ...named(['lamp_green'], { emission: [0, 15, 0] }),
  ...named(['lamp_blue'], { emission: [0, 0, 15] }),
  ...named(['lantern'], { emission: [15, 13, 9] }),
  ...named(['window'], { emission: [11, 9, 6] }),
  ...named(['glow_crystal'], { emission: [13, 12, 10] }),
];
