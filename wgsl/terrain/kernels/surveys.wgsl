// One invocation surveys one column of one job, for all the chunks above and below it too.
import constants::{CHUNK, SURVEYED};
import package::common::job::jobs;
import package::terrain::kernels::columns::{columnCell, columnIndex, columnJobs, ColumnRecord, columns};
import package::terrain::survey::surveyColumn;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let index = columnJobs[id.y].y;
  let job = jobs[index];
  if id.x >= SURVEYED * SURVEYED { return; }
  let cell = columnCell(id.x, SURVEYED);
  let start = job.chunk * CHUNK + cell;
  let survey = surveyColumn(start.x, start.z, job.level);
  columns[columnIndex(index, cell)] = ColumnRecord(survey.height, survey.road, 0);
}
