// Numbers that the render passes share with their shaders. The build offers every export as `constants::NAME`.

// A shader is compiled for the effects that are on: these bits of its variant.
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
/** It is the diorama, which is lit as a miniature. */
export const FX_DIORAMA = 32768;
/** A host maps the tones: see `displayColor` in wgsl/render/post/tone.wgsl. */
export const FX_HOST_TONES = 65536;
/** The atlas is packed, and materials can have all that src/render/blocks/records.ts describes. */
export const FX_MATERIALS = 131072;
/** Frames add up to the picture. */
export const FX_TEMPORAL = 262144;
export const FX_ATMOSPHERE = 1 << 19;
export const FX_CLOUD_VOLUMES = 1 << 20;
export const FX_CLOUD_SHADOWS = 1 << 21;
export const FX_SUNBEAMS = 1 << 22;
export const FX_MIST = 1 << 23;
export const FX_SLOPES = 1 << 24;
export const FX_TRANSLUCENCY = 1 << 25;
export const FX_ADAPTATION = 1 << 26;
export const FX_FOAM = 1 << 27;
export const FX_STAINED_LIGHT = 1 << 28;
/** Rain or snow is on its way, falls, or has left the ground wet or white. */
export const FX_WEATHER = 1 << 29;
export const FX_HIGHLIGHTS = 1 << 30;
/** What a `LEAN` program leaves out: all that `low` does without, unless it has to come at once. */
export const FX_BEYOND_LOW = ~(
  FX_SKY |
  FX_CLOUDS |
  FX_FOG |
  FX_WATER |
  FX_GRADING |
  FX_SHADOWS |
  FX_LIGHT |
  FX_DYNAMIC |
  FX_NIGHT |
  FX_SUBMERGED |
  FX_HOST_TONES
);
/** The depth of the point in the middle of the diorama's picture. */
export const DIORAMA_DEPTH = 4096;

/** Four cascades, and the far one. */
export const MAX_CASCADES = 5;
/** World positions wrap after this many blocks where shaders use them for noise, so that they stay exact. */
export const NOISE_WRAP = 16384;
export const SKY_TABLE_WIDTH = 48;
export const SKY_TABLE_HEIGHT = 48;
/** In blocks: from the foot of the layer of clouds to its top, and how far from the camera sunbeams show. */
export const CLOUD_THICKNESS = 520;
export const BEAM_REACH = 48;
export const PANE_MAP_SIZE = 512;
/** Raindrops or snowflakes around the camera. */
export const DROPS = 8192;
/** The screen has this many tiles of point lights along each side. */
export const LIGHT_TILES = 24;
/** In pixels: the side of the tiles that water and glass are composed in. */
export const TRANSPARENT_TILE = 16;
/** Columns along the side of the square that grass and roofs are known for: a power of two. */
export const COLUMN_CELLS = 128;
/** On one block. */
export const GRASS_BLADES = 28;

/** Of one id in the block table: six materials, and where its others are. */
export const BLOCK_TEXELS = 7;
/** Four corners, and what they share. */
export const TEMPLATE_TEXELS = 5;
// Flags of a tile's record.
export const RECORD_NORMAL = 1 << 27;
export const RECORD_SPECULAR = 1 << 28;
/** Each frame fades into the next. */
export const RECORD_FADES = 1 << 29;
/** Its alpha says how much of the tint each texel takes. */
export const RECORD_MASKED = 1 << 30;
/** It is no tile, but a list of records for each block to pick from. */
export const RECORD_PICKS = 2 ** 31;

/** A material has four bits to name its tint. */
export const MAX_TINTS = 15;
/** Blocks along a cell of the finest tint map. Each further level has cells four times as wide. */
export const TINT_CELL = 4;
export const TINT_CELLS = 128;
export const TINT_LEVELS = 4;
