// The terrain table: a config compiled to 32-bit integers, read alike by both generators. These are its word
// offsets and capacities. The build offers every export to the shaders as `constants::NAME`, and replaces
// it with its value in the bundle, so each must be a number.
import { PATTERNS } from '../config/primitives.ts';
import { RecordLayout } from './record.ts';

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

// A layer of the height noise.
const noise = new RecordLayout();
/** log2 of its wavelength in sixteenths. */
export const NOISE_SHIFT = noise.field();
/** In 4,096ths. */
export const NOISE_WEIGHT = noise.field();
export const NOISE_RIDGED = noise.field();
export const NOISE_WORDS = noise.size;

// An ore.
const ore = new RecordLayout();
export const ORE_VOXEL = ore.field();
export const ORE_MIN_Y = ore.field();
export const ORE_MAX_Y = ore.field();
/** The running sum of chances, in 65,536ths. */
export const ORE_CHANCE = ore.field();
export const ORE_WORDS = ore.size;

// The header, at the start of the table.
const header = new RecordLayout();
export const T_SEED = header.field();
export const T_HAS_GROUND = header.field();
export const T_LAYER_COUNT = header.field();
/** Biome records. The last one takes every column that the others leave. */
export const T_BIOMES = header.field();
export const T_FLOOR_Y = header.field();
export const T_FLOOR = header.field();
export const T_BELOW_FLOOR = header.field();
export const T_SEA_LEVEL = header.field();
export const T_SEA = header.field();
export const T_CAVE_SHIFT = header.field();
export const T_CAVE_MIN_Y = header.field();
export const T_CAVE_MAX_Y = header.field();
/** Cave radii are in 32,768ths of the noise. */
export const T_CAVE_RADIUS = header.field();
export const T_CAVERN_Y = header.field();
/** What the radius gains with each block below the cavern height. */
export const T_CAVERN_GAIN = header.field();
export const T_ORE_COUNT = header.field();
export const T_BIOME_COUNT = header.field();
/** The height that biomes count from, in sixteenths. */
export const T_BIOME_BASE = header.field();
export const T_CLIMATE_SHIFT = header.field();
/** Added to the sum of the layers, in 1,024ths of a step of the curve. */
export const T_NOISE_BIAS = header.field();
/** Added to every height, in sixteenths. */
export const T_LIFT = header.field();
/** Bounds of the ground's height before the lift, in sixteenths. */
export const T_LOWEST = header.field();
export const T_HIGHEST = header.field();
/** The height of the tallest canopy in sixteenths: 0 in a world without trees. */
export const T_CANOPY = header.field();
// Where each optional section starts: 0 in a world that lacks it.
export const T_RELIEF = header.field();
export const T_HEIGHTMAP = header.field();
/** A graph's (../graph/layout.ts), which then takes the place of the land here. */
export const T_GRAPH = header.field();
export const T_ROOF = header.field();
export const T_ROAD_GRID = header.field();
export const T_STRUCTURE_GRID = header.field();
export const T_STRUCTURES = header.field();
export const T_STRUCTURE_COUNT = header.field();
export const T_LAYERS = header.field(MAX_LAYERS * NOISE_WORDS);
export const T_ORES = header.field(MAX_ORES * ORE_WORDS);
/** Heights in sixteenths. */
export const T_CURVE = header.field(CURVE_STEPS + 1);
export const T_STRATA = header.field(STRATA_PERIOD);
/** The sections follow this header. */
export const TERRAIN_WORDS = header.size;

// An octave of the relief.
const octave = new RecordLayout();
/** log2 of the sixteenths between samples. */
export const OCTAVE_SHIFT = octave.field();
/** In 4,096ths. */
export const OCTAVE_WEIGHT = octave.field();
export const OCTAVE_WORDS = octave.size;

