// What the lattice kernel hands on: its points, and a summary of each vertical line of them.
import constants::{LATTICE, T_CAVE_RADIUS, T_CAVERN_GAIN, T_CAVERN_Y};
import package::terrain::table::terrainWord;

const PLANE = LATTICE * LATTICE;

struct Line {
  // For each cave noise, a bit for every point where it is too high for a cave, and from bit 16 too low.
  closed: vec2u,
  // A bit for every cell that has a vein.
  veins: u32,
}

// Both cave noises, and the vein if `Line.veins` says that there is one.
var<storage, read_write> lattice: array<vec2i>;
var<storage, read_write> lines: array<Line>;

// The radius of tunnels, the height below which it grows, and by how much.
fn caveShape() -> vec3i {
  return vec3i(terrainWord(T_CAVE_RADIUS), terrainWord(T_CAVERN_Y), terrainWord(T_CAVERN_GAIN));
}

// At four heights in blocks.
fn caveRadii(shape: vec3i, y: vec4i) -> vec4i {
  return (shape.x + max(shape.y - y, vec4i()) * shape.z) >> vec4u(1u);
}

// The place of the lowest set bit, from a float's exponent. `firstTrailingBit` is slow on a software adapter.
fn lowestCell(cells: u32) -> i32 {
  return (bitcast<i32>(f32(i32(cells & (0u - cells)))) >> 23u) - 127;
}
