// One invocation samples the cave noises and the ore vein at one lattice point of one job.
import constants::{LATTICE, MAX_CAVE_LEVEL};
import package::common::job::jobs;
import package::terrain::caves::cavePoint;
import package::terrain::ores::oreVein;

const POINTS = LATTICE * LATTICE * LATTICE;

var<storage, read_write> lattice: array<vec2i>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.y];
  if id.x >= POINTS || job.uploaded == 1u || job.level > MAX_CAVE_LEVEL { return; }
  let at = job.chunk * 8 - 1 + vec3i(vec3u(id.x % LATTICE, id.x / (LATTICE * LATTICE), id.x / LATTICE % LATTICE));
  var vein = 0;
  if job.level == 0u { vein = oreVein(at.x, at.y, at.z); }
  lattice[id.y * POINTS + id.x] = vec2i(cavePoint(at.x, at.y, at.z, job.level), vein);
}
