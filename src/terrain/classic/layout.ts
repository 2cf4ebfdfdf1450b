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
/** Columns surveyed along a chunk: its own, the apron's, and one more for the slope. */
export const SURVEYED = 35;
/** Cells along a chunk whose trees can reach it: at level 1, and at level 0. */
export const TREE_CELLS = 10;
export const FINE_TREE_CELLS = 6;
/** Columns that the GPU surveys for a chunk: those, and three for each tree cell. */
export const PLACE_RECORDS = SURVEYED ** 2 + 3 * TREE_CELLS ** 2;

export const T_SEED = 0;
export const T_HAS_GROUND = 1;
export const T_LAYER_COUNT = 2;
/** Biome records. The last one takes every column that the others leave. */
export const T_BIOMES = 3;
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
export const T_BIOME_COUNT = 16;
/** The height that biomes count from, in sixteenths. */
export const T_BIOME_BASE = 17;
export const T_CLIMATE_SHIFT = 18;
/** Added to the sum of the layers, in 1,024ths of a step of the curve. */
export const T_NOISE_BIAS = 19;
/** Added to every height, in sixteenths. */
export const T_LIFT = 20;
/** Bounds of the ground's height before the lift, in sixteenths. */
export const T_LOWEST = 21;
export const T_HIGHEST = 22;
/** The height of the tallest canopy in sixteenths: 0 in a world without trees. */
export const T_CANOPY = 23;
// Where each optional section starts: 0 in a world that lacks it.
export const T_RELIEF = 24;
export const T_HEIGHTMAP = 25;
export const T_ROOF = 26;
export const T_ROAD_GRID = 27;
export const T_STRUCTURE_GRID = 28;
export const T_STRUCTURES = 29;
export const T_STRUCTURE_COUNT = 30;
/** Three words a layer: log2 of its wavelength in sixteenths, its weight in 4,096ths, and 1 if ridged. */
export const T_LAYERS = 31;
/** Four words an ore: its voxel, lowest y, highest y, and the running sum of chances in 65,536ths. */
export const T_ORES = T_LAYERS + 3 * MAX_LAYERS;
/** Heights in sixteenths. */
export const T_CURVE = T_ORES + 4 * MAX_ORES;
export const T_STRATA = T_CURVE + CURVE_STEPS + 1;
/** The sections follow this header. */
export const TERRAIN_WORDS = T_STRATA + STRATA_PERIOD;

// Relief. A tile's word holds a 15-bit height, and above bit 16 that of its neighbour to the east.
export const RELIEF_TILE = 256;
export const MAX_OCTAVES = 4;
export const RELIEF_TILE_COUNT = 0;
/** log2 of the wavelength of mountain ranges, in sixteenths. */
export const RELIEF_RANGE_SHIFT = 1;
export const RELIEF_OCTAVE_COUNT = 2;
/** Two words an octave: log2 of the sixteenths between samples, and its weight in 4,096ths. */
export const RELIEF_OCTAVES = 3;
/** The relief's full height in quarters of a block, over the noise. */
export const RELIEF_CURVE = RELIEF_OCTAVES + 2 * MAX_OCTAVES;
export const RELIEF_TILES = RELIEF_CURVE + CURVE_STEPS + 1;

// A single heightmap, centred on the origin, with two 16-bit samples a word.
export const HEIGHTMAP_WIDTH = 0;
export const HEIGHTMAP_HEIGHT = 1;
/** Sixteenths between samples. */
export const HEIGHTMAP_STEP = 2;
/** A sample shifted left by this much is a height above `T_LOWEST` in 256ths of a block. */
export const HEIGHTMAP_SHIFT = 3;
export const HEIGHTMAP_MIRRORED = 4;
export const HEIGHTMAP_SAMPLES = 5;

// The roof of a cavern world. Heights are in blocks.
export const ROOF_UNDERSIDE = 0;
export const ROOF_TOP = 1;
export const ROOF_CRYSTAL = 2;
export const ROOF_CRYSTAL_CHANCE = 3;

// A biome. Chances are running sums in 65,536ths.
export const MAX_BIOMES = 24;
export const MAX_PLANTS = 8;
export const MAX_SPECIES = 16;
/** Least and most of: height in sixteenths, slope in sixteenths a block, and heat and moisture of ±8,192. */
export const BIOME_RANGES = 0;
export const BIOME_SOIL_DEPTH = 8;
/** A voxel for each depth below the surface. */
export const BIOME_SOIL = 9;
export const BIOME_PLANT_COUNT = BIOME_SOIL + MAX_SOIL;
/** Three words a plant: its voxel, its chance, and 1 if it grows in patches. */
export const BIOME_PLANTS = BIOME_PLANT_COUNT + 1;
export const BIOME_TREE_COUNT = BIOME_PLANTS + 3 * MAX_PLANTS;
/** Two words a species: where its record starts, and its chance. */
export const BIOME_TREES = BIOME_TREE_COUNT + 1;
export const BIOME_WORDS = BIOME_TREES + 2 * MAX_SPECIES;

