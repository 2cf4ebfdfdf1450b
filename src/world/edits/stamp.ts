// Turns a model into the cells of the chunks that it lands in.
import { checkVec3, isRecord, refuse, VoxelithError, type Vec3 } from '../../common/check.ts';
import { MAX_COORDINATE } from '../../constants.ts';
import { cellIndex, Cells } from './cells.ts';
import type { Model } from '../model.ts';

/** The most chunks that one `fill` or `place` can touch. */
export const MAX_EDIT_CHUNKS = 32768;

export interface StampedChunk {
  x: number;
  y: number;
  z: number;
  cells: Cells;
}

export function checkModel(name: string, value: unknown): Model {
  if (!isRecord(value) || typeof value.forEach !== 'function' || !Array.isArray(value.palette))
    refuse(name, 'a model, with size, palette and forEach', value);
  checkVec3(`${name}.size`, value.size, 2 * MAX_COORDINATE);
  return value as unknown as Model;
}

// A clockwise turn takes north, which is -z, to east, which is +x.
export function turnedX(size: Vec3, u: number, w: number, turns: number): number {
  return turns === 0 ? u : turns === 1 ? size[2] - 1 - w : turns === 2 ? size[0] - 1 - u : w;
}

export function turnedZ(size: Vec3, u: number, w: number, turns: number): number {
  return turns === 0 ? w : turns === 1 ? u : turns === 2 ? size[2] - 1 - w : size[0] - 1 - u;
}

/**
 * `ids` has the block of each palette entry, `corner` is where the low corner of the turned box lies, and
 * `turns` is 0 to 3. Cells that the model leaves out are `UNEDITED`.
 */
export function stamp(model: Model, ids: readonly number[], corner: Vec3, turns: number): StampedChunk[] {
  const [width, height, depth] = model.size;
  const turned = turns & 1 ? [depth, height, width] : model.size;
  checkVec3(
    "The model's far corner",
    corner.map((at, axis) => at + Math.max(turned[axis] - 1, 0)),
    MAX_COORDINATE,
  );
  const chunks = new Map<string, StampedChunk>();
  let chunk: StampedChunk | undefined;
  model.forEach((u, v, w, index) => {
    if (!(u >= 0 && u < width && v >= 0 && v < height && w >= 0 && w < depth))
      refuse("A model's cell", `within its size of ${model.size.join(' × ')}`, [u, v, w]);
    const id = ids[index] ?? refuse("A model's palette index", `a whole number below ${ids.length}`, index);
    const x = corner[0] + turnedX(model.size, u, w, turns);
    const z = corner[2] + turnedZ(model.size, u, w, turns);
    const y = corner[1] + v;
    if (chunk?.x !== x >> 5 || chunk.y !== y >> 5 || chunk.z !== z >> 5) {
      const key = `${x >> 5},${y >> 5},${z >> 5}`;
      chunk = chunks.get(key);
      if (!chunk) chunks.set(key, (chunk = { x: x >> 5, y: y >> 5, z: z >> 5, cells: new Cells() }));
      if (chunks.size > MAX_EDIT_CHUNKS)
        throw new VoxelithError(
          `A model can touch at most ${MAX_EDIT_CHUNKS} chunks of 32³ blocks, and this one touches more.`,
        );
    }
    chunk.cells.setRun(cellIndex(x, y, z), 1, id);
  });
  return [...chunks.values()];
}
