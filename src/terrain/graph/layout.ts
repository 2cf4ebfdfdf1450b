// A compiled graph: a section of the terrain table, just after its header. The sea, ores, species and the heightmap
// are as the classic generator lays them out. Shaders can import every export as `constants::NAME`.
import { TERRAIN_WORDS } from '../classic/table/layout.ts';
import { RecordLayout } from '../classic/table/record.ts';

export const MAX_STEPS = 2048;
export const MAX_MODEL_SIDE = 64;
export const MAX_SINK = 16;
/** In blocks: how far `depth` counts, how far down a surface's `slope` holds, and from which depth there are ores. */
export const MAX_DEPTH = 16;
export const SLOPE_DEPTH = 8;
export const ORE_DEPTH = 4;
/** The levels that have a word of their own in a table by level. */
export const GRAPH_LEVELS = 12;
/** In blocks. A graph is not asked beyond these. */
export const GRAPH_MAX_Y = 8192;
export const GRAPH_MAX_X = (1 << 26) + (1 << 18);

// Values are whole numbers within ±2^30. A step's scale is its number of bits behind the point.
export const PLACE_SCALE = 3;
export const NOISE_SCALE = 27;
export const CELLS_SCALE = 28;
export const SLOPE_SCALE = 8;
export const ROLL_SCALE = 16;
/** What `MulShort` drops of each factor. A noise has no more bits than are left. */
export const SHORT_SHIFT = 13;
export const MAX_SLOPE = 16 << SLOPE_SCALE;

// What a step depends on, and so where it is worked out.
/** A number from the table. */
export const KIND_FIXED = 0;
/** On x and z alone: once a column. */
export const KIND_COLUMN = 1;
/** Costly, and on y too: on a lattice of four voxels, and interpolated. */
export const KIND_LATTICE = 2;
export const KIND_VOXEL = 3;

// A step. Its operands are earlier steps, or -1.
const step = new RecordLayout();
export const STEP_OP = step.field();
export const STEP_OPERANDS = step.field(3);
export const STEP_KIND = step.field();
/** These are the only words that a kernel reads of it. All else shapes the kernel's text. */
export const STEP_P = step.field();
export const STEP_Q = step.field();
/** The least and the most that it can be anywhere. */
export const STEP_LOW = step.field();
export const STEP_HIGH = step.field();
export const STEP_WORDS = step.size;

// A grid of gradients or points, along x, z and y. A position times the frequency is a cell above `shift` bits.
const grid = new RecordLayout();
export const LAYER_SEED = grid.field();
export const LAYER_FREQUENCIES = grid.field(3);
export const LAYER_SHIFTS = grid.field(3);
export const LAYER_PHASES = grid.field(3);
/** Of an octave. For cells it is what they give. */
export const LAYER_WEIGHT = grid.field();
export const LAYER_WORDS = grid.size;
export const [CELLS_DISTANCE, CELLS_EDGE, CELLS_ID] = [0, 1, 2];

// A noise.
const noise = new RecordLayout();
/** For each level. 0 where nothing asks for it. */
export const NOISE_OCTAVE_COUNTS = noise.field(GRAPH_LEVELS);
export const NOISE_BIAS = noise.field();
/** 0, or for ridges the mean size of an octave. */
export const NOISE_FOLD = noise.field();
export const NOISE_OCTAVES = noise.size;

// A piece of a spline. A position past its start, times `PIECE_STRETCH`, uses 30 bits.
const piece = new RecordLayout();
export const PIECE_START = piece.field();
export const PIECE_VALUE = piece.field();
export const PIECE_STRETCH = piece.field();
export const PIECE_RISE = piece.field();
export const PIECE_WORDS = piece.size;

// A model, with a word for each cell: 0, or where the record of its block starts. That has the block's voxel for each
// quarter turn, and then for coarse levels.
const model = new RecordLayout();
export const MODEL_SIZE = model.field(3);
export const MODEL_SINK = model.field();
export const MODEL_CELLS = model.size;
export const COARSE_TURN = 4;

// A scatter: trees or structures. A cell has one column for them, and that a site in each band of 32 voxels.
export const [SCATTER_TREES, SCATTER_STRUCTURES] = [0, 1];
const scatter = new RecordLayout();
export const SCATTER_CELL_SHIFT = scatter.field();
/** In blocks from a site: to the sides, upward and downward. */
export const SCATTER_REACH = scatter.field();
export const SCATTER_HEIGHT = scatter.field();
export const SCATTER_SINK = scatter.field();
/** How many levels show it: 0 if there is none. */
export const SCATTER_LEVELS = scatter.field();
/** A cell whose roll is this or more has nothing, whatever its ground. */
export const SCATTER_ROLLS = scatter.field();
export const SCATTER_WORDS = scatter.size;
/** The row of a chunk at which its band starts. Roots reach it from below that, so it mostly needs only two bands. */
export const BAND_START = 4;
/** The most sites of one scatter that can reach a chunk. */
export const MAX_SITES = 320;
/** In blocks: the open air that a site needs over it. */
export const CLEARANCE = 6;
/** In voxels: the most that the canopy of a coarse level rises. */
export const MAX_CANOPY = 3;
/** Planes of the lattice that a chunk can need, with the ground above it that `depth` counts. */
export const MAX_PLANES = 15;
/** Its rows, from -4 up. */
export const MAX_ROWS = 64;

// The results of a graph.
export const [ROOT_DENSITY, ROOT_BLOCK, ROOT_OPEN, ROOT_FILL, ROOT_PLANT, ROOT_TREE, ROOT_STRUCTURE] = [
  0, 1, 2, 3, 4, 5, 6,
];

const header = new RecordLayout();
header.field(TERRAIN_WORDS);
export const G_STEP_COUNT = header.field();
/** The step of each result, or -1. `ROOT_FILL` is `ROOT_OPEN` without the shade of its air. */
export const G_ROOTS = header.field(ROOT_STRUCTURE + 1);
/** The depth from which all is the same to the graph. */
export const G_DEPTH = header.field();
export const G_HAS_SLOPE = header.field();
/** 1 if every block of the ground hides its neighbours. */
export const G_IS_OPAQUE = header.field();
/** A bit for each level whose density leaves out some of what the level below has. */
export const G_SIMPLER_LEVELS = header.field();
/** For each level: the row from which all is plain air, and the row below which all is solid. */
export const G_SKY_ROWS = header.field(GRAPH_LEVELS);
export const G_ROCK_ROWS = header.field(GRAPH_LEVELS);
export const G_SCATTERS = header.field(2 * SCATTER_WORDS);
export const G_STEPS = header.field(MAX_STEPS * STEP_WORDS);
export const GRAPH_WORDS = header.size;
