// What the lattice kernel hands on: its points, and a summary of each vertical line of them.
import constants::{LATTICE, MAX_BATCH, T_CAVE_RADIUS, T_CAVERN_GAIN, T_CAVERN_Y};
import package::terrain::table::headerWord;

const PLANE = LATTICE * LATTICE;

struct Line {
  // For each cave noise, a bit for every point where it is too high for a cave, and from bit 16 too low.
  closed: vec2u,
  // A bit for every cell that has a vein.
  veins: u32,
}

// Both cave noises, and the vein if `Line.veins` says that there is one.
var<storage, read_write> lattice: array<vec2i, MAX_BATCH * PLANE * LATTICE>;
var<storage, read_write> lines: array<Line, MAX_BATCH * PLANE>;

// The radius of tunnels, the height below which it grows, and by how much.
fn caveShape() -> vec3i {
  return vec3i(headerWord(T_CAVE_RADIUS), headerWord(T_CAVERN_Y), headerWord(T_CAVERN_GAIN));
}

// At four heights in blocks.
fn caveRadii(shape: vec3i, y: vec4i) -> vec4i {
  return (shape.x + max(shape.y - y, vec4i()) * shape.z) >> vec4u(1u);
}
