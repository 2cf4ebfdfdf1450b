// One invocation fills one column of one job in the slice texture. Twin of src/terrain/generate.ts.
// Under `BARE` it leaves out all that a world of noise, strata and caves alone has no use for.
import constants::{
  CHUNK, LATTICE, MAX_CAVE_LEVEL, MAX_TREE_LEVEL, PADDED, PADDED_AREA, SURVEYED, T_BIOMES, T_CANOPY,
  T_STRUCTURE_GRID, TREE_CELLS,
};
import package::common::job::jobs;
import package::common::slices::sliceTexel;
import package::terrain::biomes::biomeAt;
import package::terrain::caves::caveBlend;
import package::terrain::column::{caveLid, Column, paintCover};
import package::terrain::height::{roundedTop, seaTop};
import package::terrain::strata::{groundVoxel, openVoxel};
import package::terrain::strip::{isPainted, painted, stripFrom, stripTo};
import package::terrain::structures::paintStructures;
import package::terrain::survey::slopeOf;
import package::terrain::table::terrainWord;
import package::terrain::trees::{firstTreeCell, lastTreeCell, paintTree, TreeSite};

const PLANE = LATTICE * LATTICE;

var<storage> lattice: array<vec4i>;
var slices: texture_storage_2d<r32uint, write>;

fn latticePlane(at: i32, x: i32, z: i32) -> i32 {
  let near = caveBlend(lattice[at].x, lattice[at + 1].x, x & 3);
  return caveBlend(near, caveBlend(lattice[at + LATTICE].x, lattice[at + LATTICE + 1].x, x & 3), z & 3);
}

// `paintTrees`, with the sites that the lattice holds from `sites` on. `corner` is the chunk's first column.
fn generateTrees(column: Column, sites: i32, corner: vec2i) {
  let level = column.level;
  let open = max(column.top, seaTop(level));
  if open >= stripTo { return; }
  let origin = sites - firstTreeCell(corner.x, level) - firstTreeCell(corner.y, level) * TREE_CELLS;
  let first = vec2i(firstTreeCell(column.x, level), firstTreeCell(column.z, level));
  let last = vec2i(lastTreeCell(column.x, level), lastTreeCell(column.z, level));
  for (var turn = 0; turn < 2; turn++) {
    for (var cellZ = first.y; cellZ <= last.y; cellZ++) {
      for (var cellX = first.x; cellX <= last.x; cellX++) {
        let site = lattice[origin + cellX + cellZ * TREE_CELLS].zw;
        if site.y != 0 {
          paintTree(column.x, column.z, level, open, cellX, cellZ, TreeSite(site.x, site.y), turn == 1);
        }
      }
    }
  }
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.y];
  if id.x >= PADDED_AREA || job.uploaded == 1u { return; }
  let cell = vec3i(i32(id.x % PADDED), 0, i32(id.x / PADDED)) - 1;
  let start = job.chunk * CHUNK + cell;
  let points = i32(id.y) * PLANE * LATTICE;
  let surveyed = points + cell.x + 1 + (cell.z + 1) * SURVEYED;
  let survey = lattice[surveyed].zw;
  let top = roundedTop(survey.x, job.level);
  var column = Column(start.x, start.z, job.level, top, survey.x, survey.y, terrainWord(T_BIOMES));
  @if(!BARE) {
    let slope = slopeOf(survey.x, lattice[surveyed + 1].z, lattice[surveyed + SURVEYED].z, job.level);
    column.biome = biomeAt(start.x, start.z, job.level, survey.x, slope);
    stripFrom = start.y;
    stripTo = start.y + PADDED;
    paintCover(column);
    if terrainWord(T_CANOPY) != 0 && job.level <= MAX_TREE_LEVEL {
      generateTrees(column, points + SURVEYED * SURVEYED, job.chunk.xz * CHUNK - 1);
    }
    if terrainWord(T_STRUCTURE_GRID) != 0 { paintStructures(start.x, start.z, job.level, top); }
  }

  let lid = caveLid(column);
  let hasLattice = job.level <= MAX_CAVE_LEVEL;
  var texel = sliceTexel(id.y, cell);
  var at = points + (cell.x >> 2u) + 1 + ((cell.z >> 2u) + 1) * LATTICE;
  var below = 0;
  var above = 0;
  var vein = 0;
  if hasLattice && start.y < top { above = latticePlane(at, start.x, start.z); }
  for (var i = 0; i < PADDED; i++) {
    let y = start.y + i;
    var voxel: i32;
    if y >= top {
      voxel = openVoxel(y, job.level);
    } else {
      if hasLattice && (i == 0 || (y & 3) == 0) {
        vein = lattice[at].y;
        at += PLANE;
        below = above;
        above = latticePlane(at, start.x, start.z);
      }
      voxel = groundVoxel(column, y, lid, caveBlend(below, above, y & 3), vein);
    }
    @if(!BARE) if isPainted && painted[i] != 0 { voxel = painted[i] - 1; }
    textureStore(slices, texel, vec4u(u32(voxel)));
    texel.y += PADDED;
  }
}
