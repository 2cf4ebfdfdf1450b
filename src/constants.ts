// Numbers that TypeScript and WGSL share. The build offers every export to the shaders as `constants::NAME`.

/** Voxels along a chunk's edge: a row of them is one 32-bit mask. */
export const CHUNK = 32;
/** A chunk with its one-voxel apron, which spares the mesher any look at a neighbour. */
export const PADDED = CHUNK + 2;
export const PADDED_AREA = PADDED * PADDED;
export const PADDED_VOLUME = PADDED_AREA * PADDED;

/** Positions in sixteenths of a block, plus the farthest view, still fit 32 bits. */
export const MAX_COORDINATE = 1 << 26;
export const MAX_VIEW_DISTANCE = 65536;

// A voxel is its block's id in the low 16 bits, and above them all that the mesher asks of that block.
export const ID_MASK = 0xffff;
/** A cube that hides what is behind it. */
export const OPAQUE = 1 << 16;
/** A cube that can be seen through. */
export const CLEAR = 1 << 17;
/** It holds a clear fluid, which has no faces against another. */
export const FLUID = 1 << 18;
/** Not a cube: its faces come from templates. */
export const SHAPED = 1 << 19;
/** Two bits: the block's layer. Air has none, and keeps there how far it is from the sky, 0 to 3. */
export const LAYER_SHIFT = 20;
/** Six bits, one a facing: the block hides its neighbour's face on that side. */
export const COVERS_SHIFT = 22;
/** Faces that need a neighbour, such as a fence's rails, accept this block. */
export const CONNECTS = 1 << 28;
/** It holds a fluid, clear or not, which the slopes of its neighbours rise to. */
export const LIQUID = 1 << 29;
/** A shape that is a cube at the coarser levels. */
export const BULKY = 1 << 30;

export const LAYER_OPAQUE = 0;
export const LAYER_CUTOUT = 1;
export const LAYER_TRANSPARENT = 2;
/** No block's layer, but a draw of its own: opaque and cutout cubes that the camera sees as one flat colour. */
export const LAYER_DISTANT = 3;
/** That is from where a pixel spans this many blocks. Textures and corner occlusion have faded out by then. */
export const DISTANT_BLOCKS = 0.4;

/** Facings 0 to 5 are +x, -x, +y, -y, +z, -z. This one holds template faces, which point anywhere. */
export const FACING_ANY = 6;
export const FACINGS = 7;
/** In the rule of a template face: no neighbour matters. */
export const NO_FACING = 7;
// Fields and flags of the shape table (src/blocks/shapes/shape-table.ts).
export const SPAN_COUNT_SHIFT = 18;
export const SPAN_LEVEL_SHIFT = 29;
/** In place of a rule's layer: that of its block. */
export const RULE_OWN_LAYER = 3;
/** The face lies on its block's boundary, so the corners in front of that occlude it. */
export const RULE_FLUSH = 1 << 19;
export const RULE_FLUID = 1 << 20;
/** A quad has 17 bits to name its template, and 6 for its material. */
export const MAX_TEMPLATES = 1 << 17;
/** In place of a material: the quad is of a fluid with a sloped top, and brings the heights of its corners. */
export const SLOT_SLOPED = 63;
/** Of one block. Water around it takes seven more. */
export const MAX_MATERIALS = SLOT_SLOPED - 7;
/** A page holds one group: `layer * FACINGS + facing`, or from here on a border wall by its facing. */
export const WALL_GROUP = 3 * FACINGS;
export const GROUPS = WALL_GROUP + 6;

