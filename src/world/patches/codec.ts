// A patch as bytes. docs/games/patches.md has the layout.
import { checkBlockDefinition } from '../../blocks/check-definition.ts';
import { MAX_BLOCKS } from '../../blocks/registry.ts';
import { checkTiles } from '../../blocks/art/tiles.ts';
import { checkList, checkRecord, refuse, tagOf, VoxelithError } from '../../common/check.ts';
import { crc32 } from '../../common/crc.ts';
import { CHUNK, MAX_COORDINATE } from '../../constants.ts';
import { checkBlockData } from '../block-data.ts';
import { checkBox } from '../box.ts';
import { CHUNK_CELLS } from '../edits/cells.ts';
import { Runs } from '../edits/runs.ts';
import { checkSavedTicks } from '../simulation/ticks.ts';
import { ByteReader, ByteWriter, damaged } from './bytes.ts';
import { MAX_BOXED_CHUNKS, volumeOf, type Patch } from './patch.ts';

/** "VXP". */
const MAGIC = [86, 88, 80];
const VERSION = 1;
const MAX_PATCH_MIB = 256;
const MAX_CHUNKS = 2 ** 20;

export function checkPatchSize(bytes: number, chunks = 0): void {
  if (bytes > MAX_PATCH_MIB * 2 ** 20 || chunks > MAX_CHUNKS)
    throw new VoxelithError(
      `The patch is too large: the limits are ${MAX_PATCH_MIB} MiB and ${MAX_CHUNKS} chunks.`,
    );
}

export function encodePatch({ names, boxes, chunks, ...more }: Patch): Uint8Array<ArrayBuffer> {
  const out = new ByteWriter();
  const parts: Uint8Array[] = [];
  out.raw([...MAGIC, VERSION]);
  out.text(
    JSON.stringify(more, (_, value) =>
      value instanceof Uint8Array ? { $u8: parts.push(value) - 1 } : value,
    ),
  );
  out.list(parts, (part) => out.part(part));
  out.list(names, (name) => out.text(name));
  out.list(boxes, ({ min, max, index }) => {
    for (const at of min) out.signed(at);
    min.forEach((at, axis) => out.number(max[axis] - at));
    out.number(index);
  });
  out.list(chunks, ({ x, y, z, runs }) => {
    for (const at of [x, y, z]) out.signed(at);
    out.number(runs.count);
    // Runs are visited from the last to the first.
    let end = CHUNK_CELLS;
    runs.forEach((start, length, index) => {
      out.number(end - start - length);
      out.number(length);
      out.number(index);
      end = start;
    });
    out.list(
      [...(runs.data ?? [])].sort(([a], [b]) => a - b),
      ([cell, text]) => {
        out.number(cell);
        out.text(text ?? 'null');
      },
    );
  });
  const sum = crc32(out.written);
  out.raw([sum, sum >> 8, sum >> 16, sum >> 24]);
  return out.written.slice();
}

function parseJson(text: string, revive?: (key: string, value: { $u8?: number } | null) => unknown): unknown {
  try {
    return JSON.parse(text, revive);
  } catch {
    return damaged();
  }
}

function open(given: unknown): ByteReader {
  const bytes = (tagOf(given) === 'ArrayBuffer' ? new Uint8Array(given as ArrayBuffer) : given) as Uint8Array;
  if (tagOf(bytes) !== 'Uint8Array') refuse('patch', 'a Uint8Array or an ArrayBuffer', given);
  checkPatchSize(bytes.length);
  if (MAGIC.some((byte, at) => bytes[at] !== byte)) throw new VoxelithError('These bytes are not a patch.');
  const sum = bytes.subarray(-4).reduce((word, byte, at) => word + byte * 256 ** at, 0);
  if (sum !== crc32(bytes.subarray(0, -4))) damaged();
  if (bytes[3] !== VERSION) throw new VoxelithError('The patch is from a newer release of Voxelith.');
  return new ByteReader(bytes.subarray(4, -4));
}

function readMore(from: ByteReader): Partial<Patch> {
  const text = from.text();
  // Each part is used once, so that a small patch cannot unfold into many tiles.
  const parts = new Map(from.list(() => from.part(), MAX_CHUNKS).entries());
  const json = parseJson(text, (_, value) => {
    const part = parts.get(value?.$u8 ?? -1);
    return part && parts.delete(value!.$u8!) ? part : value;
  });
  const { clears, blocks, tiles, ticks } = checkRecord('patch', json, ['clears', 'blocks', 'tiles', 'ticks']);
  return {
    clears: clears === true,
    blocks: blocks ? checkList('patch.blocks', blocks, [0, MAX_BLOCKS], checkBlockDefinition) : undefined,
    tiles: tiles ? checkTiles('patch.tiles', tiles) : undefined,
    ticks: ticks ? checkSavedTicks(ticks) : undefined,
  };
}

function readChunk(from: ByteReader, names: number): Patch['chunks'][number] {
  const [x, y, z] = [0, 1, 2].map(() => from.signed(MAX_COORDINATE / CHUNK));
  let end = CHUNK_CELLS;
  const runs = new Runs();
  from.list(() => {
    end -= from.number(end);
    const length = from.number(end) || damaged();
    runs.add((end -= length), length, from.number(names));
  });
  from.list(() => runs.addData(from.number(CHUNK_CELLS - 1), checkBlockData(parseJson(from.text()))));
  if (runs.isEmpty || Math.max(...runs.bounds(x, y, z).max) > MAX_COORDINATE) damaged();
  return { x, y, z, runs };
}

/** Checks all but whether a world knows its blocks. */
export function decodePatch(given: unknown): Patch {
  const from = open(given);
  const more = readMore(from);
  const names = from.list(() => from.text(), MAX_BLOCKS);
  let boxed = 0;
  const boxes = from.list(() => {
    const [x, y, z] = [0, 1, 2].map(() => from.signed(MAX_COORDINATE));
    const [right, top, back] = [x, y, z].map((at) => at + from.number(MAX_COORDINATE - at));
    const box = checkBox([x, y, z], [right, top, back]);
    if ((boxed += volumeOf(box, 5)) > MAX_BOXED_CHUNKS)
      throw new VoxelithError(
        `The patch is too large: its fills can touch at most ${MAX_BOXED_CHUNKS} chunks.`,
      );
    return { ...box, index: from.number(names.length) };
  });
  const chunks = from.list(() => readChunk(from, names.length), MAX_CHUNKS);
  if (from.left > 0 || (more.clears && boxes.length === 0)) damaged();
  return { ...more, names, boxes, chunks };
}
