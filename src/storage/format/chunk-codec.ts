// A chunk's edits as bytes (docs/games/saves.md). Each names its own blocks, so no id is ever stored.
import type { Block, BlockRegistry } from '../../blocks/registry.ts';
import { checkInteger, checkList, checkRecord, VoxelithError } from '../../common/check.ts';
import { checkBlockData } from '../../world/block-data.ts';
import { Cells, CHUNK_CELLS, UNEDITED, type RunVisitor } from '../../world/edits/cells.ts';
import type { Palette } from '../../world/edits/palette.ts';
import { checkSavedTicks, type SavedTick } from '../../world/simulation/ticks.ts';

/** What a chunk holds beside its blocks. Data is JSON text, by cell. */
export interface Notes {
  data: [number, string][];
  ticks: SavedTick[];
}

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

/** `null` if it has no edit and no note. Only the cells from `first` to `last` are looked at, so all edits must lie there. */
export function encodeChunk(
  cells: Cells,
  registry: BlockRegistry,
  first: number,
  last: number,
  { data, ticks }: Notes,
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
  const hasNotes = data.length + ticks.length > 0;
  if (ids.length === 0 && !hasNotes) return null;
  const notes = hasNotes
    ? encoder.encode(JSON.stringify({ data: data.map(([cell, text]) => [cell, JSON.parse(text)]), ticks }))
    : [];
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
  const bytes = new Uint8Array(names.length + end + notes.length);
  bytes.set(names);
  bytes.set(runs.subarray(0, end), names.length);
  bytes.set(notes, names.length + end);
  return bytes;
}

function parseNotes(bytes: Uint8Array): Notes {
  if (bytes.length === 0) return { data: [], ticks: [] };
  const { data, ticks } = checkRecord('notes', JSON.parse(decoder.decode(bytes)), ['data', 'ticks']);
  return {
    data: checkList('data', data, [0, CHUNK_CELLS], (name, entry) => {
      const [cell, value] = entry as unknown[];
      return [checkInteger(name, cell, 0, CHUNK_CELLS - 1), checkBlockData(value)!];
    }),
    ticks: checkSavedTicks(ticks),
  };
}

export function decodeChunk(bytes: Uint8Array, palette: Palette): Notes & { cells: Cells } {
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
  try {
    return { cells, ...parseNotes(bytes.subarray(at)) };
  } catch {
    return damaged();
  }
}
