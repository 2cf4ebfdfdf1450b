// What a part shows.
import package::common::color::unpackColor;
import package::common::table::tableTexel;
import package::render::entities::instances::{cameraFromVertex, localPoint, modelVertices, part};
import package::render::faces::texel::sampleTexel;

var modelPicture: texture_2d<f32>;
var modelPictureSampler: sampler;

struct Corner {
  position: vec3f,
  normal: vec3f,
  // The colour, and how open the corner is.
  color: vec4f,
  // u and v, and the opacity.
  uv: vec3f,
  // The tile, and emission.
  data: vec2u,
}

fn cornerOf(index: u32, instance: u32, traits: vec4u) -> Corner {
  let rows = cameraFromVertex(index, instance, 0u);
  let painted = textureLoad(modelVertices, tableTexel(2u * index), 0).w;
  let second = textureLoad(modelVertices, tableTexel(2u * index + 1u), 0);
  let bytes = unpackColor(second.x);
  let tint = unpackColor(traits.x);
  // Cofactors keep a normal upright on a surface that is stretched.
  let cofactors = mat3x3f(cross(rows[1].xyz, rows[2].xyz), cross(rows[2].xyz, rows[0].xyz), cross(rows[0].xyz, rows[1].xyz));
  return Corner(
    localPoint(index) * rows,
    normalize((bytes.xyz * 255.0 - 127.0) * cofactors),
    vec4f(unpackColor(painted).rgb * tint.rgb, bytes.a),
    vec3f(bitcast<vec2f>(second.zw), tint.a * part.opacity),
    vec2u(second.y, painted >> 24u),
  );
}

// Unless it is smooth, texels are squares whose edges are blended over one pixel.
fn samplePicture(uv: vec2f, slopes: vec4f) -> vec4f {
  let size = vec2f(textureDimensions(modelPicture));
  let span = (abs(slopes.xy) + abs(slopes.zw)) * size;
  let mirrored = 1.0 - abs(fract(uv * 0.5) * 2.0 - 1.0);
  var texel = select(uv, mirrored, part.wraps == vec2u(2u)) * size;
  let edge = floor(texel + 0.5);
  if part.isSmooth == 0u { texel = edge + clamp((texel - edge) / clamp(span, vec2f(0.001), vec2f(1.0)), vec2f(-0.5), vec2f(0.5)); }
  let margin = clamp(span, vec2f(0.5), size * 0.5);
  texel = select(clamp(texel, margin, size - margin), texel, part.wraps == vec2u());
  return textureSampleGrad(modelPicture, modelPictureSampler, texel / size, slopes.xy, slopes.zw);
}

// Its alpha is how much of the pixel it covers: 0 in a hole.
fn paintAt(tile: u32, uv: vec3f, slopes: vec4f, position: vec3f) -> vec4f {
  var texel: vec4f;
  if part.hasPicture == 1u { texel = samplePicture(uv.xy, slopes); } else { texel = sampleTexel(tile, 0u, uv.xy, slopes, true, position).maps.color; }
  return vec4f(texel.rgb, uv.z * select(step(part.cutoff, texel.a), texel.a, part.isTransparent == 1u));
}
