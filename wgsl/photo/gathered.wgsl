// What a pixel's ray found in this sample of a photo: the radiance of a surface, and in alpha one of three outcomes.
import package::common::color::decodeRadiance;

struct SkyLight {
  // Evenly spread over the upper half of all directions.
  direction: vec3f,
}

var<uniform> skyLight: SkyLight;
var gathered: texture_2d<f32>;

const RAY_MET = 0.0;
// By something that is not on screen.
const RAY_HIDDEN = 1.0 / 3.0;
const RAY_OPEN = 1.0;
// That is lit too, and is taken to give back this much, and this much more of a surface's own colour.
const UNSEEN_BOUNCE = vec2f(0.12, 0.45);

fn rayFrom(normal: vec3f) -> vec3f {
  return select(skyLight.direction, -skyLight.direction, dot(normal, skyLight.direction) < 0.0);
}

// Over all samples it is `ambient` in the open. Light from unseen ground is dimmed by the `corners` alone.
fn gatheredLight(pixel: vec2i, normal: vec3f, color: vec3f, corners: f32, ambient: vec3f) -> vec3f {
  let found = textureLoad(gathered, pixel, 0);
  let ray = rayFrom(normal);
  let open = ambient * select(corners, 1.0, ray.y > 0.0);
  let unmet = select(ambient * (UNSEEN_BOUNCE.x + UNSEEN_BOUNCE.y * color), open, found.a > (RAY_HIDDEN + RAY_OPEN) / 2.0);
  return 2.0 * dot(normal, ray) * select(decodeRadiance(found), unmet, found.a > RAY_HIDDEN / 2.0);
}