// A species of tree, and the stamps of its variants. A stamp's column is three masks with a bit a voxel from
// `ROOT_DEPTH` below the ground: wood, leaves, and the fringe of leaves that each tree thins in its own way.
/** Coarser levels have a canopy in place of trees. */
export const MAX_TREE_LEVEL = 1;
/** A cell of 2^3 blocks a side holds at most one tree. */
export const TREE_CELL_SHIFT = 3;
/** Blocks from the trunk to the stamp's edge. */
export const TREE_REACH = 7;
export const ROOT_DEPTH = 2;
export const TREE_VARIANTS = 16;
export const SPECIES_WOOD = 0;
export const SPECIES_LEAVES = 1;
/** The leaves as an opaque cube, for coarse levels. */
export const SPECIES_FAR_LEAVES = 2;
/** In sixteenths. */
export const SPECIES_HEIGHT = 3;
/** The height of its tallest variant. */
export const SPECIES_TOP = 4;
export const SPECIES_STAMPS = 5;
/** A variant is its 15 × 15 stamp for level 0, and then its 7 × 7 stamp for level 1. */
export const FINE_STAMP_WORDS = 3 * 15 * 15;
export const VARIANT_WORDS = FINE_STAMP_WORDS + 3 * 7 * 7;

// A lookup grid: for each cell, where its list starts. A list holds the starts of records, and ends with 0.
// The grid wraps around, so it serves any place, and a record's own bounds reject the aliases.
export const GRID_CELLS = 256;
/** log2 of a cell's width in sixteenths. */
export const GRID_SHIFT = 9;

// A straight piece of road. Lengths are in sixteenths, and its direction in 4,096ths.
export const ROAD_X = 0;
export const ROAD_Z = 1;
export const ROAD_Y = 2;
export const ROAD_DIRECTION_X = 3;
export const ROAD_DIRECTION_Z = 4;
export const ROAD_LENGTH = 5;
export const ROAD_RISE = 6;
/** From the middle to the edge of the paving, and to the edge of the levelled ground. */
export const ROAD_PAVED = 7;
export const ROAD_LEVELLED = 8;
export const ROAD_KIND = 9;
/** Beyond the levelled ground, a bank of this width leads back to the land. */
export const ROAD_BANK = 256;
export const MAX_ROAD_LENGTH = 1024;
// A kind of road: its voxels. Four of these records lie just before the road grid.
export const ROAD_KINDS = 4;
export const PAVING_SURFACE = 0;
export const PAVING_WORN = 1;
export const PAVING_STEP = 2;
export const PAVING_DECK = 3;
export const PAVING_DECK_STEP = 4;
export const PAVING_RAIL = 5;
export const PAVING_PIER = 6;
export const PAVING_WORDS = 7;
// What roads do to a column: these flags, the kind in bits 0 and 1, and from bit 8 the height in sixteenths.
export const IS_CLEARED = 4;
export const IS_PAVED = 8;
export const IS_EDGE = 16;
export const IS_PIER = 32;
export const IS_BRIDGED = 64;

// A structure: a design set down at a place. Its bounds and origin are in sixteenths.
/** Coarser levels show a structure as a block of its far voxel. */
export const MAX_PRIMITIVE_LEVEL = 2;
export const STRUCTURE_MIN = 0;
export const STRUCTURE_MAX = 3;
export const STRUCTURE_ORIGIN = 6;
export const STRUCTURE_PRIMITIVES = 9;
export const STRUCTURE_PRIMITIVE_COUNT = 10;
/** The voxel that stands for it from afar: 0 if it vanishes there, and -1 if it stays its primitives. */
export const STRUCTURE_FAR = 11;
export const STRUCTURE_WORDS = 12;

// A primitive, in sixteenths from its structure's origin. Later ones paint over earlier ones.
export const PRIMITIVE_MIN = 0;
export const PRIMITIVE_MAX = 3;
export const PRIMITIVE_CENTRE = 6;
export const PRIMITIVE_HALF = 9;
export const PRIMITIVE_CORNER = 12;
/** The exponents in the ground plane and upward: 1, 2, 4, or 0 for a square corner. */
export const PRIMITIVE_PLAN = 15;
export const PRIMITIVE_PROFILE = 16;
/** 0 for a solid. */
export const PRIMITIVE_WALL = 17;
/** The voxel within the walls, or -1 to leave what is there. */
export const PRIMITIVE_INSIDE = 18;
/** log2 of the largest voxel that shows it, in sixteenths. */
export const PRIMITIVE_MAX_SHIFT = 19;
/** The primitives that share the ground plane with it by nearest cell: where the first starts, and how many. */
export const PRIMITIVE_CELLS = 20;
export const PRIMITIVE_CELL_COUNT = 21;
export const PRIMITIVE_MATERIAL = 22;
export const PRIMITIVE_WORDS = 23;

// A material. Voxels that it does without are -1.
/** Places in `PATTERNS`. Bricks are what is left. */
export const PATTERN_PLAIN = 0;
export const PATTERN_BOARDS = 2;
export const PATTERN_FRAME = 3;
export const PATTERN_SHINGLES = 4;
export const MATERIAL_PATTERN = 0;
/** The length and height of a brick, board, bay or shingle, in sixteenths. */
export const MATERIAL_LENGTH = 1;
export const MATERIAL_HEIGHT = 2;
export const MATERIAL_BLOCK = 3;
export const MATERIAL_ACCENT = 4;
export const MATERIAL_BEAM = 5;
export const MATERIAL_WINDOW = 6;
export const MATERIAL_FLOOR = 7;
/** Stairs that rise toward -x, +x, -z and +z. */
export const MATERIAL_STAIRS = 8;
