// Maps a Minecraft block onto ours: its shape by the end of its name, and its material by the rest.
import { CATALOGUE, isAlwaysWet } from '../../../blocks/minecraft/catalogue.ts';
import { guessBlock } from '../../../blocks/minecraft/guess.ts';
import { upgrade } from '../../../blocks/minecraft/renames.ts';
import { bareName, stateOfName } from '../../../blocks/names.ts';
import { oriented } from '../../model/builtin.ts';
import { applyRules, MATCHES, STAND_INS } from './materials.ts';
import type { BlockState } from './state.ts';

export interface Mapped {
  /** A built-in block with its orientation, or air. */
  block: string;
  fellBack: boolean;
  /** What it has lost, besides its look. */
  lost?: 'shape' | 'water';
}

type Properties = Record<string, string>;

/** The only properties that change what a block maps to. */
export const USED_PROPERTIES = [
  'facing',
  'half',
  'type',
  'axis',
  'open',
  'hinge',
  'lit',
  'snowy',
  'shape',
  'layers',
  'level',
  'waterlogged',
  'age',
  'north',
  'east',
  'variant',
  'color',
];

const SHAPED = /^(.+?)_(stairs|slab|fence_gate|fence|wall|trapdoor|door)$/;
/** These have a match in colour alone. */
const RESHAPED = /lantern$(?<!(sea|o)_lantern)/;

function mapMaterial(...names: string[]): Mapped {
  const first = (rules: typeof MATCHES): string | undefined =>
    names.map((name) => applyRules(rules, name)).find(Boolean);
  const match = first(MATCHES);
  return { block: match ?? first(STAND_INS) ?? 'stone', fellBack: !match };
}

function mapShaped(base: string, shape: string, properties: Properties): Mapped {
  // Shapes drop the end of their material's name, as in oak_stairs from oak_planks.
  const wood = applyRules(MATCHES, `${base}_planks`);
  const { block: material, fellBack } = wood
    ? { block: wood, fellBack: false }
    : mapMaterial(base, `${base}_block`);
  if (/door|gate/.test(shape)) {
    const ours = `${material === 'dark_planks' ? material : 'planks'}_${shape.replace('fence_', '')}`;
    return { block: oriented(ours, properties)!, fellBack: !wood };
  }
  if (shape === 'slab' && properties.type === 'double')
    return { block: oriented(material, {}) ?? 'stone', fellBack };

  const turn = shape === 'slab' ? { half: properties.type } : properties;
  const block = oriented(`${material}_${shape}`, turn);
  const fence = shape === 'wall' && oriented(`${material}_fence`, turn);
  if (block || fence)
    return block ? { block, fellBack } : { block: fence as string, fellBack, lost: 'shape' };
  // The shape matters more to a build than the colour.
  return { block: oriented(`stone_bricks_${shape}`, turn)!, fellBack: true };
}

function mapDry(name: string, properties: Properties): Mapped {
  if (name === 'grass_block' && properties.snowy === 'true') return { block: 'snowy_grass', fellBack: false };
  if (name === 'redstone_lamp' && properties.lit === 'true') return { block: 'lamp', fellBack: false };
  const [, base, shape] = SHAPED.exec(name) ?? [];
  if (shape) return mapShaped(base, shape, properties);
  const { block, fellBack } = mapMaterial(name);
  const lost = RESHAPED.test(name) ? 'shape' : undefined;
  return { block: block === 'air' ? block : oriented(block, properties)!, fellBack, lost };
}

/** What is not drawn leaves its water, and a cube has no room for any. */
function inWater(mapped: Mapped): Mapped {
  const { block } = mapped;
  if (block === 'air' || block === 'water') return { ...mapped, block: 'water' };
  const wet = oriented(bareName(block), { ...stateOfName(block), waterlogged: 'true' })!;
  return wet === block ? { ...mapped, lost: 'water' } : { ...mapped, block: wet };
}

export function mapBlock(state: BlockState & { properties: Properties }): Mapped {
  const [upgraded, given] = upgrade(state.name, state.properties);
  const isKnown = CATALOGUE.has(upgraded);
  const name = isKnown ? upgraded : guessBlock(state.name, given);
  const { waterlogged = isKnown ? CATALOGUE.get(name)!.waterlogged?.[0] : 'false', ...properties } = given;
  const dry = mapDry(name, properties);
  // A mod's block is never left out: most of what we cannot draw of the game's is thin.
  const block = !isKnown && dry.block === 'air' ? 'slate_fence' : dry.block;
  const mapped = { ...dry, block, fellBack: dry.fellBack || !(isKnown || state.name.endsWith(`:${name}`)) };
  return waterlogged === 'true' || isAlwaysWet(name) ? inWater(mapped) : mapped;
}
