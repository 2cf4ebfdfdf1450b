// Numbers that the diorama shares with its shaders. The build offers every export as `constants::NAME`.

// A fine voxel: 21 bits of sRGB colour, then these fields. Air is 0.
/** Four bits. Voxels of another piece count as air when a normal is found, so each board has its own edges. */
export const FINE_PIECE_SHIFT = 21;
/** Four bits: emission, or the alpha of what is transparent. */
export const FINE_GLOW_SHIFT = 25;
export const FINE_CLASS_SHIFT = 29;
/** The piece of the ground's skin, whose normal comes from its column. */
export const PIECE_SMOOTH = 15;
/** The piece of the glass in a window or a lantern, which glows only once the sun is low. */
export const PIECE_PANE = 14;
/** The first four are one more than the G-buffer's kinds. The rest go into the second layer. */
export const CLASS_SOLID = 1;
export const CLASS_FOLIAGE = 2;
export const CLASS_GRASS = 3;
export const CLASS_GROUND = 4;
export const CLASS_FLUID = 5;
export const CLASS_GLASS = 6;
export const CLASS_FROSTED = 7;

// How a material is worked below the size of a block.
export const STYLE_PLAIN = 0;
/** The tile's dark texels, such as mortar and the furrows of bark, are cut away. */
export const STYLE_RELIEF = 1;
export const STYLE_BOARDS = 2;
/** The tile's bright texels are set back. */
export const STYLE_WINDOW = 3;
export const STYLE_SHINGLES = 4;
export const STYLE_LEAVES = 5;
export const STYLE_PLANT = 6;
/** The plain colour of the block's top. With the flag below it is the darker one of two rings. */
export const STYLE_RING = 7;
/** A flag beside the style: a run of this material faces along x, so its pattern runs along z. */
export const STYLE_ALONG_Z = 8;
/** Another: the run is the outermost of a rounded wall, so its joints are cut. */
export const STYLE_RIM = 16;
/** What glows at least this much is a lamp, and casts shadows. A window glows less. */
export const LAMP_GLOW = 12;

/** Blocks gathered around a page: one for the apron, and one to know which of its faces are open. */
export const CELL_RING = 2;
/** A column is this many runs, a word for the ground's height and skin, and one for its normal. */
export const COLUMN_RUNS = 6;
/** Heights in a column are bytes, counted from this many voxels below the page. */
export const COLUMN_BIAS = 32;
/** Slices lie in rows of this many: a power of two. */
export const SLICES_ACROSS = 16;
/** DioramaPage lists lie in rows of this many: a power of two. */
export const PAGE_LIST_WIDTH = 256;
export const NO_SLOT = 0xffff;
/** A page casts shadows with at most 2^this cells a block. */
export const CASTER_SHIFT = 2;
