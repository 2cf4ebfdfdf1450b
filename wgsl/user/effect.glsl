#version 300 es
// The twin of effect.wgsl: the vertex shader, and then what stands before a user's `effect`. Resources are named as the
// translator names them, which is how the back end finds them.

void main() {
  gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.0, 1.0);
}
#version 300 es
precision highp float;
precision highp int;

struct voxelith_Uniforms { UNIFORM_FIELDS };

uniform highp sampler2D _group_0_binding_0_fs;
uniform highp usampler2D _group_0_binding_2_fs;
uniform highp usampler2D _group_0_binding_3_fs;
layout(std140) uniform voxelith_Block { voxelith_Uniforms _group_0_binding_4_fs; };
#define uniforms _group_0_binding_4_fs

out vec4 voxelith_color;

vec2 sceneSize() {
  return vec2(textureSize(_group_0_binding_3_fs, 0));
}

ivec2 voxelith_pixel(vec2 uv) {
  return ivec2(clamp(uv * sceneSize(), vec2(0.0), sceneSize() - 1.0));
}

vec4 sceneColor(vec2 uv) {
  vec4 stored = textureLod(_group_0_binding_0_fs, uv, 0.0);
  if (VARIANT == 0u) return stored;
  vec3 share = min(stored.rgb * stored.rgb, 0.992);
  return vec4(2.0 * share / (1.0 - share), 1.0);
}

float sceneDepth(vec2 uv) {
  return uintBitsToFloat(texelFetch(_group_0_binding_3_fs, voxelith_pixel(uv), 0).x);
}

vec3 sceneNormal(vec2 uv) {
  if (sceneDepth(uv) == 0.0) return vec3(0.0);
  uint bits = texelFetch(_group_0_binding_2_fs, voxelith_pixel(uv), 0).x;
  vec2 point = (vec2(bits & 255u, (bits >> 8u) & 255u) - 127.0) / 127.0;
  float y = 1.0 - abs(point.x) - abs(point.y);
  if (y < -0.001) point = (1.0 - abs(point.yx)) * sign(point + 0.001);
  return normalize(vec3(point.x, y, point.y));
}

vec4 effect(vec2 uv);

void main() {
  vec4 color = effect(gl_FragCoord.xy / sceneSize());
  vec3 positive = max(color.rgb, 0.0);
  voxelith_color = VARIANT == 0u ? color : vec4(sqrt(positive / (positive + 2.0)), 1.0);
}