// Relief. A tile's word holds a 15-bit height, and above bit 16 that of its neighbour to the east.
export const RELIEF_TILE = 256;
export const MAX_OCTAVES = 4;
/** What an octave gives whose valleys are narrower than a voxel. */
export const USUAL_OCTAVE = 12288;
// The salts, and the offsets in sixteenths, of the noises that place mountain ranges and cut an octave into bands.
export const RANGE_SALT = 300;
export const RANGE_OFFSET_X = 9973;
export const RANGE_OFFSET_Z = 31337;
export const BAND_SALT = 310;
export const BAND_OFFSET_X = 40503;
export const BAND_OFFSET_Z = 21011;
/** log2 of the samples in a wavelength of the bands' noise. */
export const BAND_SHIFT = 9;
const relief = new RecordLayout();
export const RELIEF_TILE_COUNT = relief.field();
/** log2 of the wavelength of mountain ranges, in sixteenths. */
export const RELIEF_RANGE_SHIFT = relief.field();
export const RELIEF_OCTAVE_COUNT = relief.field();
export const RELIEF_OCTAVES = relief.field(MAX_OCTAVES * OCTAVE_WORDS);
/** The relief's full height in quarters of a block, over the noise. */
export const RELIEF_CURVE = relief.field(CURVE_STEPS + 1);
export const RELIEF_TILES = relief.size;

// A single heightmap, centred on the origin, with two 16-bit samples a word.
const heightmap = new RecordLayout();
export const HEIGHTMAP_WIDTH = heightmap.field();
export const HEIGHTMAP_HEIGHT = heightmap.field();
/** Sixteenths between samples. */
export const HEIGHTMAP_STEP = heightmap.field();
/** A sample shifted left by this much is a height above `T_LOWEST` in 256ths of a block. */
export const HEIGHTMAP_SHIFT = heightmap.field();
export const HEIGHTMAP_MIRRORED = heightmap.field();
export const HEIGHTMAP_SAMPLES = heightmap.size;

// The roof of a cavern world. Heights are in blocks.
const roof = new RecordLayout();
export const ROOF_UNDERSIDE = roof.field();
export const ROOF_TOP = roof.field();
export const ROOF_CRYSTAL = roof.field();
export const ROOF_CRYSTAL_CHANCE = roof.field();

// A plant of a biome. Chances are running sums in 65,536ths.
const plant = new RecordLayout();
export const PLANT_VOXEL = plant.field();
export const PLANT_CHANCE = plant.field();
export const PLANT_PATCHY = plant.field();
export const PLANT_WORDS = plant.size;

// A stand: one species' share of a biome's trees.
const stand = new RecordLayout();
/** Where the species' record starts. */
export const STAND_SPECIES = stand.field();
export const STAND_CHANCE = stand.field();
export const STAND_WORDS = stand.size;

// A biome.
export const MAX_BIOMES = 24;
export const MAX_PLANTS = 8;
export const MAX_SPECIES = 16;
const biome = new RecordLayout();
/** Least and most of: height in sixteenths, slope in sixteenths a block, and heat and moisture of ±8,192. */
export const BIOME_RANGES = biome.field(4 * 2);
export const BIOME_SOIL_DEPTH = biome.field();
/** A voxel for each depth below the surface. */
export const BIOME_SOIL = biome.field(MAX_SOIL);
export const BIOME_PLANT_COUNT = biome.field();
export const BIOME_PLANTS = biome.field(MAX_PLANTS * PLANT_WORDS);
export const BIOME_TREE_COUNT = biome.field();
export const BIOME_TREES = biome.field(MAX_SPECIES * STAND_WORDS);
export const BIOME_WORDS = biome.size;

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
const species = new RecordLayout();
export const SPECIES_WOOD = species.field();
export const SPECIES_LEAVES = species.field();
/** The leaves as an opaque cube, for coarse levels. */
export const SPECIES_FAR_LEAVES = species.field();
/** In sixteenths. */
export const SPECIES_HEIGHT = species.field();
/** The height of its tallest variant. */
export const SPECIES_TOP = species.field();
export const SPECIES_STAMPS = species.size;
/** A variant is its 15 × 15 stamp for level 0, and then its 7 × 7 stamp for level 1. */
export const FINE_STAMP_WORDS = 3 * (2 * TREE_REACH + 1) ** 2;
export const VARIANT_WORDS = FINE_STAMP_WORDS + 3 * (2 * (TREE_REACH >> 1) + 1) ** 2;

// A lookup grid: for each cell, where its list starts. A list holds the starts of records, and ends with 0.
// The grid wraps around, so it serves any place, and a record's own bounds reject the aliases.
export const GRID_CELLS = 256;
/** log2 of a cell's width in sixteenths. */
export const GRID_SHIFT = 9;

