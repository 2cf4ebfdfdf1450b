// Where quads go: into a count, or under WRITE into the job's pages. Those were reserved for exactly the quads
// counted, so they cannot overflow.
import constants::PAGE_QUADS;
import package::common::pool::{freePages, quads};
import package::meshing::plan::plans;

// For each layer: quads counted so far, or under WRITE the next quad's place in its group.
var<private> cursors: vec3u;

fn advance(layer: u32) -> u32 {
  let isLayer = select(vec3u(), vec3u(1u), vec3u(layer) == vec3u(0u, 1u, 2u));
  let place = dot(cursors, isLayer);
  cursors += isLayer;
  return place;
}

fn writeQuad(job: u32, group: u32, place: u32, quad: vec2u) {
  let page = freePages.stack[plans[job].stackStart + plans[job].groupPage[group] + place / PAGE_QUADS];
  quads[page * PAGE_QUADS + place % PAGE_QUADS] = quad;
}
