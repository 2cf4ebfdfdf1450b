// What the passes of a batch hand each other. They run in this order: count, reserve, write, seal, sweep.
import constants::{GROUPS, MAX_BATCH, MESH_TASKS};

// A task is `facing * 32 + slice`, with the shapes as facing 6. The six walls follow from here.
const WALL_TASK = 224;

// Four words a task. Counting leaves its quads in each of the three layers, and a bit for each row that has
// some. Reserving turns the first three into where its quads start within their group.
var<storage, read_write> tasks: array<u32, 4 * MAX_BATCH * MESH_TASKS>;

struct Plan {
  // The job's pages are those on the free stack from here up.
  stackStart: u32,
  // 1 if it got them.
  reserved: u32,
  // Where each group starts among the job's pages, and then their total.
  groupPage: array<u32, GROUPS + 1>,
  groupQuads: array<u32, GROUPS>,
}

var<storage, read_write> plans: array<Plan, MAX_BATCH>;
