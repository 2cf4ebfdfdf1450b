// What stands around a user's `effect`. It is joined to that as text and not linked, so it repeats the encodings of
// common/color.wgsl and common/surface.wgsl. effect.glsl is its twin. Names of ours start with `voxelith_`.

struct voxelith_Uniforms { UNIFORM_FIELDS }

// 1 in high range.
@id(0) override voxelith_variant: u32 = 0u;

@group(0) @binding(0) var voxelith_source: texture_2d<f32>;
@group(0) @binding(1) var voxelith_sampler: sampler;
@group(0) @binding(2) var voxelith_surfaces: texture_2d<u32>;
@group(0) @binding(3) var voxelith_depth: texture_2d<u32>;
@group(0) @binding(4) var<uniform> uniforms: voxelith_Uniforms;

fn sceneSize() -> vec2f {
  return vec2f(textureDimensions(voxelith_depth));
}

fn voxelith_pixel(uv: vec2f) -> vec2i {
  return vec2i(clamp(uv * sceneSize(), vec2f(), sceneSize() - 1.0));
}

fn sceneColor(uv: vec2f) -> vec4f {
  let stored = textureSampleLevel(voxelith_source, voxelith_sampler, uv, 0.0);
  if voxelith_variant == 0u { return stored; }
  let share = min(stored.rgb * stored.rgb, vec3f(0.992));
  return vec4f(2.0 * share / (1.0 - share), 1.0);
}

fn sceneDepth(uv: vec2f) -> f32 {
  return bitcast<f32>(textureLoad(voxelith_depth, voxelith_pixel(uv), 0).x);
}

fn sceneNormal(uv: vec2f) -> vec3f {
  if sceneDepth(uv) == 0.0 { return vec3f(); }
  let bits = textureLoad(voxelith_surfaces, voxelith_pixel(uv), 0).x;
  let point = (vec2f(vec2u(bits & 255u, (bits >> 8u) & 255u)) - 127.0) / 127.0;
  let y = 1.0 - abs(point.x) - abs(point.y);
  let flat = select(point, (1.0 - abs(point.yx)) * sign(point + 0.001), y < -0.001);
  return normalize(vec3f(flat.x, y, flat.y));
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return vec4f(vec2f(vec2u(index & 1u, index >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> @location(0) vec4f {
  // The host binds them all, whichever of them the effect reads.
  _ = voxelith_source;
  _ = voxelith_sampler;
  _ = voxelith_surfaces;
  _ = uniforms;
  let color = effect(at.xy / sceneSize());
  if voxelith_variant == 0u { return color; }
  let positive = max(color.rgb, vec3f());
  return vec4f(sqrt(positive / (positive + 2.0)), 1.0);
}
