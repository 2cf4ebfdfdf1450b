// A chunk's edits as bytes (docs/saves.md). Each names its own blocks, so no id is ever stored.
import type { BlockRegistry } from '../blocks/registry.ts';
import { VoxelithError } from '../common/check.ts';
import { Cells, CHUNK_CELLS, UNEDITED } from '../world/cells.ts';
import type { Palette } from '../world/palette.ts';

const encoder = new TextEncoder();
const decoder = new TextDecoder();

function pushNumber(bytes: number[], value: number): void {
  for (; value > 127; value >>= 7) bytes.push((value & 127) | 128);
  bytes.push(value);
}

/** `null` if no cell is edited. */
export function encodeChunk(cells: Cells, registry: BlockRegistry): Uint8Array<ArrayBuffer> | null {
  const indices = new Map([[UNEDITED, 0]]);
  const names: number[] = [];
  const runs: number[] = [];
  cells.forEachRun((_start, length, id) => {
    if (!indices.has(id)) {
      const name = encoder.encode(registry.blocks[id].name);
      pushNumber(names, name.length);
      names.push(...name);
      indices.set(id, indices.size);
    }
    pushNumber(runs, length);
    pushNumber(runs, indices.get(id)!);
  });
  if (indices.size === 1) return null;
  const count: number[] = [];
  pushNumber(count, indices.size - 1);
  return new Uint8Array(count.concat(names, runs));
}

export function decodeChunk(bytes: Uint8Array, palette: Palette): Cells {
  let at = 0;
  const damaged = (): never => {
    throw new VoxelithError('One of its chunks is damaged.');
  };
  const readNumber = (max: number): number => {
    let value = 0;
    for (let shift = 0; shift < 21 && at < bytes.length; shift += 7) {
      value |= (bytes[at] & 127) << shift;
      if (bytes[at++] < 128) return value <= max ? value : damaged();
    }
    return damaged();
  };
  const names = Array.from({ length: readNumber(CHUNK_CELLS) }, () => {
    const length = readNumber(bytes.length - at - 1);
    return decoder.decode(bytes.subarray(at, (at += length)));
  });
  const ids = [UNEDITED, ...palette.idsOf('blocks', names)];
  const cells = new Cells();
  for (let start = 0; start < CHUNK_CELLS;) {
    const length = readNumber(CHUNK_CELLS - start) || damaged();
    cells.setRun(start, length, ids[readNumber(names.length)]);
    start += length;
  }
  return at === bytes.length ? cells : damaged();
}
