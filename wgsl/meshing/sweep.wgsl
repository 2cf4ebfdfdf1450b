// One invocation frees one page if its slot has moved on to another mesh, or to none. The free stack is as long
// as the pool, and a page is pushed only as its ticket is cleared, so the stack cannot overflow.
import package::common::pool::{freePages, liveTickets, pages};

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= arrayLength(&pages) { return; }
  let ticket = pages[id.x].ticket;
  if ticket == 0u { return; }
  if liveTickets[pages[id.x].content >> 12u] == ticket { return; }
  pages[id.x].ticket = 0u;
  freePages.stack[atomicAdd(&freePages.count, 1u)] = id.x;
}
