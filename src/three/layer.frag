// Writes the layer's colour and depth for a WebGLRenderer. node-host.ts does the same in nodes.
uniform sampler2D color;
uniform highp usampler2D depth;
uniform vec2 size;
uniform vec2 viewZFromDepth;
uniform bool isLight;
uniform mat4 projectionMatrix;
uniform float logDepthBufFC;
varying vec2 fromTopLeft;

float bufferDepth(float blocks) {
  vec4 clip = projectionMatrix * vec4(0.0, 0.0, blocks * viewZFromDepth.x + viewZFromDepth.y, 1.0);
  #ifdef USE_REVERSED_DEPTH_BUFFER
    return blocks == 0.0 ? 0.0 : clamp(clip.z / clip.w, FAR_GAP, 1.0);
  #else
    float z = 0.5 * clip.z / clip.w + 0.5;
    #ifdef USE_LOGARITHMIC_DEPTH_BUFFER
      if (!isOrthographic) z = 0.5 * log2(1.0 + clip.w) * logDepthBufFC;
    #endif
    return blocks == 0.0 ? 1.0 : clamp(z, 0.0, 1.0 - FAR_GAP);
  #endif
}

void main() {
  ivec2 pixel = ivec2(min(fromTopLeft * size, size - 1.0));
  vec4 texel = texelFetch(color, pixel, 0);
  if (texel.a == 0.0) discard;
  gl_FragDepth = bufferDepth(uintBitsToFloat(texelFetch(depth, pixel, 0).x));
  vec3 share = texel.rgb * texel.rgb;
  gl_FragColor = vec4(isLight ? share / max(1.0 - share, MIN_HEADROOM) : sRGBTransferEOTF(texel).rgb, 1.0);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
}
