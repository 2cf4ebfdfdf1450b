// The Minecraft block that each of ours is exported as.
import type { Block, BlockRegistry } from '../../blocks/registry.ts';
import { DYES } from '../minecraft/dyes.ts';
import { applyRules, type Rules } from '../minecraft/materials.ts';
import { isBuiltin } from '../model/builtin.ts';
import { colorOf, nearest } from './looks.ts';

const DYE = `(${DYES.join('|')})`;

const NAMES: Rules = [
  [
    /^(stone|dirt|sand|gravel|clay|granite|basalt|bedrock|obsidian|(mossy_)?cobblestone|(stone_)?bricks)$/,
    '$1',
  ],
  [/^(sandstone|(coal|iron|copper|gold)_ore|(oak|birch)_log|fern|water|lava|glass|glass_pane|torch)$/, '$1'],
  [/^(oak|birch)_leaves$/, '$1_leaves[persistent=true]'],
  [/^pine_leaves$/, 'spruce_leaves[persistent=true]'],
  [new RegExp(`^wool_${DYE}$`), '$1_wool'],
  [new RegExp(`^concrete_${DYE}$`), '$1_concrete'],
  [new RegExp(`^terracotta_${DYE}$`), '$1_terracotta'],
  [new RegExp(`^glass_${DYE}$`), '$1_stained_glass'],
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
  frosted_glass: 'ice',
  lantern: 'ochre_froglight',
  window: 'shroomlight',
  glow_crystal: 'glowstone',
};

function plainState(name: string): string | undefined {
  return Object.hasOwn(RENAMED, name) ? RENAMED[name] : applyRules(NAMES, name);
}

/** Any other block becomes the concrete, glass or light that looks most like it. */
function lookalike(block: Block, registry: BlockRegistry): string {
  const candidates = registry.blocks.filter(
    ({ name }) => /^(concrete_|glass|lamp$|glow_)/.test(name) && isBuiltin(name) && plainState(name),
  );
  return plainState(candidates[nearest(colorOf(block), candidates.map(colorOf))].name)!;
}

export function minecraftState(block: Block, registry: BlockRegistry): string {
  return `minecraft:${(isBuiltin(block.name) && plainState(block.name)) || lookalike(block, registry)}`;
}