/** One instance draws one page. Smaller pages waste fewer vertices, and larger ones fewer instances. */
export const PAGE_QUADS = 64;
/** Quads in an instance, when they were culled one by one and so leave no gaps. */
export const RUN_QUADS = 256;
/** Quads that one invocation culls. Fewer would repeat the page's set-up, and more would leave most of a GPU idle. */
export const CULLED_QUADS = 8;
/** Room in the list of single quads, for each page of the pool. A camera lists about half as many from a full one. */
export const LISTED_QUADS = 16;
/** The same for near cutout cubes, such as leaves. */
export const LISTED_CUTOUTS = 4;
export const QUAD_BYTES = 8;
/** The width of every texture that stands in for a buffer: the least that WebGL2 promises. */
export const TABLE_WIDTH = 2048;

/** Chunks in the slice texture. It bounds a submit, so that none nears a GPU watchdog. */
export const MAX_BATCH = 64;
/** Columns of chunks whose terrain surveys the GPU keeps: enough for the ring that streaming works on at one time. */
export const CACHED_COLUMNS = 128;
/** Invocations that mesh one chunk: one for each slice and facing, and the walls, in whole workgroups. */
export const MESH_TASKS = 256;
/** Chunks that can hold pages at once. */
export const MAX_SLOTS = 32768;

/** Caves and ores are decided on a lattice of four voxels, which takes this many points to span a chunk. */
export const LATTICE = 11;

/** The near plane, in blocks. There is no far plane. */
export const NEAR = 0.05;
/** Pixels along the edge of a built-in tile, and of the smallest and largest square in the atlas. */
export const TILE = 16;
export const MIN_TILE = 8;
export const MAX_TILE = 512;
// How a tile lies on a face. Flips come before the swap.
export const TURN_FLIP_U = 1;
export const TURN_FLIP_V = 2;
export const TURN_SWAP = 4;
/** A cube's face with random looks has this many to pick from, with the likely ones repeated. */
export const PICKS = 32;

// Flags in the block table that the render shaders read.
/** The top tile is turned and mirrored by position, so that a field shows no grid. */
export const MATERIAL_VARIED = 1;
/** From afar the sides take the top's colour, so that a stepped slope does not turn into stripes. */
export const MATERIAL_GROUND = 2;
export const MATERIAL_FLUID = 4;
/** Sways in the wind, and thins out with distance. */
export const MATERIAL_PLANT = 8;
/** Cut-out cubes of leaves: light passes through, and from afar the gaps close. */
export const MATERIAL_LEAVES = 16;
/** Grows fine blades of grass near the camera. */
export const MATERIAL_GRASS = 32;
export const MATERIAL_FROSTED = 64;
/** Of the cutout layer: its clear texels are holes. */
export const MATERIAL_HOLES = 128;
/** From this bit, a finish as the G-buffer holds it: three bits of gloss, and one for metal. */
export const MATERIAL_FINISH_SHIFT = 28;

// The bits of a view's culling.
export const CULL_FRUSTUM = 1;
export const CULL_FACING = 2;
export const CULL_OCCLUSION = 4;
/** The view is the camera's and no shadow map's: its quads are counted, and on WebGPU culled one by one. */
export const CULL_FOR_CAMERA = 8;
/** There are cutout cubes other than leaves, so that layer never takes the draw of flat colour. */
export const CULL_KEEPS_HOLES = 16;

// Which pages a culling pass lists.
/** Opaque and cutout pages, with no regard to occlusion. */
export const PHASE_ALL = 0;
/** Those of them that were visible in the last frame. */
export const PHASE_FIRST = 1;
/** Those that the depth pyramid does not hide, and that the first phase left out. */
export const PHASE_SECOND = 2;
export const PHASE_TRANSPARENT = 3;

/** In voxels: how far a quad may reach outside its page's bounds, when it is grown or sways. */
export const PAGE_MARGIN = 0.55;
/** The same for template faces: a model can reach into the next block. */
export const MODEL_MARGIN = 1.05;
/** Each level of the depth pyramid is a quarter as wide as the one below. */
export const PYRAMID_LEVELS = 4;
/** Pixels along a texel of its finest level. */
export const PYRAMID_BASE = 2;
