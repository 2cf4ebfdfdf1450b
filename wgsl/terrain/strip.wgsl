// Twin of src/terrain/classic/land/strip.ts: a run of voxels up one column of the slice texture, painted later over earlier.
import constants::PADDED;

var slices: texture_storage_2d<r32uint, write>;
// The y of the first voxel, and the y above the last.
var<private> stripFrom: i32;
var<private> stripTo: i32;
// Where the column's y = 0 would lie in the texture.
var<private> stripOrigin: vec2i;

fn beginStrip(firstTexel: vec2i, firstY: i32) {
  stripFrom = firstY;
  stripTo = firstY + PADDED;
  stripOrigin = firstTexel - vec2i(0, firstY * PADDED);
}

// `y` must lie within the strip.
fn paint(y: i32, voxel: i32) {
  textureStore(slices, stripOrigin + vec2i(0, y * PADDED), vec4u(u32(voxel)));
}

// Paints what lies within the strip of `first` up to, but not including, `end`.
fn paintRun(first: i32, end: i32, voxel: i32) {
  for (var y = max(first, stripFrom); y < min(end, stripTo); y++) { paint(y, voxel); }
}
