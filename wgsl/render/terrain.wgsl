// Draws opaque quads, or under CUTOUT those with holes, into the G-buffer.
import constants::{LOOK_FLUID, LOOK_GRASS, LOOK_GROUND, LOOK_LEAVES, LOOK_PLANT, LOOK_VARIED};
import package::common::color::unpackColor;
import package::common::surface::{
  GBuffer, KIND_FOLIAGE, KIND_GRASS, KIND_GROUND, KIND_SOLID, packSurface, Surface,
};
import package::common::view::view;
import package::render::atlas::sampleTile;
import package::render::corner::{Corner, quadCorner};
import package::render::pull::{fitDepth, loadEntry, loadQuad};
import package::terrain::hash::{hash2, scramble};

struct Varyings {
  @builtin(position) clip: vec4f,
  // The tile coordinates, and the place across the quad from 0 to 1.
  @location(0) uvs: vec4f,
  @location(1) depth: f32,
  // The tile with the flags at bit 12 and corner occlusion at bit 24, then tint, distant colour and surface.
  @location(2) @interpolate(flat, either) data: vec4u,
}

// Merged quads meet at T-junctions, where rounding leaves pinholes. This moves a corner in the quad's plane so
// that both of its edges move outward on screen by the same small angle, however steeply they are seen.
fn grow(corner: Corner, size: f32) -> vec3f {
  let height = max(abs(dot(corner.position, corner.normal)), 0.0001);
  let inPlane = vec2f(dot(corner.position, corner.outU), dot(corner.position, corner.outV));
  let toEdges = sqrt(inPlane * inPlane + height * height);
  let growth = min(toEdges * (view.growth * length(corner.position) / height), vec2f(0.5 * size));
  return corner.position + corner.outU * growth.x + corner.outV * growth.y;
}

fn kindOf(flags: u32) -> u32 {
  let ground = select(select(KIND_SOLID, KIND_GROUND, (flags & LOOK_GROUND) != 0u), KIND_GRASS, (flags & LOOK_GRASS) != 0u);
  return select(ground, KIND_FOLIAGE, (flags & (LOOK_PLANT | LOOK_LEAVES)) != 0u);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  var out: Varyings;
  let entry = loadEntry(instance);
  if (index >> 2u) >= entry.count {
    out.clip = vec4f(2.0, 2.0, 2.0, 1.0);
    return out;
  }
  let quad = loadQuad(entry.page, index >> 2u);
  let corner = quadCorner(entry, quad, index & 3u);
  let look = corner.look;
  @if(CUTOUT) let position = corner.position;
  @if(!CUTOUT) let position = grow(corner, bitcast<f32>((entry.level + 127u) << 23u));
  var clip = view.clipFromCamera * vec4f(position, 1.0);
  // Grown quads overlap. A bias of its own for each settles which one shows, whatever order they come in.
  clip.z *= 1.0 - f32(scramble(quad.x ^ (quad.y * 31u)) >> 20u) * 0.00000012;
  out.clip = fitDepth(clip);
  out.depth = clip.w;

  var flags = look.flags;
  if corner.normal.y > 0.99 { flags &= ~u32(LOOK_GROUND); } else { flags &= ~u32(LOOK_VARIED); }
  var uv = corner.uv;
  if (flags & LOOK_FLUID) != 0u { uv -= vec2f(0.0, view.flow); }
  out.uvs = vec4f(uv, corner.along);
  let surface = Surface(corner.normal, look.distant >> 24u, entry.level, quad.x >> 30u, kindOf(look.flags));
  out.data = vec4u(look.tile | (flags << 12u) | ((quad.y >> 16u) << 24u), look.tint, look.distant, packSurface(surface));
  return out;
}

// 1 where no corner is occluded.
fn openness(occlusion: u32, along: vec2f) -> f32 {
  let corners = vec4f(vec4u(occlusion) & vec4u(3u, 12u, 48u, 192u)) / vec4f(3.0, 12.0, 48.0, 192.0);
  let rows = mix(corners.xz, corners.yw, along.x);
  return 1.0 - mix(rows.x, rows.y, along.y);
}

@fragment
fn fragment(in: Varyings) -> GBuffer {
  var uv = in.uvs.xy;
  var uvDx = dpdx(uv);
  var uvDy = dpdy(uv);
  let flags = in.data.x >> 12u;
  if (flags & LOOK_VARIED) != 0u {
    let turn = hash2(3u, i32(floor(uv.x)) & 255, i32(floor(uv.y)) & 255);
    uv = select(uv, -uv, (vec2u(turn) & vec2u(1u, 2u)) != vec2u());
    if (turn & 4u) != 0u {
      uv = uv.yx;
      uvDx = uvDx.yx;
      uvDy = uvDy.yx;
    }
  }
  var color = sampleTile(in.data.x & 0xfffu, uv, uvDx, uvDy);
  @if(CUTOUT) if color.a < 0.5 { discard; }
  color *= unpackColor(in.data.y);

  // What coarser levels lack has faded out by the time a block is a few pixels wide, so they take over unseen.
  let distant = smoothstep(0.09, 0.4, in.depth * view.pixelAngle);
  if (flags & LOOK_GROUND) != 0u { color = mix(color, unpackColor(in.data.z), distant); }
  let open = mix(openness(in.data.x >> 24u, in.uvs.zw), 1.0, distant);
  return GBuffer(vec4f(color.rgb, open), in.data.w, bitcast<u32>(in.depth));
}
