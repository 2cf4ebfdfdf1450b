// One pixel turns what the pages laid there into the G-buffer, unless a blade of grass from below covers it.
// Blades stand on a grid of the screen, as long as a blurred mask of the grass lets them.
import constants::{CLASS_GRASS, FINE_CLASS_SHIFT, FINE_GLOW_SHIFT, FINE_PIECE_SHIFT, PIECE_PANE};
import package::common::frame::frame;
import package::common::screen::screenCorner;
import package::common::surface::{GBuffer, packSurface, Surface};
import package::diorama::listed::iso;
import package::diorama::packing::sevenBits;
import package::terrain::hash::hash2;

var laid: texture_2d<u32>;

const BLADE_STEPS = 8;
// Glass with no light behind it.
const DARK_PANE = vec3f(0.36, 0.5, 0.62);

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return screenCorner(index) + vec4f(0.0, 0.0, 0.5, 0.0);
}

fn loadLaid(pixel: vec2f) -> vec4u {
  return textureLoad(laid, vec2i(clamp(pixel, vec2f(), frame.pixels - 1.0)), 0);
}

fn grassAt(pixel: vec2f) -> f32 {
  return f32((loadLaid(pixel).x >> FINE_CLASS_SHIFT) == CLASS_GRASS);
}

// Three waves, each with a whole number of periods before the frame's time and the anchor wrap.
fn wind(blocks: vec2f) -> f32 {
  let phases = vec3f(blocks.x * 0.046875 + blocks.y * 0.0625, blocks.x * 0.125 - blocks.y * 0.09375, blocks.y * 0.28125)
    - frame.time * vec3f(0.25, 0.375, 0.625);
  return dot(sin(fract(phases) * 6.2831853), vec3f(0.5, 0.3, 0.2));
}

@fragment
fn fragment(@builtin(position) at: vec4f) -> GBuffer {
  var shown = loadLaid(at.xy);
  var tone = 1.0;
  if iso.bladeLength > 0.0 {
    let width = max(iso.scale / 16.0, 1.0);
    let steps = min(i32(iso.bladeLength * iso.scale / width), BLADE_STEPS);
    let blur = iso.scale * 0.3;
    let mask = 0.25 * (grassAt(at.xy + vec2f(blur, blur)) + grassAt(at.xy + vec2f(-blur, blur))
      + grassAt(at.xy + vec2f(0.0, blur * 2.0)) + grassAt(at.xy + vec2f(0.0, blur * 0.5)));
    let bend = wind((at.xy + iso.anchor) / iso.scale) * iso.sway;
    let own = bitcast<f32>(shown.z);
    if (shown.x >> FINE_CLASS_SHIFT) == CLASS_GRASS && steps > 0 { tone = 0.84; }
    for (var i = 1; i <= steps; i++) {
      let up = f32(i) / f32(steps);
      let root = at.xy + vec2f(-bend * up * up * f32(steps) * 0.5, f32(i)) * width;
      let cell = vec2i(floor((root + iso.anchor) / width));
      let hash = hash2(3u, cell.x, cell.y);
      let length = mask * (0.3 + 0.7 * f32(hash & 255u) / 255.0);
      let under = loadLaid(root);
      // A blade is upright, so its tip is nearer than its root.
      let depth = bitcast<f32>(under.z) - f32(i) * width / iso.scale * 0.57735;
      if (hash & 0x300u) == 0u && up <= length && (under.x >> FINE_CLASS_SHIFT) == CLASS_GRASS && (depth < own || own == 0.0) {
        shown = vec4u(under.xy, bitcast<u32>(depth), 0u);
        // Blades of a pixel or two would be mere noise at full contrast.
        tone = 0.84 + (0.22 * up / length + f32((hash >> 12u) & 15u) * 0.005 + bend * up * 0.05) * f32(steps) / f32(BLADE_STEPS);
      }
    }
  }
  if shown.x == 0u { discard; }
  var color = sevenBits(shown.x) / 127.0;
  var glow = (shown.x >> FINE_GLOW_SHIFT) & 15u;
  if ((shown.x >> FINE_PIECE_SHIFT) & 15u) == PIECE_PANE {
    glow = u32(f32(glow) * iso.lit + 0.5);
    color = mix(DARK_PANE * (0.4 + 0.8 * color.g), color, min(f32(glow) / 4.0, 1.0));
  }
  let normal = sevenBits(shown.y) - 64.0 + vec3f(0.0, 0.001, 0.0);
  let surface = Surface(normalize(normal), glow, 0u, 0u, (shown.x >> FINE_CLASS_SHIFT) - 1u);
  return GBuffer(vec4f(color * tone, 1.0), packSurface(surface), shown.z);
}
