// A chunk's edits as bytes (docs/saves.md). Each names its own blocks, so no id is ever stored.
import type { Block, BlockRegistry } from '../blocks/registry.ts';
import { VoxelithError } from '../common/check.ts';
import { Cells, CHUNK_CELLS, UNEDITED, type RunVisitor } from '../world/cells.ts';
import type { Palette } from '../world/palette.ts';

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Each cell can be a run of its own, with a length of one byte and an index of three. */
const runs = new Uint8Array(4 * CHUNK_CELLS);
/** By id: its index in the chunk that is being encoded, or 0. */
const indices = new Uint16Array(UNEDITED + 1);

/** Returns where it ends. */
function writeNumber(bytes: Uint8Array | number[], at: number, value: number): number {
  for (; value > 127; value >>= 7) bytes[at++] = (value & 127) | 128;
  bytes[at] = value;
  return at + 1;
}

/** A text encoder is slow to call, and most chunks name the same few blocks. */
const nameBytes = new WeakMap<Block, Uint8Array>();

/** `null` if no cell is edited. Only the cells from `first` to `last` are looked at, so all edits must lie there. */
export function encodeChunk(
  cells: Cells,
  registry: BlockRegistry,
  first = 0,
  last = CHUNK_CELLS - 1,
): Uint8Array<ArrayBuffer> | null {
  const ids: number[] = [];
  let [end, covered] = [0, 0];
  const addRun = (length: number, index: number): void => {
    end = writeNumber(runs, writeNumber(runs, end, length), index);
    covered += length;
  };
  const addEdited: RunVisitor = (start, length, id) => {
    if (id === UNEDITED) return;
    if (start > covered) addRun(start - covered, 0);
    indices[id] ||= ids.push(id);
    addRun(length, indices[id]);
  };
  cells.forEachRun(addEdited, first, last + 1 - first);
  if (covered < CHUNK_CELLS) addRun(CHUNK_CELLS - covered, 0);
  if (ids.length === 0) return null;
  const names: number[] = [];
  writeNumber(names, 0, ids.length);
  for (const id of ids) {
    const block = registry.blocks[id];
    const name = nameBytes.get(block) ?? encoder.encode(block.name);
    nameBytes.set(block, name);
    writeNumber(names, names.length, name.length);
    names.push(...name);
    indices[id] = 0;
  }
  const bytes = new Uint8Array(names.length + end);
  bytes.set(names);
  bytes.set(runs.subarray(0, end), names.length);
  return bytes;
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
