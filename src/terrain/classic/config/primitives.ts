import { checkBoolean, checkChoice, checkList, checkText, type Vec3 } from '../../../common/check.ts';
import { integer, number, optional, record, type Check } from './checks.ts';

/** In the order of the `PATTERN_` constants. */
export const PATTERNS = ['plain', 'bricks', 'boards', 'frame', 'shingles'] as const;
/** The superellipsoid's exponent for each kind of corner. 0 stands for infinity. */
export const EXPONENTS = { square: 0, straight: 1, round: 2, soft: 4 };
export type CornerShape = keyof typeof EXPONENTS;

/** Blocks laid out in a primitive's own space. */
export interface Material {
  block: string;
  pattern?: (typeof PATTERNS)[number];
  /** The length and height of a brick, board, shingle or bay of a frame, in blocks. `[1, 1]` by default. */
  size?: [number, number];
  /** A quarter of the bricks or shingles, every other board, or a frame's sills. */
  accent?: string;
  /** Runs up the corners, the joints between cells, and a frame's posts. */
  beam?: string;
  /** Set into the walls every four blocks. */
  window?: string;
  /** What lies under and over the hollow. */
  floor?: string;
  /** The stairs, named without a facing, that shingles slope with. */
  stairs?: string;
}

/** A box whose corners are cut to a superellipsoid. Lengths are in blocks, in steps of a sixteenth. */
export interface Primitive {
  center: Vec3;
  size: Vec3;
  /** The corners' radii along each axis. At half the size, nothing of the box is left flat. */
  corner?: Vec3;
  /** The corners' shape seen from above, and from the side. Both are `'round'` by default. */
  plan?: CornerShape;
  profile?: CornerShape;
  /** Makes it hollow. */
  wall?: number;
  /** What fills the hollow. Left out, whatever is there stays. */
  inside?: string;
  /** Only what lies within this box shows. */
  clip?: { min: Vec3; max: Vec3 };
  /** A block's name, or a pattern. `'air'` subtracts. */
  material: string | Material;
  /** Where primitives overlap, the higher one wins, and among equals the later. 0 by default. */
  priority?: number;
  /** Primitives with the same cell name and priority divide the ground plane by which is nearest, so rooms join. */
  cell?: string;
  /** Shown only at full detail. */
  detail?: boolean;
}

const MAX_PLACE = 1 << 24;
const MAX_SIZE = 512;

function vector(min: number, max: number): Check<Vec3> {
  return (name, value) => checkList(name, value, [3, 3], number(min, max)) as [number, number, number];
}

const checkCornerShape: Check<CornerShape> = (name, value) =>
  checkChoice(name, value, Object.keys(EXPONENTS) as CornerShape[]);

const checkMaterial = record<Material>({
  block: checkText,
  pattern: optional((name, value) => checkChoice(name, value, PATTERNS)),
  size: optional(
    (name, value) => checkList(name, value, [2, 2], number(1 / 16, MAX_SIZE)) as [number, number],
  ),
  accent: optional(checkText),
  beam: optional(checkText),
  window: optional(checkText),
  floor: optional(checkText),
  stairs: optional(checkText),
});

export const checkPrimitive: Check<Primitive> = record<Primitive>({
  center: vector(-MAX_PLACE, MAX_PLACE),
  size: vector(1 / 8, MAX_SIZE),
  corner: optional(vector(0, MAX_SIZE / 2)),
  plan: optional(checkCornerShape),
  profile: optional(checkCornerShape),
  wall: optional(number(1 / 16, MAX_SIZE)),
  inside: optional(checkText),
  clip: optional(record({ min: vector(-MAX_PLACE, MAX_PLACE), max: vector(-MAX_PLACE, MAX_PLACE) })),
  material: (name, value) => (typeof value === 'string' ? value : checkMaterial(name, value)),
  priority: optional(integer(-1000, 1000)),
  cell: optional(checkText),
  detail: optional(checkBoolean),
});
