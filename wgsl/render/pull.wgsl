// Where vertex shaders find their quads. Instance n draws entry n of the list, four vertices a quad.
import constants::PAGE_QUADS;
import package::common::entry::{Entry, unpackEntry};
import package::common::table::tableTexel;

struct PageDraw {
  listStart: u32,
  // Fits reversed depth with no far plane into this draw's range of distances.
  depthScale: f32,
  depthOffset: f32,
}

@if(!WEBGL) var<storage> list: array<vec4u>;
@if(!WEBGL) var<storage> quads: array<vec2u>;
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

fn fitDepth(clip: vec4f) -> vec4f {
  @if(!WEBGL) return clip;
  @if(WEBGL) return vec4f(clip.xy, clip.z * pageDraw.depthScale + clip.w * pageDraw.depthOffset, clip.w);
}
