// The picture so far, in high range.
import package::common::color::decodeRadiance;
import package::common::frame::frame;

var radiance: texture_2d<f32>;
var radianceSampler: sampler;

fn sampleRadiance(pixel: vec2f) -> vec3f {
  return decodeRadiance(textureSampleLevel(radiance, radianceSampler, pixel / frame.pixels, 0.0));
}
