// The layout of light bricks. The build offers every export to the shaders as `constants::NAME`.

export const BRICK = 16;
/** With an apron, so that a pixel finds all its cells in one brick. */
export const BRICK_PADDED = BRICK + 2;
/** A brick is a column of slices, 18 × 18·18, and this many stand side by side in the texture. */
export const BRICKS_ACROSS = 64;
/** The cell is inside a block, and has no say in the light. */
export const BRICK_SOLID = 0xffff;

// An entry of the table: one of these, and in the low 16 bits the cube's one light or its brick's slot.
export const BRICK_UNIFORM = 0x10000;
export const BRICK_STORED = 0x20000;
