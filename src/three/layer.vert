varying vec2 fromTopLeft;

void main() {
  fromTopLeft = vec2(uv.x, 1.0 - uv.y);
  gl_Position = vec4(2.0 * uv - 1.0, 0.5, 1.0);
}
