// One invocation meshes one slice of one job in one facing. It runs twice: to count the quads, and under WRITE,
// once pages are reserved, to write them. Twin of src/meshing/mesh.ts.
import constants::{CHUNK, FACING_ANY, MESH_TASKS};
import package::common::job::jobs;
import package::meshing::emit::cursors;
import package::meshing::merge::{mergeSlice, OCCLUDED_FACES, PLAIN_FACES, WALL_FACES};
import package::meshing::plan::{plans, tasks, WALL_TASK};
import package::meshing::shapes::shapeSlice;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = id.y;
  let at = (job * MESH_TASKS + id.x) * 4u;
  if id.x >= WALL_TASK + 6u { return; }
  @if(WRITE) {
    if plans[job].reserved == 0u || tasks[at + 3u] == 0u { return; }
    cursors = vec3u(tasks[at], tasks[at + 1u], tasks[at + 2u]);
  }

  var facing = id.x / CHUNK;
  var slice = id.x % CHUNK;
  var kind = select(PLAIN_FACES, OCCLUDED_FACES, jobs[job].level == 0u);
  if id.x >= WALL_TASK {
    facing = slice;
    slice = select(CHUNK - 1u, 0u, (facing & 1u) == 1u);
    kind = WALL_FACES;
  }
  if facing == FACING_ANY {
    shapeSlice(job, slice);
  } else if kind != WALL_FACES || jobs[job].walls == 1u {
    mergeSlice(job, facing, slice, kind);
  }

  @if(!WRITE) {
    tasks[at] = cursors.x;
    tasks[at + 1u] = cursors.y;
    tasks[at + 2u] = cursors.z;
    tasks[at + 3u] = cursors.x + cursors.y + cursors.z;
  }
}
