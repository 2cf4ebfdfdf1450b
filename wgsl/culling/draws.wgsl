// What a culling pass leaves for the draws that follow it.

struct CullCall {
  phase: u32,
  // Which of the frame's culling passes this is.
  index: u32,
}

// Each pass fills four draws. Two are of whole pages, from the front and from the back of `list`.
const FRONT_PAGES = 0u;
const BACK_PAGES = 1u;
// Two are of single quads, from the front and from the back of `visibleQuads`.
const NEAR_QUADS = 2u;
const DISTANT_QUADS = 3u;

// The arguments of an indexed indirect draw, and the quads that it draws for the camera.
struct Draw {
  indexCount: u32,
  @if(CULLING) instanceCount: atomic<u32>,
  @if(!CULLING) instanceCount: u32,
  firstIndex: u32,
  baseVertex: u32,
  firstInstance: u32,
  @if(CULLING) quads: atomic<u32>,
  @if(!CULLING) quads: u32,
  // The quads of all pages that asked for room: in `visibleQuads` for `FRONT_PAGES`, and in `visibleCutouts` for `BACK_PAGES`.
  @if(CULLING) claimed: atomic<u32>,
  @if(!CULLING) claimed: u32,
  // Of `BACK_PAGES`: its first instances are so many pages, and the rest hold so many quads of `visibleCutouts`.
  @if(CULLING) pages: atomic<u32>,
  @if(!CULLING) pages: u32,
  @if(CULLING) cutouts: atomic<u32>,
  @if(!CULLING) cutouts: u32,
}

var<uniform> cullCall: CullCall;
@if(CULLING) var<storage, read_write> draws: array<Draw>;
@if(!CULLING) var<storage> draws: array<Draw>;

fn drawIndex(which: u32) -> u32 {
  return 4u * cullCall.index + which;
}
