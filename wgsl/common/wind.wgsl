// How far the wind has moved things, along x and z. `place` is in the world, and may be wrapped by 256 blocks.

// For each block of their height.
const PLANT_SWAY = 0.06;
const BLADE_SWAY = 0.2;
// In blocks: the most that leaves move, and the distance from which they stand still.
const LEAF_SWAY = 0.05;
const LEAF_REACH = 48.0;

fn gustAt(place: vec2f, phase: f32) -> vec2f {
  let wave = phase + (place.x + place.y * 0.5) * 0.3927;
  return vec2f(sin(wave * 2.0) + 0.4 * sin(wave * 5.0 + place.y * 1.9635), 0.6 * sin(wave * 3.0));
}

// It changes so slowly from place to place that merged quads stay joined.
fn leafSway(place: vec3f, distance: f32, phase: f32, strength: f32) -> vec2f {
  let wave = phase * 2.0 + dot(place, vec3f(0.098175, 0.19635, 0.147262));
  return vec2f(0.85, 0.5) * sin(wave) * LEAF_SWAY * min(strength, 1.4) * saturate(3.0 - distance * (3.0 / LEAF_REACH));
}