// A straight piece of road. Lengths are in sixteenths, and its direction in 4,096ths.
const road = new RecordLayout();
export const ROAD_X = road.field();
export const ROAD_Z = road.field();
export const ROAD_Y = road.field();
export const ROAD_DIRECTION_X = road.field();
export const ROAD_DIRECTION_Z = road.field();
export const ROAD_LENGTH = road.field();
export const ROAD_RISE = road.field();
/** From the middle to the edge of the paving, and to the edge of the levelled ground. */
export const ROAD_PAVED = road.field();
export const ROAD_LEVELLED = road.field();
export const ROAD_KIND = road.field();
/** Beyond the levelled ground, a bank of this width leads back to the land. */
export const ROAD_BANK = 256;
export const MAX_ROAD_LENGTH = 1024;
// A kind of road: its voxels. Four of these records lie just before the road grid.
export const ROAD_KINDS = 4;
const paving = new RecordLayout();
export const PAVING_SURFACE = paving.field();
export const PAVING_WORN = paving.field();
export const PAVING_STEP = paving.field();
export const PAVING_DECK = paving.field();
export const PAVING_DECK_STEP = paving.field();
export const PAVING_RAIL = paving.field();
export const PAVING_PIER = paving.field();
export const PAVING_WORDS = paving.size;
// What roads do to a column: these flags, the kind in bits 0 and 1, and from bit 8 the height in sixteenths.
export const IS_CLEARED = 4;
export const IS_PAVED = 8;
export const IS_EDGE = 16;
export const IS_PIER = 32;
export const IS_BRIDGED = 64;

// A structure: a design set down at a place. Its bounds and origin are in sixteenths.
/** Coarser levels show a structure as a block of its far voxel. */
export const MAX_PRIMITIVE_LEVEL = 2;
const structure = new RecordLayout();
export const STRUCTURE_MIN = structure.field(3);
export const STRUCTURE_MAX = structure.field(3);
export const STRUCTURE_ORIGIN = structure.field(3);
export const STRUCTURE_PRIMITIVES = structure.field();
export const STRUCTURE_PRIMITIVE_COUNT = structure.field();
/** The voxel that stands for it from afar: 0 if it vanishes there, and -1 if it stays its primitives. */
export const STRUCTURE_FAR = structure.field();
export const STRUCTURE_WORDS = structure.size;

// A primitive, in sixteenths from its structure's origin. Later ones paint over earlier ones.
const primitive = new RecordLayout();
export const PRIMITIVE_MIN = primitive.field(3);
export const PRIMITIVE_MAX = primitive.field(3);
export const PRIMITIVE_CENTRE = primitive.field(3);
export const PRIMITIVE_HALF = primitive.field(3);
export const PRIMITIVE_CORNER = primitive.field(3);
/** The exponents in the ground plane and upward: 1, 2, 4, or 0 for a square corner. */
export const PRIMITIVE_PLAN = primitive.field();
export const PRIMITIVE_PROFILE = primitive.field();
/** 0 for a solid. */
export const PRIMITIVE_WALL = primitive.field();
/** The voxel within the walls, or -1 to leave what is there. */
export const PRIMITIVE_INSIDE = primitive.field();
/** log2 of the largest voxel that shows it, in sixteenths. */
export const PRIMITIVE_MAX_SHIFT = primitive.field();
/** The primitives that share the ground plane with it by nearest cell: where the first starts, and how many. */
export const PRIMITIVE_CELLS = primitive.field();
export const PRIMITIVE_CELL_COUNT = primitive.field();
export const PRIMITIVE_MATERIAL = primitive.field();
export const PRIMITIVE_WORDS = primitive.size;

// A material. Voxels that it does without are -1.
/** Bricks are what is left. */
export const PATTERN_PLAIN = PATTERNS.indexOf('plain');
export const PATTERN_BOARDS = PATTERNS.indexOf('boards');
export const PATTERN_FRAME = PATTERNS.indexOf('frame');
export const PATTERN_SHINGLES = PATTERNS.indexOf('shingles');
const material = new RecordLayout();
export const MATERIAL_PATTERN = material.field();
/** The length and height of a brick, board, bay or shingle, in sixteenths. */
export const MATERIAL_LENGTH = material.field();
export const MATERIAL_HEIGHT = material.field();
export const MATERIAL_BLOCK = material.field();
export const MATERIAL_ACCENT = material.field();
export const MATERIAL_BEAM = material.field();
export const MATERIAL_WINDOW = material.field();
export const MATERIAL_FLOOR = material.field();
/** Stairs that rise toward -x, +x, -z and +z. */
export const MATERIAL_STAIRS = material.field(4);
