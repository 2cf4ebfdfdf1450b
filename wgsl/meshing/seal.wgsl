// One workgroup switches one job's slot over to its new pages. One invocation describes every 32nd of them.
import constants::{GROUPS, PAGE_QUADS};
import package::common::job::jobs;
import package::common::pool::{freePages, liveTickets, Page, pages, quads};
import package::meshing::plan::plans;
import package::meshing::quad::{groupFacing, packCell, packPageBounds, packPageContent, quadFarCell, unpackCell};

// Twin of `pageBounds` in src/meshing/quad-list.ts.
fn pageBounds(first: u32, count: u32, facing: u32) -> u32 {
  var low = vec3u(31u);
  var high = vec3u();
  for (var i = first; i < first + count; i++) {
    let quad = quads[i].x;
    low = min(low, unpackCell(quad));
    high = max(high, quadFarCell(quad, facing));
  }
  return packPageBounds(packCell(low), packCell(high));
}

// A bit for each of 32 quads that faces open air. In their first frame these count as visible, and are drawn
// first: they most likely are, and then they hide the caves.
fn openQuads(first: u32) -> u32 {
  var open = 0u;
  var at = first;
  for (var bit = 1u; bit != 0u; bit += bit) {
    open |= select(0u, bit, quads[at].x < 0x40000000u);
    at++;
  }
  return open;
}

@compute @workgroup_size(32)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = jobs[id.y];
  let plan = &plans[id.y];
  if (*plan).reserved == 0u { return; }
  if id.x == 0u { liveTickets[job.slot] = job.ticket; }
  var group = 0u;
  for (var i = id.x; i < (*plan).groupPage[GROUPS]; i += 32u) {
    while (*plan).groupPage[group + 1u] <= i { group++; }
    let count = min((*plan).groupQuads[group] - (i - (*plan).groupPage[group]) * PAGE_QUADS, PAGE_QUADS);
    let page = freePages.stack[(*plan).stackStart + i];
    let bounds = pageBounds(page * PAGE_QUADS, count, groupFacing(group));
    let visible = array(openQuads(page * PAGE_QUADS), openQuads(page * PAGE_QUADS + 32u));
    pages[page] = Page(packPageContent(group, count) | (job.slot << 12u), bounds, job.ticket, visible);
  }
}
