// One invocation fills one column of one job in the slice texture. Twin of src/terrain/generate.ts.
import constants::{CHUNK, LATTICE, MAX_CAVE_LEVEL, PADDED, PADDED_AREA};
import package::common::job::jobs;
import package::common::slices::sliceTexel;
import package::terrain::caves::caveBlend;
import package::terrain::height::columnTop;
import package::terrain::strata::{groundVoxel, openVoxel};

const PLANE = LATTICE * LATTICE;

var<storage> lattice: array<vec2i>;
var slices: texture_storage_2d<r32uint, write>;

fn latticePlane(at: i32, x: i32, z: i32) -> i32 {
  let near = caveBlend(lattice[at].x, lattice[at + 1].x, x & 3);
  return caveBlend(near, caveBlend(lattice[at + LATTICE].x, lattice[at + LATTICE + 1].x, x & 3), z & 3);
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.y];
  if id.x >= PADDED_AREA || job.uploaded == 1u { return; }
  let cell = vec3i(i32(id.x % PADDED), 0, i32(id.x / PADDED)) - 1;
  let start = job.chunk * CHUNK + cell;
  let top = columnTop(start.x, start.z, job.level);
  let hasLattice = job.level <= MAX_CAVE_LEVEL;

  var texel = sliceTexel(id.y, cell);
  var at = i32(id.y) * PLANE * LATTICE + (cell.x >> 2u) + 1 + ((cell.z >> 2u) + 1) * LATTICE;
  var below = 0;
  var above = 0;
  var vein = 0;
  if hasLattice && start.y < top { above = latticePlane(at, start.x, start.z); }
  for (var y = start.y; y < start.y + PADDED; y++) {
    var voxel: i32;
    if y >= top {
      voxel = openVoxel(y, job.level);
    } else {
      if hasLattice && (y == start.y || (y & 3) == 0) {
        vein = lattice[at].y;
        at += PLANE;
        below = above;
        above = latticePlane(at, start.x, start.z);
      }
      voxel = groundVoxel(start.x, y, start.z, job.level, top, caveBlend(below, above, y & 3), vein);
    }
    textureStore(slices, texel, vec4u(u32(voxel)));
    texel.y += PADDED;
  }
}
