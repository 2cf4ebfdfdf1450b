// Maps a Minecraft block onto ours: its shape by the end of its name, and its material by the rest.
import { turnBlockName } from '../../blocks/names.ts';
import { oriented } from '../model/builtin.ts';
import { applyRules, MATCHES, STAND_INS } from './materials.ts';
import type { BlockState } from './state.ts';

export interface Mapped {
  /** A built-in block with its orientation, or air. */
  block: string;
  fellBack: boolean;
}

type Properties = Record<string, string>;

/** The only properties that change what a block maps to. */
export const USED_PROPERTIES = ['facing', 'half', 'type', 'axis', 'open', 'hinge', 'lit', 'snowy'];

const SHAPED = /^(.+?)_(stairs|slab|fence_gate|fence|wall|trapdoor|door)$/;
/** No real name is near this long, and the rules' patterns are slow on one that is. */
const MAX_NAME = 80;

function mapMaterial(...names: string[]): Mapped {
  const first = (rules: typeof MATCHES): string | undefined =>
    names.map((name) => applyRules(rules, name)).find(Boolean);
  const match = first(MATCHES);
  return { block: match ?? first(STAND_INS) ?? 'stone', fellBack: !match };
}

function mapDoor(material: string, shape: string, properties: Properties): string {
  const wood = material === 'dark_planks' ? material : 'planks';
  const panel = oriented(`${wood}_panel`, properties)!;
  const isOpen = properties.open === 'true';
  if (shape === 'door') return turnBlockName(panel, !isOpen ? 0 : properties.hinge === 'right' ? 3 : 1);
  return isOpen ? panel : oriented(`${wood}_slab`, properties)!;
}

function mapShaped(base: string, shape: string, properties: Properties): Mapped {
  // Shapes drop the end of their material's name, as in oak_stairs from oak_planks.
  const wood = applyRules(MATCHES, `${base}_planks`);
  const { block: material, fellBack } = wood
    ? { block: wood, fellBack: false }
    : mapMaterial(base, `${base}_block`);
  if (shape.endsWith('door')) return { block: mapDoor(material, shape, properties), fellBack: !wood };
  if (shape === 'slab' && properties.type === 'double')
    return { block: oriented(material, {}) ?? 'stone', fellBack };

  const turn = shape === 'slab' ? { half: properties.type } : properties;
  const ours = shape === 'fence_gate' ? 'fence' : shape;
  const block =
    oriented(`${material}_${ours}`, turn) ??
    (ours === 'wall' ? oriented(`${material}_fence`, turn) : undefined);
  // The shape matters more to a build than the colour.
  return block ? { block, fellBack } : { block: oriented(`stone_bricks_${ours}`, turn)!, fellBack: true };
}

export function mapBlock(state: BlockState): Mapped {
  const name = state.name.slice(state.name.indexOf(':') + 1).slice(-MAX_NAME);
  const properties: Properties = {};
  for (const key of USED_PROPERTIES) {
    const value = state.properties[key];
    if (typeof value === 'string') properties[key] = value;
  }
  if (name === 'grass_block' && properties.snowy === 'true') return { block: 'snowy_grass', fellBack: false };
  if (name === 'redstone_lamp' && properties.lit === 'true') return { block: 'lamp', fellBack: false };

  const [, base, shape] = SHAPED.exec(name) ?? [];
  if (shape) return mapShaped(base, shape, properties);
  const { block, fellBack } = mapMaterial(name);
  return { block: block === 'air' ? block : oriented(block, properties)!, fellBack };
}
