// Numbers that the render passes share with their shaders. The build offers every export as `constants::NAME`.

/** A shader is compiled for the effects that are on, which take the place of this number in its source. */
export const FX_PLACEHOLDER = 0x7ead0001;

export const FX_SSAO = 1;
export const FX_BOUNCE = 2;
export const FX_SKY = 4;
export const FX_CLOUDS = 8;
export const FX_FOG = 16;
export const FX_WATER = 32;
export const FX_REFLECTIONS = 64;
export const FX_SHAFTS = 128;
export const FX_BLOOM = 256;
export const FX_GRADING = 512;
export const FX_SHADOWS = 1024;
export const FX_LIGHT = 2048;
/** There may be point or spot lights. */
export const FX_DYNAMIC = 4096;
/** It may be night. */
export const FX_NIGHT = 8192;
/** The camera may be under water. */
export const FX_SUBMERGED = 16384;
/** The view has no perspective, and positions are counted from the point in the picture's middle. */
export const FX_ORTHO = 32768;
/** The depth of that point. */
export const ORTHO_DEPTH = 4096;

/** Four cascades, and the far one. */
export const MAX_CASCADES = 5;
/** World positions wrap after this many blocks where shaders use them for noise, so that they stay exact. */
export const NOISE_WRAP = 16384;
/** The screen has this many tiles of point lights along each side. */
export const LIGHT_TILES = 24;
/** In pixels: the side of the tiles that water and glass are composed in. */
export const PANE_TILE = 8;
/** Columns along the side of the square that grass is known for: a power of two. */
export const LAWN_CELLS = 128;
/** On one block. */
export const LAWN_BLADES = 28;
