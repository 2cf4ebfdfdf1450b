// One invocation paints one kind of thing over one column of one job. The condition says which, so that a job pays
// only for what it may hold, and no kernel is large.
import constants::{IS_CLEARED, PADDED, PADDED_AREA};
import package::terrain::column::{paintPaving, paintPlant, paintRoof};
import package::terrain::height::isUnderSea;
import package::terrain::kernels::columns::{picks, squareCell};
import package::terrain::kernels::strips::beginColumn;
import package::terrain::kernels::woods::paintTrees;
import package::terrain::structures::paintStructures;
import package::terrain::trees::paintCanopy;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= PADDED_AREA { return; }
  let pick = picks[id.y];
  let fromCorner = squareCell(i32(id.x), PADDED);
  let column = beginColumn(pick, fromCorner);
  @if(PAVING) { paintPaving(column); }
  @if(PLANTS) { paintPlant(column); }
  @if(CANOPY) if ((column.road & IS_CLEARED) == 0 && !isUnderSea(column.height)) {
    paintCanopy(column.x, column.z, column.level, column.height, column.biome);
  }
  @if(ROOF) { paintRoof(column); }
  @if(TREES) { paintTrees(column, pick, fromCorner); }
  @if(STRUCTURES) { paintStructures(column.x, column.z, column.level, column.top); }
}
