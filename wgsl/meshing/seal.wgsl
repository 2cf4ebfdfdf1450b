// One workgroup switches one job's slot over to its new pages. One invocation describes every 32nd of them.
import constants::{GROUPS, PAGE_QUADS};
import package::common::job::jobs;
import package::common::pool::{freePages, liveTickets, Page, pages, quads};
import package::meshing::plan::plans;
import package::meshing::quad::{groupFacing, packPageBounds, packPageContent, quadFarCell};

struct Contents {
  bounds: u32,
  // A bit for each quad that faces open air. In their first frame these count as visible, and are drawn first: they
  // most likely are, and then they hide the caves.
  open: vec2u,
}

// The bounds are those of `pageBounds` in src/meshing/quad-list.ts.
fn readPage(first: u32, count: u32, facing: u32) -> Contents {
  let masks = vec3u(0x1fu, 0x3e0u, 0x7c00u);
  var low = masks;
  var high = vec3u();
  var open = vec2u();
  var bit = vec2u(1u, 0u);
  var at = first;
  loop {
    let quad = quads[at].x;
    low = min(low, vec3u(quad) & masks);
    high = max(high, vec3u(quadFarCell(quad, facing)) & masks);
    open |= select(vec2u(), bit, quad < 0x40000000u);
    continuing {
      bit += bit + vec2u(0u, u32(bit.x == 0x80000000u));
      at++;
      break if at == first + count;
    }
  }
  return Contents(packPageBounds(low.x | low.y | low.z, high.x | high.y | high.z), open);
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
    let contents = readPage(page * PAGE_QUADS, count, groupFacing(group));
    let visible = array(contents.open.x, contents.open.y);
    pages[page] = Page(packPageContent(group, count) | (job.slot << 12u), contents.bounds, job.ticket, visible);
  }
}
