// One invocation meshes one slice of one job in one facing. It runs twice: to count the quads, and under WRITE,
// once pages are reserved, to write them. Twin of src/meshing/mesh.ts.
import constants::{CHUNK, FACING_ANY, FACINGS, MESH_TASKS, PAGE_QUADS, WALL_GROUP};
import package::common::job::jobs;
import package::meshing::emit::cursors;
import package::meshing::merge::{busyRows, mergeSlice, OCCLUDED_FACES, PLAIN_FACES, sliceRows, WALL_FACES};
import package::meshing::plan::{plans, tasks, WALL_TASK};
import package::meshing::shapes::{shapedRows, shapeSlice};

// Where a group's quads start, as `cursors` counts.
@if(WRITE)
fn groupStart(job: u32, group: u32) -> u32 {
  return (plans[job].stackStart + plans[job].groupPage[group]) * PAGE_QUADS;
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = id.y;
  let at = (job * MESH_TASKS + id.x) * 4u;
  if id.x >= WALL_TASK + 6u { return; }
  var facing = id.x / CHUNK;
  var slice = id.x % CHUNK;
  var kind = select(PLAIN_FACES, OCCLUDED_FACES, jobs[job].level == 0u);
  if id.x >= WALL_TASK {
    facing = slice;
    slice = select(CHUNK - 1u, 0u, (facing & 1u) == 1u);
    kind = WALL_FACES;
  }

  var busy = 0u;
  @if(!WRITE) {
    if facing == FACING_ANY {
      busy = shapedRows(job, slice);
    } else if kind != WALL_FACES || jobs[job].walls == 1u {
      busy = busyRows(sliceRows(job, facing, slice), kind);
    }
  }
  @if(WRITE) {
    if plans[job].reserved == 1u { busy = tasks[at + 3u]; }
    cursors = vec3u(tasks[at], tasks[at + 1u], tasks[at + 2u]) + vec3u(
      groupStart(job, select(facing, WALL_GROUP + facing, kind == WALL_FACES)),
      groupStart(job, FACINGS + facing),
      groupStart(job, 2u * FACINGS + facing),
    );
  }

  if busy != 0u {
    if facing == FACING_ANY { shapeSlice(job, slice, busy); } else { mergeSlice(job, facing, slice, kind, busy); }
  }

  @if(!WRITE) {
    tasks[at] = cursors.x;
    tasks[at + 1u] = cursors.y;
    tasks[at + 2u] = cursors.z;
    tasks[at + 3u] = select(0u, busy, any(cursors != vec3u()));
  }
}
