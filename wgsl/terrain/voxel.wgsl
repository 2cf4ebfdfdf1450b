// Twin of src/terrain/classic/voxel.ts: the world as a function of one position, from the functions that the kernels run in
// stages. It needs `ONE_VOXEL`. This and all that it imports stay within what translates to GLSL.
import constants::{
  IS_CLEARED, MAX_CAVE_LEVEL, MAX_TREE_LEVEL, SPECIES_WOOD, T_BIOME_COUNT, T_BIOMES, T_CANOPY, T_ROAD_GRID, T_ROOF,
  T_STRUCTURE_GRID,
};
import package::terrain::biomes::biomeAt;
import package::terrain::caves::{caveBlend, cavePoint};
import package::terrain::column::{caveLid, Column, paintPaving, paintPlant, paintRoof};
import package::terrain::height::{groundHeight, isUnderSea, roundedTop, seaTop};
import package::terrain::ores::oreVein;
import package::terrain::strata::{groundVoxel, openVoxel};
import package::terrain::strip::{paint, painted, stripFrom, stripTo};
import package::terrain::structures::paintStructures;
import package::terrain::survey::{gradeRoads, slopeOf, Survey};
import package::terrain::table::{headerWord, terrainWord, voxelMiddle};
import package::terrain::trees::{firstTreeCell, paintCanopy, paintTree, speciesAt, TreeSite, trunkOf};

// Compilers inline every call, so the three surveys that a slope takes share one.
fn columnAt(x: i32, z: i32, level: u32) -> Column {
  var heights = vec3i();
  var survey = Survey();
  for (var i = 2; i >= 0; i--) {
    let px = voxelMiddle(x + (i & 1), level);
    let pz = voxelMiddle(z + (i >> 1u), level);
    survey = Survey(groundHeight(px, pz, level), 0);
    if headerWord(T_ROAD_GRID) != 0 { survey = gradeRoads(px, pz, level, survey.height); }
    heights = vec3i(survey.height, heights.xy);
  }
  var biome = headerWord(T_BIOMES);
  if headerWord(T_BIOME_COUNT) > 1 {
    biome = biomeAt(x, z, level, heights.x, slopeOf(heights.x, heights.y, heights.z, level));
  }
  return Column(x, z, level, roundedTop(heights.x, level), heights.x, survey.road, biome);
}

fn cavePlane(x: i32, latticeY: i32, z: i32, level: u32) -> i32 {
  let lx = x >> 2u;
  let lz = z >> 2u;
  let near = caveBlend(cavePoint(lx, latticeY, lz, level), cavePoint(lx + 1, latticeY, lz, level), x & 3);
  let far = caveBlend(cavePoint(lx, latticeY, lz + 1, level), cavePoint(lx + 1, latticeY, lz + 1, level), x & 3);
  return caveBlend(near, far, z & 3);
}

// Leaves never cover wood.
fn paintTrees(column: Column) {
  let level = column.level;
  let open = max(column.top, seaTop(level));
  if open >= stripTo { return; }
  let first = vec2i(firstTreeCell(column.x, level), firstTreeCell(column.z, level));
  var wood = 0;
  for (var i = 0; i < 9; i++) {
    let cell = first + vec2i(i % 3, i / 3);
    let trunk = trunkOf(cell);
    let ground = columnAt(trunk.x, trunk.y, 0u);
    let site = TreeSite(ground.height, speciesAt(cell, ground.height, ground.road, ground.biome), 0);
    if site.species != 0 && paintTree(column.x, column.z, level, open, cell, site, false) {
      wood = terrainWord(site.species + SPECIES_WOOD);
    }
  }
  if wood != 0 { paint(stripFrom, wood); }
}

// The voxel at a position counted in voxels of `level`.
fn terrainVoxel(x: i32, y: i32, z: i32, level: u32) -> i32 {
  let column = columnAt(x, z, level);
  let hasTrees = headerWord(T_CANOPY) != 0;
  stripFrom = y;
  stripTo = y + 1;
  painted = -1;
  paintPaving(column);
  if level == 0u { paintPlant(column); }
  if hasTrees && level > MAX_TREE_LEVEL && (column.road & IS_CLEARED) == 0 && !isUnderSea(column.height) {
    paintCanopy(x, z, level, column.height, column.biome);
  }
  if headerWord(T_ROOF) != 0 { paintRoof(column); }
  if hasTrees && level <= MAX_TREE_LEVEL { paintTrees(column); }
  if headerWord(T_STRUCTURE_GRID) != 0 { paintStructures(x, z, level, column.top); }
  if painted >= 0 { return painted; }
  if y >= column.top { return openVoxel(y, level); }
  var cave = 0;
  if level <= MAX_CAVE_LEVEL {
    cave = caveBlend(cavePlane(x, y >> 2u, z, level), cavePlane(x, (y >> 2u) + 1, z, level), y & 3);
  }
  var vein = 0;
  if level == 0u { vein = oreVein(x >> 2u, y >> 2u, z >> 2u); }
  return groundVoxel(column, y, caveLid(column), cave, vein);
}
