// One invocation fills in one record of one place. It runs three times: for the land's height, under `ROADS` to
// grade it where roads pass, and under `BIOMES` for the biome, which needs the heights around.
import constants::{PLACE_RECORDS, T_BIOMES};
import package::terrain::biomes::biomeAt;
import package::terrain::height::groundHeight;
import package::terrain::kernels::columns::{ColumnRecord, columns, picks};
import package::terrain::kernels::points::pointOf;
import package::terrain::survey::{gradeRoads, slopeOf};
import package::terrain::table::{headerWord, voxelMiddle};

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= PLACE_RECORDS { return; }
  let pick = picks[id.y];
  let point = pointOf(pick, i32(id.x));
  let at = pick.place * PLACE_RECORDS + i32(id.x);
  @if(!BIOMES) let x = voxelMiddle(point.x, point.level);
  @if(!BIOMES) let z = voxelMiddle(point.z, point.level);
  @if(!ROADS && !BIOMES) { columns[at] = ColumnRecord(groundHeight(x, z, point.level), 0, headerWord(T_BIOMES)); }
  @if(ROADS) {
    let survey = gradeRoads(x, z, point.level, columns[at].height);
    columns[at].height = survey.height;
    columns[at].road = survey.road;
  }
  // The columns that are there only as neighbours get a biome that means nothing.
  @if(BIOMES) {
    let height = columns[at].height;
    let slope = slopeOf(height, columns[at + 1].height, columns[at + point.toSouth].height, point.level);
    columns[at].biome = biomeAt(point.x, point.z, point.level, height, slope);
  }
}
