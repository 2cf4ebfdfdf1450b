// Twin of wgsl/render/entities/skeleton.wgsl: where a character's nodes and bones are in a pose.

/** Three rows of four: a linear map, with a shift in the last column. */
export type Affine = Float64Array;

/** Two frames of the table, which can lie between its rows, and the share of the second. Frame 0 is the rest pose. */
export type Pose = Float32Array;

/**
 * `table` has texels of four floats:
 * - for each node four: its parent and its track (-1 for none), and its shift, turn and scale at rest;
 * - for each bone four: its node, and the rows that take a vertex into that node's space;
 * - for each frame, and in it for each track, three: a shift, a turn and a scale.
 */
export interface Skeleton {
  table: Float32Array;
  nodes: number;
  bones: number;
  tracks: number;
  /** Of each animation: its first frame, and how many follow that. */
  clips: { first: number; steps: number }[];
  /** For each mesh, eight numbers a vertex: four bones, and their weights out of 65,535. With none it stays put. */
  skins: Uint16Array[];
  /** Around all of its poses. */
  low: number[];
  high: number[];
}

export const IDENTITY: Affine = Float64Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0);

const product = new Float64Array(12);
const local = new Float64Array(12);
/** A shift, a turn and a scale, four numbers each. */
const parts = new Float64Array(12);

/** `out` becomes `a` after `b`, and may be either. */
export function multiply(a: Affine, b: ArrayLike<number>, out: Affine): Affine {
  for (let at = 0; at < 12; at++) {
    const [row, column] = [at & 12, at & 3];
    product[at] =
      a[row] * b[column] +
      a[row + 1] * b[4 + column] +
      a[row + 2] * b[8 + column] +
      (column === 3 ? a[at] : 0);
  }
  out.set(product);
  return out;
}

/** One coordinate of a point that has been mapped. */
export function mapRow(m: Affine, row: number, point: ArrayLike<number>, at = 0): number {
  return (
    m[4 * row] * point[at] + m[4 * row + 1] * point[at + 1] + m[4 * row + 2] * point[at + 2] + m[4 * row + 3]
  );
}

/** Turns add up by the shorter way. */
function addParts(table: Float32Array, texel: number, weight: number): void {
  let agreement = 0;
  for (let i = 4; i < 8; i++) agreement += parts[i] * table[4 * texel + i];
  for (let i = 0; i < 12; i++)
    parts[i] += table[4 * texel + i] * (i >> 2 === 1 && agreement < 0 ? -weight : weight);
}

function localOf({ table, nodes, bones, tracks }: Skeleton, node: number, pose: Pose): Affine {
  const track = table[16 * node + 1];
  parts.fill(0);
  if (track < 0) addParts(table, 4 * node + 1, 1);
  for (let i = 0; i < 4 && track >= 0; i++) {
    const frame = pose[i >> 1];
    const weight = (i < 2 ? 1 - pose[2] : pose[2]) * (i & 1 ? frame % 1 : 1 - (frame % 1));
    if (weight > 0)
      addParts(table, 4 * (nodes + bones) + 3 * ((Math.floor(frame) + (i & 1)) * tracks + track), weight);
  }
  const w = parts[7];
  const twice = 2 / (parts[4] ** 2 + parts[5] ** 2 + parts[6] ** 2 + w * w);
  for (let row = 0; row < 3; row++) {
    const [next, last] = [(row + 1) % 3, (row + 2) % 3];
    const [a, b, c] = [parts[4 + row], parts[4 + next], parts[4 + last]];
    local[4 * row + row] = (1 - twice * (b * b + c * c)) * parts[8 + row];
    local[4 * row + next] = twice * (a * b - c * w) * parts[8 + next];
    local[4 * row + last] = twice * (a * c + b * w) * parts[8 + last];
    local[4 * row + 3] = parts[row];
  }
  return local;
}

/** Lays a node's place in the model over `out`. */
export function placeNode(skeleton: Skeleton, node: number, pose: Pose, out: Affine): Affine {
  for (; node >= 0; node = skeleton.table[16 * node]) multiply(localOf(skeleton, node, pose), out, out);
  return out;
}

/** What each bone does to its vertices. */
export function placeBones(skeleton: Skeleton, pose: Pose): Affine[] {
  return Array.from({ length: skeleton.bones }, (_, bone) => {
    const at = 16 * (skeleton.nodes + bone);
    return placeNode(
      skeleton,
      skeleton.table[at],
      pose,
      Float64Array.from(skeleton.table.subarray(at + 4, at + 16)),
    );
  });
}

/** One coordinate of a vertex, whose position starts at `at`. */
export function skinRow(
  bones: Affine[],
  skin: Uint16Array,
  vertex: number,
  row: number,
  points: ArrayLike<number>,
  at: number,
): number {
  if (skin[8 * vertex + 4] === 0) return points[at + row];
  let sum = 0;
  for (let i = 8 * vertex; i < 8 * vertex + 4; i++)
    sum += skin[i + 4] * mapRow(bones[skin[i]], row, points, at);
  return sum / 65535;
}
