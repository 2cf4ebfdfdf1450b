// Each sample of a photo has shadow maps from one direction of the sky. Together they tell how much of it a point sees.
import package::render::shadows::{liftOf, Shadows};

struct SkyLight {
  // Evenly spread over the upper half of all directions.
  direction: vec3f,
}

var<uniform> skyLight: SkyLight;
var<uniform> skyShadows: Shadows;
var skyMaps: texture_depth_2d_array;
var skyMapsSampler: sampler_comparison;

// What hides the sky is lit too, and is taken to give back this much, and this much more of a surface's own colour.
const BOUNCE = vec2f(0.1, 0.5);

fn seesSky(position: vec3f, normal: vec3f) -> f32 {
  for (var map = 0; map < skyShadows.count; map++) {
    let clip = (skyShadows.clipFromCamera[map] * vec4f(position + normal * liftOf(skyShadows.texels[map], normal), 1.0)).xyz;
    if max(abs(clip.x), abs(clip.y)) < 0.98 {
      return textureSampleCompareLevel(skyMaps, skyMapsSampler, clip.xy * vec2f(0.5, -0.5) + 0.5, map, clip.z);
    }
  }
  return 1.0;
}

// Scales the ambient light. Over all samples it is 1 in the open. The ground's share is dimmed by the `corners` alone.
fn skyOpenness(position: vec3f, normal: vec3f, color: vec3f, corners: f32) -> vec3f {
  let open = (0.5 - 0.5 * normal.y) * corners + 2.0 * max(dot(normal, skyLight.direction), 0.0) * seesSky(position, normal);
  return mix(BOUNCE.x + BOUNCE.y * color, vec3f(1.0), open);
}
