// One workgroup takes all the pages that one job needs from the free stack, or none. One invocation adds up one
// group. Its CPU counterparts are `QuadList.take` and `PageStack`.
import constants::{CHUNK, FACINGS, GROUPS, LAYER_TRANSPARENT, MESH_TASKS, PAGE_QUADS, WALL_GROUP};
import package::common::job::jobs;
import package::common::pool::{Dispatch, freePages};
import package::meshing::plan::{plans, tasks, WALL_TASK};

// What the CPU learns of a job.
struct Report {
  reserved: u32,
  pages: u32,
  quads: u32,
  transparentPages: u32,
}

var<storage, read_write> reports: array<Report>;
// Workgroups of 64 that reach every page ever used: the free stack hands out the low ones first.
var<storage, read_write> extent: Dispatch;
var<workgroup> groupQuads: array<u32, GROUPS>;

// Turns the counts of a group's tasks into where each starts, and returns their sum.
fn sumGroup(job: u32, group: u32) -> u32 {
  let isWall = group >= WALL_GROUP;
  let firstTask = select(group % FACINGS * CHUNK, WALL_TASK + group - WALL_GROUP, isWall);
  var at = (job * MESH_TASKS + firstTask) * 4u + select(group / FACINGS, 0u, isWall);
  var sum = 0u;
  for (var i = 0u; i < select(u32(CHUNK), 1u, isWall); i++) {
    let count = tasks[at];
    tasks[at] = sum;
    sum += count;
    at += 4u;
  }
  return sum;
}

// A failed job leaves the count alone, so it can never make another fail or share a page.
fn takePages(job: u32, count: u32) -> bool {
  var free = atomicLoad(&freePages.count);
  while count == 0u || free >= count + jobs[job].keepFree {
    let exchange = atomicCompareExchangeWeak(&freePages.count, free, free - count);
    if exchange.exchanged {
      plans[job].stackStart = free - count;
      atomicMax(&extent.x, (arrayLength(&freePages.stack) - (free - count) + 63u) / 64u);
      return true;
    }
    free = exchange.old_value;
  }
  return false;
}

@compute @workgroup_size(32)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let job = id.y;
  if id.x < GROUPS { groupQuads[id.x] = sumGroup(job, id.x); }
  workgroupBarrier();
  if id.x != 0u { return; }

  var report = Report();
  for (var group = 0u; group < GROUPS; group++) {
    plans[job].groupPage[group] = report.pages;
    plans[job].groupQuads[group] = groupQuads[group];
    report.pages += (groupQuads[group] + PAGE_QUADS - 1u) / PAGE_QUADS;
    report.quads += groupQuads[group];
  }
  plans[job].groupPage[GROUPS] = report.pages;
  report.transparentPages = plans[job].groupPage[WALL_GROUP] - plans[job].groupPage[LAYER_TRANSPARENT * FACINGS];
  report.reserved = u32(takePages(job, report.pages));
  plans[job].reserved = report.reserved;
  reports[job] = report;
}
