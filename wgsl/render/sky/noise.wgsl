// The texture of src/render/noise.ts: two smooth noises around 0.5, and the slope of a third.

var noise: texture_2d<f32>;
var noiseSampler: sampler;

// `period` is how many blocks the texture spans, and `footprint` how many a pixel does.
fn sampleNoise(at: vec2f, period: f32, footprint: f32) -> vec4f {
  return textureSampleLevel(noise, noiseSampler, at / period, log2(max(footprint * 256.0 / period, 1.0)));
}
