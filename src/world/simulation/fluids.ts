// Each block takes the level that its neighbours give it, so a flow spreads from its sources and dries up without them.
import type { Block } from '../../blocks/registry.ts';
import { hasGroundBelow, isKind, isOpen, levelOf, SIDES, type Outcome, type Surroundings } from './rule.ts';

/** A clear fluid is thin, and any other is thick. `drop` is the levels that it loses in each block. */
const THIN = { beat: 12, drop: 1 };
const THICK = { beat: 48, drop: 2 };
const LAST_LEVEL = 7;
/** In blocks: where a fall into the void ends. */
const VOID_FALL = 64;

const natureOf = ({ isWet }: Block): typeof THIN => (isWet ? THIN : THICK);
const isNamed = ({ definition }: Block, name: string): boolean =>
  definition.name === name || definition.name === `minecraft:${name}`;

/** Lava hardens beside or under water, and so does water under lava. */
function hardened({ at }: Surroundings, block: Block): string | null {
  const prefix = block.name.startsWith('minecraft:') ? 'minecraft:' : '';
  if (isNamed(block, 'water') && isNamed(at(0, 1, 0), 'lava')) return `${prefix}stone`;
  if (!isNamed(block, 'lava')) return null;
  const isQuenched = [at(0, 1, 0), ...SIDES.map(([dx, dz]) => at(dx, 0, dz))].some((other) =>
    isNamed(other, 'water'),
  );
  return isQuenched ? prefix + (levelOf(block) === 0 ? 'obsidian' : 'cobblestone') : null;
}

/** Fluid that can go down does that first. A flow that lands in its own kind ends there. */
function spreads(fluid: Block, below: Block): boolean {
  if (isOpen(below)) return false;
  return !isKind(fluid, below) || (levelOf(fluid) === 0 && levelOf(below) === 0);
}

function isLostInVoid(around: Surroundings): boolean {
  for (let height = 1; height <= VOID_FALL; height++) if (levelOf(around.at(0, height, 0)) <= 0) return false;
  return !hasGroundBelow(around);
}

/** The fluid that the neighbours feed the block with, and at which level. */
function feedOf(around: Surroundings, block: Block): [Block, number] | null {
  const { at } = around;
  const fits = (fluid: Block): boolean => levelOf(fluid) >= 0 && (isOpen(block) || isKind(block, fluid));
  let feed: [Block, number] | null = null;
  let sources = 0;
  for (const [dx, dz] of SIDES) {
    const fluid = at(dx, 0, dz);
    if (!fits(fluid)) continue;
    if (levelOf(fluid) === 0 && isNamed(fluid, 'water')) sources++;
    const level = levelOf(fluid) + natureOf(fluid).drop;
    if (level < (feed?.[1] ?? LAST_LEVEL + 1) && spreads(fluid, at(dx, -1, dz))) feed = [fluid, level];
  }
  // Between two sources of water, and on something that holds it, there comes a third. So the sea closes over a hole.
  if (feed && sources > 1 && isNamed(feed[0], 'water') && spreads(feed[0], at(0, -1, 0))) return [feed[0], 0];
  return fits(at(0, 1, 0)) && !isLostInVoid(around) ? [at(0, 1, 0), 1] : feed;
}

export function flow(around: Surroundings): Outcome | null {
  const block = around.at(0, 0, 0);
  const level = levelOf(block);
  const stone = level >= 0 && hardened(around, block);
  if (stone) return { beat: THIN.beat, puts: [[[0, 0, 0], stone]] };
  if (level <= 0 && !isOpen(block)) return null;
  const [fluid, wanted] = feedOf(around, block) ?? [block, -1];
  if (wanted === level) return null;
  const name = wanted < 0 ? 'air' : around.registry.changed(fluid, { level: String(wanted) });
  return { beat: natureOf(fluid).beat, puts: [[[0, 0, 0], name]] };
}
