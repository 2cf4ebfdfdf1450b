import { channelsOf } from '../../blocks/art/material.ts';
import type { Block } from '../../blocks/registry.ts';
import type { Vec3 } from '../../common/check.ts';
import type { ModelColor } from '../../blocks/color.ts';
import { concat } from '../container/data.ts';
import { isBuiltin } from '../model/builtin.ts';
import { BLOCK_KEY } from '../vox/palette.ts';
import { colorOf, nearest } from './materials.ts';
import { COPIED, type Snapshot, type Writer } from './region.ts';

/** The largest model that the format has. A larger box becomes a scene of several. */
const MODEL_SIDE = 256;
const COLORS = 255;
const VERSION = 150;

const encoder = new TextEncoder();

function ints(...values: number[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(4 * values.length));
  values.forEach((value, i) => view.setInt32(4 * i, value, true));
  return new Uint8Array(view.buffer);
}

function dict(entries: Record<string, string | number> = {}): Uint8Array {
  const texts = Object.entries(entries).flatMap((pair) => pair.map((text) => encoder.encode(String(text))));
  return concat([ints(texts.length / 2), ...texts.flatMap((text) => [ints(text.length), text])]);
}

function lengthOf(parts: Uint8Array[]): number {
  return parts.reduce((sum, { length }) => sum + length, 0);
}

function chunk(id: string, ...content: Uint8Array[]): Uint8Array[] {
  return [encoder.encode(id), ints(lengthOf(content), 0), ...content];
}

function transformNode(id: number, layer: number, frame: Record<string, string>): Uint8Array[] {
  return chunk('nTRN', ints(id), dict(), ints(id + 1, -1, layer, 1), dict(frame));
}

function material(block: Block, { alpha, emission }: ModelColor): Record<string, string | number> {
  const clearness = (1 - (alpha ?? 1)).toFixed(3);
  return {
    _type: alpha ? (emission ? '_blend' : '_glass') : emission ? '_emit' : '_diffuse',
    ...(alpha && { _trans: clearness, _alpha: clearness, _ior: 0.3 }),
    ...(emission && { _emit: (emission / 15).toFixed(3) }),
    ...(isBuiltin(block.name) && { [BLOCK_KEY]: block.name }),
  };
}

/** One model's voxels. `low` and `size` are in the file's axes, where y runs against the world's z. */
function voxelsOf(
  { ids, size: [width, , depth] }: Snapshot,
  indices: Uint8Array,
  low: Vec3,
  size: Vec3,
): Uint8Array {
  const voxels = new Uint8Array(4 * size[0] * size[1] * size[2]);
  let at = 0;
  for (let z = 0; z < size[2]; z++) {
    for (let y = 0; y < size[1]; y++) {
      const row = ((low[2] + z) * depth + depth - 1 - low[1] - y) * width + low[0];
      for (let x = 0; x < size[0]; x++) {
        if (ids[row + x] === 0) continue;
        voxels[at++] = x;
        voxels[at++] = y;
        voxels[at++] = z;
        voxels[at++] = indices[ids[row + x]];
      }
    }
  }
  return voxels.slice(0, at);
}

export const write: Writer = async (snapshot, task) => {
  const kept = snapshot.blocks.slice(0, COLORS);
  const colors = kept.map((block) => colorOf(block, snapshot.registry));
  const indices = new Uint8Array(65536);
  for (const [i, block] of snapshot.blocks.entries()) {
    indices[block.id] = 1 + (i < COLORS ? i : nearest(colorOf(block, snapshot.registry), colors));
    await task.pace(COPIED);
  }

  const whole = [snapshot.size[0], snapshot.size[2], snapshot.size[1]];
  const models: Uint8Array[][] = [];
  const nodes: Uint8Array[][] = [];
  for (let z = 0; z < whole[2]; z += MODEL_SIDE) {
    for (let y = 0; y < whole[1]; y += MODEL_SIDE) {
      for (let x = 0; x < whole[0]; x += MODEL_SIDE) {
        const low: Vec3 = [x, y, z];
        const size = low.map((at, axis) => Math.min(MODEL_SIDE, whole[axis] - at)) as unknown as Vec3;
        const voxels = voxelsOf(snapshot, indices, low, size);
        await task.pace(COPIED + ((1 - COPIED) * z) / whole[2]);
        if (voxels.length === 0) continue;
        // The scene stands on the ground, centred on the origin.
        const pivot = low.map((at, axis) => at + (size[axis] >> 1) - (axis < 2 ? whole[axis] >> 1 : 0));
        const id = 2 + 2 * models.length;
        nodes.push([
          ...transformNode(id, 0, { _t: pivot.join(' ') }),
          ...chunk('nSHP', ints(id + 1), dict(), ints(1, models.length), dict()),
        ]);
        models.push([...chunk('SIZE', ints(...size)), ...chunk('XYZI', ints(voxels.length / 4), voxels)]);
      }
    }
  }

  const rgba = new Uint8Array(1024);
  colors.forEach(({ color }, i) => rgba.set(channelsOf(color), 4 * i));
  const children = [
    ...models.flat(),
    ...transformNode(0, -1, {}),
    ...chunk('nGRP', ints(1), dict(), ints(models.length), concat(models.map((_, i) => ints(2 + 2 * i)))),
    ...nodes.flat(),
    ...chunk('LAYR', ints(0), dict(), ints(-1)),
    ...chunk('RGBA', rgba),
    ...kept.flatMap((block, i) => chunk('MATL', ints(i + 1), dict(material(block, colors[i])))),
  ];
  return concat([
    encoder.encode('VOX '),
    ints(VERSION),
    encoder.encode('MAIN'),
    ints(0, lengthOf(children)),
    ...children,
  ]);
};
