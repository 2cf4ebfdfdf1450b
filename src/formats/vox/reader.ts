import type { Vec3 } from '../../common/check.ts';
import { readBytes, sizeOf, type Data } from '../container/data.ts';
import { fail } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { checkLimit, MAX_CELLS, MAX_VOX_BYTES } from '../limits.ts';
import { ModelBuilder, overlaps, READ_A_PART, READ_SHARE } from '../model/builder.ts';
import type { PackedModel } from '../model/packed.ts';
import type { Region } from '../types.ts';
import { parseVox } from './chunks.ts';
import { paletteEntry } from './palette.ts';
import { flattenScene, type Instance } from './scene.ts';

export interface VoxInput {
  data: Data;
  region: Region<Vec3> | undefined;
  frame: number | undefined;
}

/** Voxel v lands at `start[i] + steps[i] * v[axes[i]]` on axis i, with y up. */
interface Placement {
  voxels: Uint8Array;
  axes: number[];
  steps: number[];
  start: Vec3;
}

const PACE_BYTES = 2 ** 18;

/** A cell's centre is turned about the model's pivot and rounded down, so a flipped axis lands one lower. */
function placementOf({ model, axes, signs, offset }: Instance): Placement {
  const [x, y, z] = axes.map(
    (axis, i) => offset[i] - signs[i] * (model.size[axis] >> 1) - (signs[i] < 0 ? 1 : 0),
  );
  return {
    voxels: model.voxels,
    axes: [axes[0], axes[2], axes[1]],
    steps: [signs[0], signs[2], -signs[1]],
    start: [x, z, -y],
  };
}

function reaches({ start, steps }: Placement, region: Region<Vec3>): boolean {
  const corner = (pick: typeof Math.min): Vec3 =>
    start.map((at, i) => pick(at, at + 255 * steps[i])) as unknown as Vec3;
  return overlaps(region, corner(Math.min), corner(Math.max));
}

function place({ axes, steps, start }: Placement, voxels: Uint8Array, builder: ModelBuilder): void {
  for (let at = 0; at < voxels.length; at += 4) {
    if (voxels[at + 3] === 0) continue;
    builder.add(
      start[0] + steps[0] * voxels[at + axes[0]],
      start[1] + steps[1] * voxels[at + axes[1]],
      start[2] + steps[2] * voxels[at + axes[2]],
      voxels[at + 3],
    );
  }
}

async function readVox({ data, region, frame }: VoxInput, task: Task): Promise<PackedModel> {
  const file = parseVox(await readBytes(data, 0, sizeOf(data), MAX_VOX_BYTES), frame ?? 0);
  if (file.frame >= file.frames) fail(`It has no frame ${frame}: its last is ${file.frames - 1}.`);
  const { instances, hidden } = flattenScene(file);
  const builder = new ModelBuilder(region);
  const placements = instances.map(placementOf).filter((placement) => reaches(placement, builder.region));
  const total = placements.reduce((bytes, { voxels }) => bytes + voxels.length, 0);
  checkLimit(total / 4, MAX_CELLS, 'blocks', READ_A_PART);

  let done = 0;
  for (const placement of placements) {
    for (let at = 0; at < placement.voxels.length; at += PACE_BYTES) {
      const part = placement.voxels.subarray(at, at + PACE_BYTES);
      place(placement, part, builder);
      await task.pace((READ_SHARE * (done += part.length)) / total);
    }
  }
  const { used, ...cells } = await builder.finish(task);
  if (cells.count === 0 && !region && frame === undefined)
    fail(hidden > 0 ? 'All of its voxels are hidden.' : 'It holds no voxels.');

  const warnings: string[] = [];
  if (file.frames > 1 && frame === undefined)
    warnings.push('The file is animated, and its first frame is shown.');
  if (file.overruns) warnings.push('The file is longer than it says, so it may be damaged.');
  if (hidden > 0) warnings.push(`Hidden objects are left out: ${hidden}.`);
  return {
    ...cells,
    palette: used.map((index) => paletteEntry(file, index)),
    sourceNames: used.map(String),
    frames: file.frames,
    warnings,
  };
}

export function createReader(): { model: typeof readVox } {
  return { model: readVox };
}
