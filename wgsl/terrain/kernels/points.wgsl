// Which column each of a place's records is about.
import constants::{FINE_TREE_CELLS, SURVEYED, TREE_CELLS};
import package::terrain::kernels::columns::{cornerOf, firstCellOf, GRID_RECORDS, Pick, squareCell};
import package::terrain::trees::trunkOf;

struct Point {
  // In voxels of `level`. Trees stand on the ground of level 0 at every level.
  x: i32,
  z: i32,
  level: u32,
  // How many records later the column to the south comes.
  toSouth: i32,
}

// Tree cells along a chunk that can reach it.
fn treeCells(level: u32) -> i32 {
  return select(TREE_CELLS, FINE_TREE_CELLS, level == 0u);
}

fn pointOf(pick: Pick, record: i32) -> Point {
  let column = cornerOf(pick) + squareCell(record, SURVEYED);
  if record >= GRID_RECORDS {
    let part = squareCell(record - GRID_RECORDS, 3);
    let trunk = trunkOf(firstCellOf(pick) + squareCell(part.y, treeCells(pick.level)));
    return Point(trunk.x + i32(part.x == 1), trunk.y + i32(part.x == 2), 0u, 2);
  }
  return Point(column.x, column.y, pick.level, SURVEYED);
}
