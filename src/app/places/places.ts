// Where someone can stand, and which way they should face.
import type { Vec3, World } from '../../index.ts';

export const EYE_HEIGHT = 1.62;

/** Blocks of solid matter that tell the ground from a roof or a bridge. */
const FIRM_DEPTH = 3;
const DEEPEST_SEARCH = 2048;
const HEADINGS = 16;
/** In radians: a view is open if it is so to both sides too. */
const FAN = [-0.3, 0, 0.3];

type Name = string | null;

const OPEN =
  /^(air$|tall_grass|fern|flower_|mushroom_|snow_layer$)|:(\w*(_grass|fern|bush|tulip|flowers?|_mushroom|daisy|bluet|_petals|_litter)|poppy|dandelion)(\[|$)|:snow\[layers=1]/;

export const isFluid = (name: Name): boolean =>
  /(^|:)(water|lava|kelp\w*|\w*seagrass)(\[|$)|waterlogged=true/.test(name ?? '');
export const isLeaves = (name: Name): boolean => /_leaves(\[|$)/.test(name ?? '');
export const isTree = (name: Name): boolean => isLeaves(name) || /_log(\[|$)/.test(name ?? '');
/** Air, and the plants that a body or a block passes through. */
export const isOpen = (name: Name): boolean => OPEN.test(name ?? '');

/** The first y, from `top` down, whose block `passes` does not take. `null` in an empty column. */
export function descend(world: World, [x, top, z]: Vec3, passes: (name: Name) => boolean): number | null {
  const surface = world.surfaceAt(x, z);
  if (surface === null) return null;
  const from = Math.min(Math.floor(top), surface);
  for (let y = from; y > from - DEEPEST_SEARCH; y--) if (!passes(world.getBlock(x, y, z))) return y;
  return null;
}

/** Feet on the first thing below a point, if that is dry ground with room over it: no tree, roof or water. */
export function footingBelow(world: World, point: Vec3): Vec3 | null {
  const [x, z] = [Math.floor(point[0]), Math.floor(point[2])];
  const y = descend(world, point, isOpen);
  if (y === null || ![1, 2].every((up) => isOpen(world.getBlock(x, y + up, z)))) return null;
  for (let depth = 0; depth < FIRM_DEPTH; depth++) {
    const name = world.getBlock(x, y - depth, z);
    if (name === null || isOpen(name) || isFluid(name) || isTree(name)) return null;
  }
  return [x + 0.5, y + 1, z + 0.5];
}

/** Footings below the height of a point and within `reach` of it, the nearest first. Far ones are sparser. */
export function* footingsAround(world: World, [x, y, z]: Vec3, reach: number): Generator<Vec3, undefined> {
  for (let radius = 0; radius <= reach; radius += 1 + (radius >> 2)) {
    const count = Math.min(8 * radius, 32) || 1;
    for (let i = 0; i < count; i++) {
      const angle = (2 * Math.PI * i) / count;
      const feet = footingBelow(world, [x + radius * Math.sin(angle), y, z + radius * Math.cos(angle)]);
      if (feet) yield feet;
    }
  }
}

/** The level direction with the longest view from those feet, and the share of `reach` that is open that way. */
export function openestHeading(
  world: World,
  [x, y, z]: Vec3,
  reach: number,
): { heading: Vec3; openness: number } {
  const toward = (angle: number): Vec3 => [Math.sin(angle), 0, -Math.cos(angle)];
  const sight = (angle: number): number =>
    world.raycast([x, y + EYE_HEIGHT, z], toward(angle), reach)?.distance ?? reach;
  let best = { heading: toward(0), openness: -1 };
  for (let i = 0; i < HEADINGS && best.openness < 1; i++) {
    const angle = (2 * Math.PI * i) / HEADINGS;
    const openness = FAN.reduce((sum, turn) => sum + sight(angle + turn), 0) / (FAN.length * reach);
    if (openness > best.openness) best = { heading: toward(angle), openness };
  }
  return best;
}

export interface Start {
  feet: Vec3;
  heading: Vec3;
}

/** Blocks that a start should see ahead, and how many places, how far apart, are tried for that. */
const [WANTED_SIGHT, MAX_TRIES, MIN_SPACING] = [48, 12, 6];

/** Dry ground under the sky, near a place and with a view. `null` if there is none within `reach`. */
export function findStart(world: World, [x, , z]: Vec3, reach: number): Start | null {
  const tried: (Start & { openness: number })[] = [];
  for (const feet of footingsAround(world, [x, Infinity, z], reach)) {
    const isNear = (other: Start): boolean =>
      Math.hypot(other.feet[0] - feet[0], other.feet[2] - feet[2]) < MIN_SPACING;
    if (tried.some(isNear)) continue;
    const view = openestHeading(world, feet, WANTED_SIGHT);
    tried.push({ feet, ...view });
    if (view.openness === 1 || tried.length === MAX_TRIES) break;
  }
  return tried.sort((a, b) => b.openness - a.openness)[0] ?? null;
}

/** On whatever is highest there, for want of anything better. */
export function startOnTop(world: World, [x, , z]: Vec3): Start {
  const feet: Vec3 = [Math.floor(x) + 0.5, (world.surfaceAt(x, z) ?? 0) + 1, Math.floor(z) + 0.5];
  return { feet, heading: openestHeading(world, feet, WANTED_SIGHT).heading };
}
