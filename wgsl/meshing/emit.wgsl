// Where quads go: into a count, or under WRITE into the job's pages. Those were reserved for exactly the quads
// counted, so they cannot overflow.
import constants::PAGE_QUADS;
import package::common::pool::{freePages, quads};

// For each layer: quads counted so far, or under WRITE the next quad's place if the free stack's pages lay in a
// line.
var<private> cursors: vec3u;

fn advance(layer: u32) -> u32 {
  let isLayer = vec3u(vec3u(layer) == vec3u(0u, 1u, 2u));
  let place = dot(cursors, isLayer);
  cursors += isLayer;
  return place;
}

fn writeQuad(place: u32, quad: vec2u) {
  quads[freePages.stack[place / PAGE_QUADS] * PAGE_QUADS + (place & (PAGE_QUADS - 1u))] = quad;
}
