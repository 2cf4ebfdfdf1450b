import { hasGroundBelow, isKind, isOpen, levelOf, SIDES, type Outcome, type Surroundings } from './rule.ts';

/** 15 blocks a second. */
const BEAT = 4;

/** A block that `falls` goes down through air, plants and fluids, a block at a time. */
export function fall(around: Surroundings): Outcome | null {
  const { at } = around;
  const block = at(0, 0, 0);
  if (!block.definition.falls) return null;
  const below = at(0, -1, 0);
  if (!(isOpen(below) || levelOf(below) >= 0) || !hasGroundBelow(around)) return null;
  // Under the surface it changes places with the fluid, and so leaves no bubble.
  const neighbours = [at(0, 1, 0), ...SIDES.map(([dx, dz]) => at(dx, 0, dz))];
  const isSunk =
    levelOf(below) === 0 && neighbours.some((other) => isKind(other, below) && levelOf(other) === 0);
  return {
    beat: BEAT,
    puts: [
      [[0, -1, 0], block.name],
      [[0, 0, 0], isSunk ? below.name : 'air'],
    ],
  };
}
