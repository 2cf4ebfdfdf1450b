// One invocation surveys one column of one job.
import constants::{CHUNK, SURVEYED};
import package::common::job::jobs;
import package::terrain::kernels::columns::{columnCell, columnIndex, ColumnRecord, columns};
import package::terrain::survey::surveyColumn;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.y];
  if id.x >= SURVEYED * SURVEYED || job.uploaded == 1u { return; }
  let cell = columnCell(id.x, SURVEYED);
  let start = job.chunk * CHUNK + cell;
  let survey = surveyColumn(start.x, start.z, job.level);
  columns[columnIndex(id.y, cell)] = ColumnRecord(survey.height, survey.road, 0);
}
