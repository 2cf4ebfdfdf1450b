// The pool of quad pages. No dispatch both takes pages from the free stack and returns them.

struct Page {
  // `packPageContent`, and the owner's slot from bit 12 up.
  content: u32,
  bounds: u32,
  // Of the job that wrote it. 0 while the page is free.
  ticket: u32,
  // A bit for each quad that passed the occlusion test in the last frame.
  @if(!BY_QUAD) visible: array<u32, 2>,
  @if(BY_QUAD) visible: array<atomic<u32>, 2>,
}

struct FreePages {
  count: atomic<u32>,
  stack: array<u32>,
}

// The arguments of an indirect dispatch.
struct Dispatch {
  x: atomic<u32>,
  y: u32,
  z: u32,
}

var<storage, read_write> quads: array<vec2u>;
var<storage, read_write> pages: array<Page>;
var<storage, read_write> freePages: FreePages;
// The ticket of each slot's current mesh. A page with any other is waiting to be swept.
var<storage, read_write> liveTickets: array<u32>;
