// `cavePoint` (src/terrain/classic/features/caves.ts) up one line of the lattice. Several points share a cell of the noise,
// so its gradients are found once.
import constants::T_CAVE_SHIFT;
import package::terrain::hash::hash3;
import package::terrain::kernels::grid::{caveRadii, caveShape, lattice, PLANE};
import package::terrain::noise::{blend, cellFraction, fade, ONE};
import package::terrain::table::{headerWord, terrainSeed};

// At four corners on one level of the noise's grid: what x and z add to the slope, and the gradient along y.
struct NoisePlane {
  across: vec4i,
  up: vec4i,
}

fn planeAt(seed: u32, cell: vec3i, fraction: vec2i) -> NoisePlane {
  let hashes = vec4i(vec4u(
    hash3(seed, cell.x, cell.y, cell.z),
    hash3(seed, cell.x + 1, cell.y, cell.z),
    hash3(seed, cell.x, cell.y, cell.z + 1),
    hash3(seed, cell.x + 1, cell.y, cell.z + 1),
  ));
  let x = (hashes >> vec4u(24u)) * (fraction.x - vec4i(0, ONE, 0, ONE));
  let z = ((hashes * 256) >> vec4u(24u)) * (fraction.y - vec4i(0, 0, ONE, ONE));
  return NoisePlane(x + z, (hashes * 65536) >> vec4u(24u));
}

fn planeValue(plane: NoisePlane, y: i32, faded: vec2i) -> i32 {
  let slopes = (plane.across + plane.up * y) >> vec4u(9u);
  return blend(blend(slopes.x, slopes.y, faded.x), blend(slopes.z, slopes.w, faded.x), faded.y);
}

// One of the two noises at `count` points of a level from `start` up, in sixteenths with height doubled. It goes
// to `lattice` from `first` on: the noise of salt 100 in place of what was there, and that of 101 above it.
// `blockY` is the first point's height. Returns the points that are not `Line.closed`, the first at bit 0.
fn caveLine(salt: i32, start: vec3i, level: u32, blockY: i32, count: i32, first: i32) -> u32 {
  let spacing = 4i << level;
  let shape = caveShape();
  var around = blockY + vec2i(-spacing, spacing);
  var open = 0u;
  var bit = 1u;
  let seed = terrainSeed(salt);
  let shift = u32(headerWord(T_CAVE_SHIFT));
  let fraction = vec2i(cellFraction(start.x, shift), cellFraction(start.z, shift));
  let faded = vec2i(fade(fraction.x), fade(fraction.y));
  let end = first + count * PLANE;
  var y = start.y;
  var at = first;
  if count <= 0 { return 0u; }
  loop {
    let cell = vec3i(start.x, y, start.z) >> vec3u(shift);
    let low = planeAt(seed, cell, fraction);
    let high = planeAt(seed, cell + vec3i(0, 1, 0), fraction);
    loop {
      let up = cellFraction(y, shift);
      let noise = blend(planeValue(low, up, faded), planeValue(high, up - ONE, faded), fade(up)) * 2;
      let field = clamp((noise >> 4u) + 256, 0, 511);
      lattice[at].x = select(lattice[at].x + field * 65536, field, salt == 100);
      let radii = abs(caveRadii(shape, around.xyxy));
      let radius = max(radii.x, radii.y);
      let blended = 64 * (field - 256);
      open |= select(0u, bit, blended < radius) | select(0u, bit * 65536u, blended > -radius);
      continuing {
        y += 32 * spacing;
        at += PLANE;
        around += spacing;
        bit += bit;
        break if at >= end || (y >> shift) != cell.y;
      }
    }
    continuing {
      break if at >= end;
    }
  }
  return open;
}
