import constants::{CHUNK, PLACE_RECORDS, SURVEYED};
import package::common::slices::sliceTexel;
import package::terrain::column::Column;
import package::terrain::height::roundedTop;
import package::terrain::kernels::columns::{columns, cornerOf, Pick};
import package::terrain::strip::beginStrip;

// Aims the strip at a column of the job, counted from the corner of its apron, and returns what is known of it.
fn beginColumn(pick: Pick, fromCorner: vec2i) -> Column {
  beginStrip(sliceTexel(pick.job, vec3i(fromCorner.x, 0, fromCorner.y) - 1), pick.chunk.y * CHUNK - 1);
  let record = columns[pick.place * PLACE_RECORDS + fromCorner.x + fromCorner.y * SURVEYED];
  let at = cornerOf(pick) + fromCorner;
  let top = roundedTop(record.height, pick.level);
  return Column(at.x, at.y, pick.level, top, record.height, record.road, record.biome);
}
