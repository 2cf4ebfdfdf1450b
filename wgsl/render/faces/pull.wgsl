// Where vertex shaders find their quads. Instance n draws entry n of the list, four vertices a quad.
import constants::{PAGE_QUADS, RUN_QUADS};
import package::common::entry::{Entry, unpackEntry};
import package::common::table::tableTexel;
import package::culling::draws::{BACK_PAGES, DISTANT_QUADS, drawIndex, draws, NEAR_QUADS};

struct PageDraw {
  listStart: u32,
  // Fits reversed depth with no far plane into this draw's range of distances.
  depthScale: f32,
  depthOffset: f32,
}

@if(!WEBGL) var<storage> list: array<vec4u>;
@if(!WEBGL) var<storage> quads: array<vec2u>;
@if(!WEBGL) var<storage> visibleQuads: array<u32>;
@if(!WEBGL) var<storage> visibleCutouts: array<u32>;
@if(WEBGL) var list: texture_2d<u32>;
@if(WEBGL) var quads: texture_2d<u32>;
@if(WEBGL) var<uniform> pageDraw: PageDraw;

fn loadEntry(instance: u32) -> Entry {
  @if(!WEBGL && !CUTOUT) return unpackEntry(list[instance]);
  @if(!WEBGL && CUTOUT) return unpackEntry(list[arrayLength(&list) - 1u - instance]);
  @if(WEBGL) return unpackEntry(textureLoad(list, tableTexel(pageDraw.listStart + instance), 0));
}

fn loadQuad(page: u32, index: u32) -> vec2u {
  @if(!WEBGL) return quads[page * PAGE_QUADS + index];
  @if(WEBGL) return textureLoad(quads, tableTexel(page * PAGE_QUADS + index), 0).xy;
}

struct Pulled {
  entry: Entry,
  quad: vec2u,
  // False for the vertices that only fill up an instance.
  exists: bool,
}

// For the camera's opaque and cutout draws. `index` counts quads within the instance.
@if(WEBGL)
fn pullQuad(instance: u32, index: u32) -> Pulled {
  let entry = loadEntry(instance);
  return Pulled(entry, loadQuad(entry.page, index), index < entry.count);
}

// Whole pages, and after them the cubes that wgsl/culling/cull_quads.wgsl has listed.
@if(!WEBGL && CUTOUT)
fn pullQuad(instance: u32, index: u32) -> Pulled {
  let draw = &draws[drawIndex(BACK_PAGES)];
  let isWhole = instance < (*draw).pages;
  let place = select((instance - (*draw).pages) * PAGE_QUADS + index, 0u, isWhole);
  let listed = visibleCutouts[place];
  let entry = unpackEntry(list[select(listed / PAGE_QUADS, arrayLength(&list) - 1u - instance, isWhole)]);
  let quad = loadQuad(entry.page, select(listed & (PAGE_QUADS - 1u), index, isWhole));
  return Pulled(entry, quad, select(place < (*draw).cutouts, index < entry.count, isWhole));
}

// On WebGPU, cubes come one by one from wgsl/culling/cull_quads.wgsl.
@if(!WEBGL && !CUTOUT)
fn pullQuad(instance: u32, index: u32) -> Pulled {
  let place = instance * RUN_QUADS + index;
  @if(!DISTANT) let listed = visibleQuads[place];
  @if(DISTANT) let listed = visibleQuads[arrayLength(&visibleQuads) - 1u - place];
  @if(!DISTANT) let count = draws[drawIndex(NEAR_QUADS)].quads;
  @if(DISTANT) let count = draws[drawIndex(DISTANT_QUADS)].quads;
  let entry = loadEntry(listed / PAGE_QUADS);
  return Pulled(entry, loadQuad(entry.page, listed & (PAGE_QUADS - 1u)), place < count);
}

fn fitDepth(clip: vec4f) -> vec4f {
  @if(!WEBGL) return clip;
  @if(WEBGL) return vec4f(clip.xy, clip.z * pageDraw.depthScale + clip.w * pageDraw.depthOffset, clip.w);
}
