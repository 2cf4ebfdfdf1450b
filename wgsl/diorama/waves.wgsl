import package::common::frame::frame;
import package::diorama::listed::iso;
import package::render::sky::noise::sampleNoise;

const WAVE_STEPS = 5;

// In blocks below still water, from 0 to `iso.waveHeight`. It drifts with the slopes of render/water.wgsl.
fn waveDip(at: vec2f) -> f32 {
  let swell = sampleNoise(at + vec2f(1.0, 0.5) * frame.time, 128.0, 0.0).x;
  let ripple = sampleNoise(at * vec2f(0.75, 1.0) - vec2f(0.25, -0.5) * frame.time, 32.0, 0.0).x;
  return iso.waveHeight * smoothstep(0.3, 0.7, 0.5 * (swell + ripple));
}

// How far below still water a ray meets the waves. It enters at `entry` on the ground plane, from the centre.
fn marchWaves(entry: vec2f) -> f32 {
  let start = frame.camera.xz + entry;
  let stride = iso.waveHeight / f32(WAVE_STEPS);
  var gap = waveDip(start);
  for (var i = 1; i <= WAVE_STEPS && gap > 0.0; i++) {
    let drop = f32(i) * stride;
    let next = waveDip(start - vec2f(iso.toward) * drop) - drop;
    if next <= 0.0 { return drop + stride * next / (gap - next); }
    gap = next;
  }
  return select(0.0, iso.waveHeight, gap > 0.0);
}
