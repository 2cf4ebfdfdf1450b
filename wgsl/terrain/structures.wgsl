// Twin of src/terrain/classic/features/structures.ts: a column evaluates only the structures that the lookup grid lists for it.
import constants::{
  MAX_PRIMITIVE_LEVEL, PRIMITIVE_WORDS, STRUCTURE_FAR, STRUCTURE_MAX, STRUCTURE_MIN, STRUCTURE_ORIGIN,
  STRUCTURE_PRIMITIVE_COUNT, STRUCTURE_PRIMITIVES, T_STRUCTURE_GRID, TREE_REACH,
};
import package::terrain::primitives::{paintPrimitive, touchesColumn};
import package::terrain::strip::{paintRun, stripFrom, stripTo};
import package::terrain::table::{gridList, headerWord, terrainWord, voxelMiddle};

// Sixteenths around a structure that trees keep clear of. The grid lists it that far out.
const STRUCTURE_MARGIN = 16 * (TREE_REACH + 1);

fn isOver(at: i32, x: i32, z: i32, margin: i32) -> bool {
  return x >= terrainWord(at + STRUCTURE_MIN) - margin && x < terrainWord(at + STRUCTURE_MAX) + margin
    && z >= terrainWord(at + STRUCTURE_MIN + 2) - margin && z < terrainWord(at + STRUCTURE_MAX + 2) + margin;
}

// The position is in sixteenths.
fn isNearStructure(x: i32, z: i32) -> bool {
  if headerWord(T_STRUCTURE_GRID) == 0 { return false; }
  for (var list = gridList(headerWord(T_STRUCTURE_GRID), x, z); terrainWord(list) != 0; list++) {
    if isOver(terrainWord(list), x, z, STRUCTURE_MARGIN) { return true; }
  }
  return false;
}

// Short inner loops pass over what misses the column, so that neighbouring invocations reach the costly part together.
fn paintStructures(x: i32, z: i32, level: u32, top: i32) {
  let px = voxelMiddle(x, level);
  let pz = voxelMiddle(z, level);
  let shift = level + 4u;
  var list = gridList(headerWord(T_STRUCTURE_GRID), px, pz);
  var primitive = 0;
  var end = 0;
  var origin = vec3i();
  loop {
    while primitive == end && terrainWord(list) != 0 {
      let at = terrainWord(list);
      list++;
      if !isOver(at, px, pz, 0) { continue; }
      let far = terrainWord(at + STRUCTURE_FAR);
      let last = terrainWord(at + STRUCTURE_MAX + 1) >> shift;
      if level > MAX_PRIMITIVE_LEVEL && far >= 0 {
        if far > 0 { paintRun(top - 1, max(last, top), far); }
      } else if last >= stripFrom && (terrainWord(at + STRUCTURE_MIN + 1) >> shift) < stripTo {
        primitive = terrainWord(at + STRUCTURE_PRIMITIVES);
        end = primitive + terrainWord(at + STRUCTURE_PRIMITIVE_COUNT) * PRIMITIVE_WORDS;
        let corner = at + STRUCTURE_ORIGIN;
        origin = vec3i(terrainWord(corner), terrainWord(corner + 1), terrainWord(corner + 2));
      }
    }
    while primitive < end && !touchesColumn(primitive, px - origin.x, pz - origin.z, shift) {
      primitive += PRIMITIVE_WORDS;
    }
    if primitive < end {
      paintPrimitive(primitive, px - origin.x, pz - origin.z, origin.y, shift);
      primitive += PRIMITIVE_WORDS;
    }
    continuing {
      break if primitive == end && terrainWord(list) == 0;
    }
  }
}
