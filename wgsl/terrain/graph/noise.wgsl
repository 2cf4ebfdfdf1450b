// Twin of src/terrain/graph/cpu/evaluation/noise.ts. Places are x, z and y, in eighths of a block. They may wrap around.
import constants::{
  CELLS_EDGE, CELLS_ID, CELLS_SCALE, LAYER_FREQUENCIES, LAYER_PHASES, LAYER_SEED, LAYER_SHIFTS, LAYER_WEIGHT,
  LAYER_WORDS, NOISE_BIAS, NOISE_FOLD, NOISE_OCTAVE_COUNTS, NOISE_OCTAVES, NOISE_SCALE,
};
import package::terrain::graph::arithmetic::wholeRoot;
import package::terrain::hash::{hash3, mix2, scramble, stir};
import package::terrain::noise::{blend, fade, ONE, slope2};
import package::terrain::table::terrainWord;

// Along one axis of a grid: a place's cell and the next, and how far across it is in 32,768ths.
fn cellAlong(layer: i32, axis: i32, place: i32) -> vec3i {
  let shift = u32(terrainWord(layer + LAYER_SHIFTS + axis));
  let phase = place * terrainWord(layer + LAYER_FREQUENCIES + axis) + terrainWord(layer + LAYER_PHASES + axis);
  let cell = phase >> shift;
  // The cell after the last is the first.
  let next = select(cell + 1, ~cell, cell == (0x7fffffff >> shift));
  return vec3i(cell, next, (phase >> (shift - 15u)) & (ONE - 1));
}

fn acrossCell(corners: vec4i, x: i32, z: i32) -> i32 {
  return blend(blend(corners.x, corners.y, fade(x)), blend(corners.z, corners.w, fade(x)), fade(z));
}

fn cornerHashes(seed: u32, x: vec3i, z: vec3i) -> vec4u {
  return vec4u(stir(mix2(seed, x.x, z.x)), stir(mix2(seed, x.y, z.x)), stir(mix2(seed, x.x, z.y)), stir(mix2(seed, x.y, z.y)));
}

fn valueAcross(hashes: vec4u, x: i32, z: i32) -> i32 {
  let near = vec2i(slope2(hashes.x, x, z), slope2(hashes.y, x - ONE, z));
  return acrossCell(vec4i(near, slope2(hashes.z, x, z - ONE), slope2(hashes.w, x - ONE, z - ONE)), x, z);
}

// The noise that one plane of a cell gives at `height` over it.
fn planeValue(seed: u32, plane: i32, x: vec3i, z: vec3i, height: i32) -> i32 {
  let hashes = cornerHashes(seed + u32(plane) * 0x68e31db5u, x, z);
  let upward = vec4i((hashes ^ (hashes >> vec4u(16u))) * 0x1000000u) >> vec4u(17u);
  return valueAcross(hashes, x.z, z.z) + ((acrossCell(upward, x.z, z.z) * height) >> 15u);
}

fn noiseAt(at: i32, level: u32, place: vec3i, isInSpace: bool) -> i32 {
  let fold = terrainWord(at + NOISE_FOLD);
  let end = at + NOISE_OCTAVES + terrainWord(at + NOISE_OCTAVE_COUNTS + i32(level)) * LAYER_WORDS;
  var sum = terrainWord(at + NOISE_BIAS);
  var layer = at + NOISE_OCTAVES;
  if layer == end { return sum; }
  loop {
    let seed = u32(terrainWord(layer + LAYER_SEED));
    let x = cellAlong(layer, 0, place.x);
    let z = cellAlong(layer, 1, place.y);
    var value: i32;
    if isInSpace {
      let y = cellAlong(layer, 2, place.z);
      let low = planeValue(seed, y.x, x, z, y.z);
      value = low + (((planeValue(seed, y.y, x, z, y.z - ONE) - low) * (fade(y.z) >> 1u)) >> 14u);
    } else {
      value = valueAcross(cornerHashes(seed, x, z), x.z, z.z);
    }
    sum += select(fold - abs(value), value, fold == 0) * terrainWord(layer + LAYER_WEIGHT);
    continuing {
      layer += LAYER_WORDS;
      break if layer == end;
    }
  }
  return clamp(sum, -(1 << NOISE_SCALE), 1 << NOISE_SCALE);
}

fn layerVector(at: i32) -> vec3i {
  return vec3i(terrainWord(at), terrainWord(at + 1), terrainWord(at + 2));
}

fn cellsAt(at: i32, place: vec3i, isInSpace: bool) -> i32 {
  let axes = vec3i(1, 1, i32(isInSpace));
  let shifts = vec3u(layerVector(at + LAYER_SHIFTS));
  let phase = (place * layerVector(at + LAYER_FREQUENCIES) + layerVector(at + LAYER_PHASES)) * axes;
  let sides = vec3i(1) << shifts;
  let within = (phase >> (shifts - 12u)) & vec3i(4095);
  var nearest = 1 << 29u;
  var next = nearest;
  var owner = 0u;
  var offset = -axes;
  loop {
    let cell = (phase + offset * sides) >> shifts;
    let hash = hash3(u32(terrainWord(at + LAYER_SEED)), cell.x, cell.z, cell.y);
    let jitter = vec3i(vec3u(hash, hash >> 10u, hash >> 20u) & vec3u(1023u));
    let toward = (4096 * offset + 512 + 3 * jitter) * axes - within;
    let squared = dot(toward, toward);
    owner = select(owner, hash, squared < nearest);
    next = min(next, max(squared, nearest));
    nearest = min(nearest, squared);
    continuing {
      offset += select(vec3i(1, 0, 0), select(vec3i(-2, 1, 0), vec3i(-2, -2, 1), offset.y == 1), offset.x == 1);
      break if offset.z > axes.z;
    }
  }
  let gives = terrainWord(at + LAYER_WEIGHT);
  let span = select(wholeRoot(nearest), wholeRoot(next) - wholeRoot(nearest), gives == CELLS_EDGE);
  return select(min(span, 4096) << (CELLS_SCALE - 12), i32(scramble(owner) >> (32 - CELLS_SCALE)), gives == CELLS_ID);
}
