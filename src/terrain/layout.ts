// The terrain table: a config compiled to 32-bit integers, read alike by both generators. These are its word
// offsets and capacities. The build offers every export to the shaders as `constants::NAME`.

export const MAX_LAYERS = 12;
export const MAX_ORES = 8;
export const MAX_SOIL = 16;
/** Coarser levels have no caves. Ores stop at level 0. */
export const MAX_CAVE_LEVEL = 1;
/** The height curve is sampled at this many equal steps of the noise. */
export const CURVE_STEPS = 64;
/** Strata repeat after this many blocks. */
export const STRATA_PERIOD = 128;
/** A y below every voxel, which stands in for a sea, a floor or a ground that the world does not have. */
export const NOWHERE = -0x40000000;

export const T_SEED = 0;
export const T_HAS_GROUND = 1;
export const T_LAYER_COUNT = 2;
export const T_SOIL_DEPTH = 3;
export const T_FLOOR_Y = 4;
export const T_FLOOR = 5;
export const T_BELOW_FLOOR = 6;
export const T_SEA_LEVEL = 7;
export const T_SEA = 8;
export const T_CAVE_SHIFT = 9;
export const T_CAVE_MIN_Y = 10;
export const T_CAVE_MAX_Y = 11;
/** Cave radii are in 32,768ths of the noise. */
export const T_CAVE_RADIUS = 12;
export const T_CAVERN_Y = 13;
/** What the radius gains with each block below the cavern height. */
export const T_CAVERN_GAIN = 14;
export const T_ORE_COUNT = 15;
/** Three words a layer: log2 of its wavelength in sixteenths, its weight in 4,096ths, and 1 if ridged. */
export const T_LAYERS = 16;
/** Four words an ore: its voxel, lowest y, highest y, and the running sum of chances in 65,536ths. */
export const T_ORES = T_LAYERS + 3 * MAX_LAYERS;
/** A voxel for each depth below the surface. */
export const T_SOIL = T_ORES + 4 * MAX_ORES;
/** Heights in sixteenths. */
export const T_CURVE = T_SOIL + MAX_SOIL;
export const T_STRATA = T_CURVE + CURVE_STEPS + 1;
export const TERRAIN_WORDS = T_STRATA + STRATA_PERIOD;
