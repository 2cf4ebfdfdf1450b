// Draws near opaque cubes into the G-buffer, or under CUTOUT quads of any kind: cubes with holes, template faces.
import constants::{DISTANT_BLOCKS, MATERIAL_FLUID, MATERIAL_GROUND, MATERIAL_HOLES, MATERIAL_LEAVES, MATERIAL_VARIED};
import constants::{FX_MATERIALS, RECORD_NORMAL, RECORD_SPECULAR};
import package::common::bits::byteColor;
import package::common::frame::{isOn, pixelJitter};
import package::common::surface::{GBuffer, unpackNormal};
import package::common::view::{apparentViewDepth, view, viewPoint};
import package::render::faces::corner::{cubeCorner, quadCorner, swayed};
import package::render::faces::finish::withFinish;
import package::render::faces::pull::pullQuad;
import package::render::faces::solid::{projectCorner, quadHash, surfaceOf};
import package::render::faces::texel::sampleTexel;
import package::render::faces::tints::tintAt;

// Where the flags lie in the first word of `data`.
const FLAG = 0x1000000u;

struct Varyings {
  @builtin(position) clip: vec4f,
  // The tile coordinates, and the place across the quad from 0 to 1.
  @location(0) uvs: vec4f,
  // The tile with corner occlusion at bit 16 and the flags at bit 24, then the colour under a random byte, the distant
  // colour and the surface.
  @location(1) @interpolate(flat, either) data: vec4u,
  // Along the view. Workaround: fragmentW.
  @location(2) depth: f32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
  let pulled = pullQuad(instance, index >> 2u);
  @if(CUTOUT) var corner = quadCorner(pulled.entry, pulled.quad, index & 3u);
  @if(CUTOUT) corner.position = swayed(corner);
  @if(!CUTOUT) let corner = cubeCorner(pulled.entry, pulled.quad, index & 3u);
  let material = corner.material;
  let flags = material.flags & ~select(u32(MATERIAL_VARIED), u32(MATERIAL_GROUND), corner.normal.y > 0.99);
  let flow = vec2f(0.0, select(0.0, view.flow, (flags & MATERIAL_FLUID) != 0u));
  let word = material.tile | corner.occlusion | (flags * FLAG);
  let data = vec4u(word, (material.color & 0xffffffu) | (quadHash(pulled) & 0xff000000u), material.distant, surfaceOf(pulled, corner));
  let projected = projectCorner(pulled, corner);
  return Varyings(projected.clip, vec4f(corner.uv - flow, corner.along), data, projected.depth);
}

// 1 where no corner is occluded.
fn openness(word: u32, along: vec2f) -> f32 {
  let masks = vec4u(0x30000u, 0xc0000u, 0x300000u, 0xc00000u);
  let corners = vec4f(vec4i(vec4u(word) & masks)) * (1.0 / vec4f(masks));
  let rows = mix(corners.xz, corners.yw, along.x);
  return 1.0 - mix(rows.x, rows.y, along.y);
}

// Its top three bits are random, and repeat with the texture coordinates.
fn tileHash(uv: vec2f) -> u32 {
  let tile = vec2u(vec2i(floor(uv))) & vec2u(255u);
  let mixed = tile.x * 0x3c6ef35fu + tile.y * 0x5bd1e9a7u;
  return (mixed ^ (mixed >> 15u)) * 0x2c1b3c6du;
}

// The alpha from which a texel is drawn. Once a pixel spans several texels their mean alpha is how much of it they cover, so
// the cut is spread evenly over the pixels: thin stalks neither vanish nor close up. Each quad has its own pattern.
fn alphaCut(pixel: vec2f, random: u32, texelsInPixel: f32) -> f32 {
  let spread = fract(pixelJitter(pixel) + f32(random) / 256.0 + view.phase) - 0.5;
  return 0.5 + spread * 0.99 * saturate(texelsInPixel * 0.5 - 0.5);
}

@fragment
fn fragment(in: Varyings) -> GBuffer {
  let word = in.data.x;
  let turn = select(0u, tileHash(in.uvs.xy), (word & (MATERIAL_VARIED * FLAG)) != 0u);
  let flips = select(vec2f(1.0), vec2f(-1.0), (vec2u(turn) & vec2u(0x20000000u, 0x40000000u)) != vec2u());
  let uv = in.uvs.xy * flips;
  let slopes = vec4f(dpdx(in.uvs.xy), dpdy(in.uvs.xy)) * flips.xyxy * view.scale;
  let isSwapped = turn >= 0x80000000u;
  let turned = select(slopes, slopes.yxwz, isSwapped);
  // What has holes, leaves aside, is a figure on a clear ground, such as a flower.
  @if(CUTOUT) let repeats = (word & ((MATERIAL_HOLES | MATERIAL_LEAVES) * FLAG)) != MATERIAL_HOLES * FLAG;
  @if(!CUTOUT) let repeats = true;
  let position = viewPoint(in.clip.xy, in.depth);
  let dx = dpdx(position);
  let dy = dpdy(position);
  let inside = position - unpackNormal(in.data.w) * 0.25;
  let texel = sampleTexel(word & 0xffffu, RECORD_NORMAL | RECORD_SPECULAR, select(uv, uv.yx, isSwapped), turned, repeats, inside);

  // All that distant.wgsl and the coarser levels lack has faded out by the time that they take over.
  let blocks = apparentViewDepth(in.depth) * view.pixelAngle;
  let relief = smoothstep(0.09, DISTANT_BLOCKS, blocks);
  let plain = smoothstep(0.2, DISTANT_BLOCKS, blocks);
  @if(CUTOUT) {
    let span = sqrt(max(dot(slopes.xy, slopes.xy), dot(slopes.zw, slopes.zw))) * texel.side;
    let cut = select(alphaCut(in.clip.xy, in.data.y >> 24u, span), 0.5 - 0.5 * plain, (word & (MATERIAL_LEAVES * FLAG)) != 0u);
    if (word & (MATERIAL_HOLES * FLAG)) != 0u && texel.maps.color.a < cut { discard; }
  }
  var distant = byteColor(in.data.z);
  var surface = in.data.w;
  if isOn(FX_MATERIALS) {
    distant *= tintAt(select(0u, in.data.z >> 28u, relief > 0.0), inside);
    surface = withFinish(surface, texel, dx, dy, 1.0 - relief);
  }
  let faded = select(plain, relief, (word & (MATERIAL_GROUND * FLAG)) != 0u);
  let color = mix(texel.maps.color.rgb * byteColor(in.data.y), distant, faded);
  return GBuffer(vec4f(color, mix(openness(word, in.uvs.zw), 1.0, relief)), surface, bitcast<u32>(in.depth));
}
