// Twin of src/terrain/voxel.ts: the world as a function of one position. This and all that it imports stay
// within what translates to GLSL.
import constants::{MAX_CAVE_LEVEL, MAX_TREE_LEVEL, T_CANOPY};
import package::terrain::biomes::biomeAt;
import package::terrain::caves::{caveBlend, cavePoint};
import package::terrain::column::{caveLid, Column, paintCover};
import package::terrain::height::seaTop;
import package::terrain::ores::oreVein;
import package::terrain::strata::{groundVoxel, openVoxel};
import package::terrain::strip::{painted, stripFrom, stripTo};
import package::terrain::structures::paintStructures;
import package::terrain::survey::surveySlope;
import package::terrain::table::terrainWord;
import package::terrain::trees::{findTree, firstTreeCell, lastTreeCell, paintTree};

fn cavePlane(x: i32, latticeY: i32, z: i32, level: u32) -> i32 {
  let lx = x >> 2u;
  let lz = z >> 2u;
  let near = caveBlend(cavePoint(lx, latticeY, lz, level), cavePoint(lx + 1, latticeY, lz, level), x & 3);
  let far = caveBlend(cavePoint(lx, latticeY, lz + 1, level), cavePoint(lx + 1, latticeY, lz + 1, level), x & 3);
  return caveBlend(near, far, z & 3);
}

fn paintTrees(column: Column) {
  let level = column.level;
  let open = max(column.top, seaTop(level));
  if terrainWord(T_CANOPY) == 0 || level > MAX_TREE_LEVEL || open >= stripTo { return; }
  for (var cellZ = firstTreeCell(column.z, level); cellZ <= lastTreeCell(column.z, level); cellZ++) {
    for (var cellX = firstTreeCell(column.x, level); cellX <= lastTreeCell(column.x, level); cellX++) {
      let site = findTree(cellX, cellZ);
      if site.species != 0 { paintTree(column.x, column.z, level, open, cellX, cellZ, site); }
    }
  }
}

// The voxel at a position counted in voxels of `level`. `top` is its column's `columnTop`.
fn terrainVoxel(x: i32, y: i32, z: i32, level: u32, top: i32) -> i32 {
  let ground = surveySlope(x, z, level);
  let column = Column(x, z, level, top, ground.x, ground.y, biomeAt(x, z, level, ground.x, ground.z));
  stripFrom = y;
  stripTo = y + 1;
  painted[0] = 0;
  paintCover(column);
  paintTrees(column);
  paintStructures(x, z, level, top);
  if painted[0] != 0 { return abs(painted[0]) - 1; }
  if y >= top { return openVoxel(y, level); }
  var cave = 0;
  if level <= MAX_CAVE_LEVEL {
    cave = caveBlend(cavePlane(x, y >> 2u, z, level), cavePlane(x, (y >> 2u) + 1, z, level), y & 3);
  }
  var vein = 0;
  if level == 0u { vein = oreVein(x >> 2u, y >> 2u, z >> 2u); }
  return groundVoxel(column, y, caveLid(column), cave, vein);
}
