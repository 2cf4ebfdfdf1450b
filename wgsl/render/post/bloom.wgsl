// One step of the bloom chain. Going down, a texel is the mean of 4 × 4 of the step before, and under FIRST only
// what is very bright counts. Under UP it is a tent filter of the smaller step, mixed with its own size's.
import package::common::color::{decodeRadiance, encodeRadiance};
import package::common::frame::frame;
import package::common::screen::screenCorner;

var bloom: texture_2d<f32>;
var bloomSampler: sampler;
@if(UP) var bloomBase: texture_2d<f32>;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) uv: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
  let corner = screenCorner(index);
  return Varyings(corner, corner.xy * vec2f(0.5, -0.5) + 0.5);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
  @if(UP) let reach = 0.7 / vec2f(textureDimensions(bloom));
  @if(!UP) let reach = 1.0 / vec2f(textureDimensions(bloom));
  var sum = vec3f();
  for (var i = 0u; i < 4u; i++) {
    let corner = vec2f(vec2u(i & 1u, i >> 1u)) * 2.0 - 1.0;
    var tap = decodeRadiance(textureSampleLevel(bloom, bloomSampler, in.uv + corner * reach, 0.0));
    @if(FIRST) {
      let brightest = max(tap.r, max(tap.g, tap.b));
      tap *= smoothstep(1.2, 5.0, brightest * frame.bloomGain) * min(1.0, 24.0 / (brightest + 0.01));
    }
    sum += tap * 0.25;
  }
  @if(UP) sum = mix(decodeRadiance(textureLoad(bloomBase, vec2i(in.clip.xy), 0)), sum, 0.68);
  return encodeRadiance(sum);
}
