import { mapRow, placeBones, skinRow, type Skeleton } from '../../meshing/skeleton.ts';
import type { Mesh } from '../../meshing/triangles.ts';

/** The frames that are looked at, times the bones, are about this many. */
const MAX_SAMPLES = 50_000;
/** For the poses between those that are looked at, and between two animations. */
const MARGIN = 0.15;

class Extent {
  readonly min = [Infinity, Infinity, Infinity];
  readonly max = [-Infinity, -Infinity, -Infinity];

  add(partOf: (axis: number) => number): void {
    for (let axis = 0; axis < 3; axis++) {
      const part = partOf(axis);
      this.min[axis] = Math.min(this.min[axis], part);
      this.max[axis] = Math.max(this.max[axis], part);
    }
  }
}

/** The box around a character at rest, and one around all of its poses. */
export function findBounds(
  meshes: Mesh[],
  skeleton: Skeleton,
): Record<'min' | 'max' | 'low' | 'high', number[]> {
  const [rest, all] = [new Extent(), new Extent()];
  const byBone = Array.from({ length: skeleton.bones }, () => new Extent());
  const resting = placeBones(skeleton, new Float32Array(3));
  meshes.forEach(({ positions }, i) => {
    const skin = skeleton.skins[i];
    for (let vertex = 0; 3 * vertex < positions.length; vertex++) {
      rest.add((row) => skinRow(resting, skin, vertex, row, positions, 3 * vertex));
      for (let at = 8 * vertex; at < 8 * vertex + 4; at++)
        if (skin[at + 4] > 0) byBone[skin[at]].add((axis) => positions[3 * vertex + axis]);
    }
  });
  for (const corner of [rest.min, rest.max]) all.add((axis) => corner[axis]);
  const frames = skeleton.clips.reduce((sum, { steps }) => sum + steps + 1, 1);
  for (
    let frame = 1;
    frame < frames && skeleton.bones > 0;
    frame += Math.ceil((frames * skeleton.bones) / MAX_SAMPLES)
  ) {
    placeBones(skeleton, Float32Array.of(frame, 0, 0)).forEach((rows, bone) => {
      const { min, max } = byBone[bone];
      for (let corner = 0; corner < 8 && min[0] < Infinity; corner++) {
        const point = min.map((low, axis) => ((corner >> axis) & 1 ? max[axis] : low));
        all.add((row) => mapRow(rows, row, point));
      }
    });
  }
  const margin = all.min.map((low, axis) => (frames > 1 ? MARGIN / 2 : 0) * (all.max[axis] - low));
  return {
    min: rest.min,
    max: rest.max,
    low: all.min.map((low, axis) => low - margin[axis]),
    high: all.max.map((high, axis) => high + margin[axis]),
  };
}
