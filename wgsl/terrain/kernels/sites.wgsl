// One invocation finds the trees in one cell out of every `WORKERS` that reach one job.
import constants::{CHUNK, MAX_TREE_LEVEL, PADDED, TREE_CELLS};
import package::common::job::jobs;
import package::terrain::kernels::columns::sites;
import package::terrain::trees::{findTree, firstTreeCell, lastTreeCell};

const WORKERS = 36;

@compute @workgroup_size(WORKERS)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.y];
  if job.uploaded == 1u || job.level > MAX_TREE_LEVEL { return; }
  let corner = job.chunk.xz * CHUNK - 1;
  let first = vec2i(firstTreeCell(corner.x, job.level), firstTreeCell(corner.y, job.level));
  let side = lastTreeCell(corner.x + PADDED - 1, job.level) - first.x + 1;
  var i = i32(id.x);
  loop {
    let cell = vec2i(i % side, i / side);
    let at = (i32(id.y) * TREE_CELLS + cell.y) * TREE_CELLS + cell.x;
    sites[at] = findTree(first.x + cell.x, first.y + cell.y);
    continuing {
      i += WORKERS;
      break if i >= side * side;
    }
  }
}
