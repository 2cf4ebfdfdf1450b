// One invocation fills one element of one job's lattice with what the chunk's columns share. x and y are the cave
// noises and the ore vein at a lattice point. z and w are the survey of a column or, after those, a tree's site.
import constants::{
  CHUNK, LATTICE, MAX_CAVE_LEVEL, MAX_TREE_LEVEL, PADDED, SURVEYED, T_CANOPY, T_CAVE_MAX_Y, T_CAVE_MIN_Y,
  TREE_CELLS,
};
import package::common::job::jobs;
import package::terrain::caves::cavePoint;
import package::terrain::ores::oreVein;
import package::terrain::survey::surveyColumn;
import package::terrain::table::terrainWord;
import package::terrain::trees::{findTree, firstTreeCell, lastTreeCell};

const POINTS = LATTICE * LATTICE * LATTICE;
const SURVEYS = SURVEYED * SURVEYED;
const_assert SURVEYS + TREE_CELLS * TREE_CELLS <= POINTS;

var<storage, read_write> lattice: array<vec4i>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.y];
  if id.x >= POINTS || job.uploaded == 1u { return; }
  var element = vec4i();
  if job.level <= MAX_CAVE_LEVEL {
    let at = job.chunk * 8 - 1 + vec3i(vec3u(id.x % LATTICE, id.x / (LATTICE * LATTICE), id.x / LATTICE % LATTICE));
    let size = 4i << job.level;
    if ((at.y - 1) * size <= terrainWord(T_CAVE_MAX_Y) && (at.y + 1) * size >= terrainWord(T_CAVE_MIN_Y)) {
      element.x = cavePoint(at.x, at.y, at.z, job.level);
    }
    if job.level == 0u { element.y = oreVein(at.x, at.y, at.z); }
  }
  let corner = job.chunk.xz * CHUNK - 1;
  if id.x < SURVEYS {
    let survey = surveyColumn(corner.x + i32(id.x % SURVEYED), corner.y + i32(id.x / SURVEYED), job.level);
    element = vec4i(element.xy, survey.height, survey.road);
  }
  @if(!BARE) if id.x >= SURVEYS && terrainWord(T_CANOPY) != 0 && job.level <= MAX_TREE_LEVEL {
    let cellX = firstTreeCell(corner.x, job.level) + i32((id.x - SURVEYS) % TREE_CELLS);
    let cellZ = firstTreeCell(corner.y, job.level) + i32((id.x - SURVEYS) / TREE_CELLS);
    if cellZ <= lastTreeCell(corner.y + PADDED - 1, job.level) {
      let site = findTree(cellX, cellZ);
      element = vec4i(element.xy, site.height, site.species);
    }
  }
  lattice[id.y * POINTS + id.x] = element;
}
