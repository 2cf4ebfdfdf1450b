// What the player's hands do to blocks with states: they turn them, join stairs, and open doors.
import { cornerOf, CORNERS } from '../../blocks/shapes/corners.ts';
import type { BlockAt } from '../../blocks/shapes/parts.ts';
import type { Block, BlockRegistry } from '../../blocks/registry.ts';
import { COMPASS, type State } from '../../blocks/shapes/shapes.ts';
import type { Vec3 } from '../../common/check.ts';
import { shifted } from '../cells.ts';

export interface Aim {
  /** The way the player looks. */
  direction: ArrayLike<number>;
  /** Of the face that was hit. */
  normal: Vec3;
  /** How far up its block the hit was, 0 to 1. */
  height: number;
}

/** A block that goes into a cell. */
export type Put = [cell: Vec3, name: string];

const HANGS = /(^|[_:])(torch|panel|ladder|trapdoor|wall_\w+|button|lever|hook)$/;
const FACES_AWAY = /(stairs|ramp|door|gate|bed|observer)$/;

function compassOf(direction: ArrayLike<number>): number {
  return Math.round(Math.atan2(direction[0], -direction[2]) / (Math.PI / 2)) & 3;
}

/**
 * Stairs rise away from the player, logs point out of the face, and torches and panels hang on it. What has a front, such
 * as a furnace, turns that to the player.
 */
export function aimedState(
  { definition: { shape, name } }: Block,
  { direction, normal, height }: Aim,
): State {
  const kind = typeof shape === 'string' ? shape : name;
  const isWall = normal[0] !== 0 || normal[2] !== 0;
  const ahead = compassOf(direction);
  const facesAway = typeof shape === 'object' || (FACES_AWAY.test(kind) && !HANGS.test(kind));
  let facing: string = COMPASS[facesAway ? ahead : ahead ^ 2];
  if (isWall && HANGS.test(kind)) facing = COMPASS[compassOf(normal)];
  else if (kind === 'torch') facing = 'up';
  let axis = normal[0] !== 0 ? 'x' : normal[2] !== 0 ? 'z' : 'y';
  if (kind === 'sheet') axis = ahead & 1 ? 'z' : 'x';
  const half = normal[1] < 0 || (isWall && height > 0.5) ? 'top' : 'bottom';
  const face = isWall ? 'wall' : normal[1] < 0 ? 'ceiling' : 'floor';
  return {
    facing,
    axis,
    half,
    type: half,
    face,
    hanging: String(normal[1] < 0),
    rotation: String(4 * ahead),
  };
}

function toward(cell: Vec3, compass: number): Vec3 {
  return shifted(cell, compass & 1 ? 0 : 2, compass === 1 || compass === 2 ? 1 : -1);
}

const facingOf = ({ state }: Block): number => COMPASS.indexOf(state.facing as 'north');

/** The cell of the other half of a door, a tall plant or a bed, with the state that it has there. */
export function otherHalf(block: Block, cell: Vec3): [Vec3, State] | null {
  const { half, part } = block.state;
  if (half === 'lower') return [shifted(cell, 1, 1), { half: 'upper' }];
  if (half === 'upper') return [shifted(cell, 1, -1), { half: 'lower' }];
  if (part === 'foot' && facingOf(block) >= 0) return [toward(cell, facingOf(block)), { part: 'head' }];
  return part === 'head' && facingOf(block) >= 0
    ? [toward(cell, facingOf(block) ^ 2), { part: 'foot' }]
    : null;
}

/** The block in the cell, and its other half if that is there. */
export function halvesAt(blockAt: BlockAt, cell: Vec3): [Vec3, Block][] {
  const block = blockAt(...cell)!;
  const [other, state = {}] = otherHalf(block, cell) ?? [];
  const partner = other && blockAt(...other);
  const isPartner =
    partner?.definition.name === block.definition.name &&
    Object.entries(state).every(([key, value]) => partner.state[key] === value);
  return isPartner
    ? [
        [cell, block],
        [other!, partner],
      ]
    : [[cell, block]];
}

const isStairs = (block: Block | null): block is Block => CORNERS.includes(block?.state.shape ?? '');

function cornerAt(blockAt: BlockAt, cell: Vec3, block: Block): string {
  return cornerOf(facingOf(block), (compass) => {
    const other = blockAt(...toward(cell, compass));
    return isStairs(other) && other.state.half === block.state.half ? facingOf(other) : -1;
  });
}

/** The stairs in and around a cell whose corners change, given the world as it will be. */
export function joinStairs(registry: BlockRegistry, after: BlockAt, cell: Vec3): Put[] {
  return [cell, ...[0, 1, 2, 3].map((compass) => toward(cell, compass))].flatMap((at): Put[] => {
    const block = after(...at);
    const name = isStairs(block) && registry.changed(block, { shape: cornerAt(after, at, block) });
    return name && name !== block.name ? [[at, name]] : [];
  });
}
