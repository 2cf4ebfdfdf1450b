// Twin of src/terrain/voxel.ts: the world as a function of one position. This and all that it imports stay
// within what translates to GLSL.
import constants::MAX_CAVE_LEVEL;
import package::terrain::caves::{caveBlend, cavePoint};
import package::terrain::ores::oreVein;
import package::terrain::strata::{groundVoxel, openVoxel};

fn cavePlane(x: i32, latticeY: i32, z: i32, level: u32) -> i32 {
  let lx = x >> 2u;
  let lz = z >> 2u;
  let near = caveBlend(cavePoint(lx, latticeY, lz, level), cavePoint(lx + 1, latticeY, lz, level), x & 3);
  let far = caveBlend(cavePoint(lx, latticeY, lz + 1, level), cavePoint(lx + 1, latticeY, lz + 1, level), x & 3);
  return caveBlend(near, far, z & 3);
}

// The voxel at a position counted in voxels of `level`. `top` is its column's `columnTop`.
fn terrainVoxel(x: i32, y: i32, z: i32, level: u32, top: i32) -> i32 {
  if y >= top { return openVoxel(y, level); }
  var cave = 0;
  if level <= MAX_CAVE_LEVEL {
    cave = caveBlend(cavePlane(x, y >> 2u, z, level), cavePlane(x, (y >> 2u) + 1, z, level), y & 3);
  }
  var vein = 0;
  if level == 0u { vein = oreVein(x >> 2u, y >> 2u, z >> 2u); }
  return groundVoxel(x, y, z, level, top, cave, vein);
}
