// Twin of src/terrain/strip.ts: a run of voxels up one column, which trees and structures paint, later over earlier.
import constants::PADDED;

// The y of the first voxel, and the y above the last.
var<private> stripFrom: i32;
var<private> stripTo: i32;
// One more than the voxel, negated for a tree's wood, and 0 where the ground shows.
var<private> painted: array<i32, PADDED>;
// All that is painted lies from the first of these places up to the second.
var<private> paintedFrom: i32 = PADDED;
var<private> paintedTo: i32;

// `y` must lie within the strip.
fn paint(y: i32, voxel: i32) {
  let i = y - stripFrom;
  painted[i] = voxel + 1;
  paintedFrom = min(paintedFrom, i);
  paintedTo = max(paintedTo, i + 1);
}

// Paints what lies within the strip of `first` up to, but not including, `end`.
fn paintRun(first: i32, end: i32, voxel: i32) {
  for (var y = max(first, stripFrom); y < min(end, stripTo); y++) { paint(y, voxel); }
}
