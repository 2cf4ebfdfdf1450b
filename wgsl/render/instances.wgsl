// One model, and where its instances stand.

// Two texels a vertex (src/entities/shape.ts).
var modelVertices: texture_2d<u32>;
// Seven texels an instance: three rows from the model to camera space, its tint and whether it casts, and the three rows
// of where it stood in the last frame.
var modelInstances: texture_2d<u32>;

fn instanceTexel(instance: u32, part: u32) -> vec4u {
  let width = textureDimensions(modelInstances).x;
  let index = 7u * instance + part;
  return textureLoad(modelInstances, vec2u(index % width, index / width), 0);
}
