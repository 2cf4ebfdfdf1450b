// Builds Minecraft's files from plain values.
import { gzipSync, zlibSync } from 'fflate';
import { Int16, Int32, Int8, write } from 'nbtify';
import { ints, join, text } from './vox-files.ts';

export const int = (value: number) => new Int32(value);
export const xyz = ([x, y, z]: number[]) => ({ x: int(x), y: int(y), z: int(z) });
export const sized = ([x, y, z]: number[]) => ({
  Width: new Int16(x),
  Height: new Int16(y),
  Length: new Int16(z),
});
export const named = (...names: string[]) => names.map((name) => ({ Name: `minecraft:${name}` }));

export function nbt(root: object, endian: 'big' | 'little' = 'big') {
  return write(root, { rootName: '', endian, compression: null });
}

export function varints(indices: number[]) {
  return Int8Array.from(indices.flatMap((index) => (index < 128 ? [index] : [index | 128, index >> 7])));
}

/** By BigInt, bit for bit as the game does. */
export function pack(indices: number[], bits: number, padded: boolean) {
  const perLong = Math.floor(64 / bits);
  const longs = new BigInt64Array(
    Math.ceil(padded ? indices.length / perLong : (indices.length * bits) / 64),
  );
  indices.forEach((index, i) => {
    const bit = padded ? 64 * Math.floor(i / perLong) + (i % perLong) * bits : i * bits;
    longs[bit >> 6] |= BigInt(index) << BigInt(bit & 63);
    if ((bit & 63) + bits > 64) longs[(bit >> 6) + 1] |= BigInt(index) >> BigInt(64 - (bit & 63));
  });
  return longs;
}

/** A row of blocks along x. */
export function spongeRow(states: string[]) {
  const Palette = Object.fromEntries(states.map((state, i) => [state, int(i)]));
  return nbt({
    Version: int(2),
    ...sized([states.length, 1, 1]),
    Palette,
    BlockData: varints(states.map((_, i) => i)),
  });
}

export function litematicRegion(
  position: number[],
  size: number[],
  names: string[],
  indices: number[],
  bits = 2,
) {
  return {
    Position: xyz(position),
    Size: xyz(size),
    BlockStatePalette: named(...names),
    BlockStates: pack(indices, bits, false),
  };
}

/** A section's 4,096 indices: 0, but for those given by cell. */
export const sectionOf = (cells: Record<number, number>) =>
  Array.from({ length: 4096 }, (_, cell) => cells[cell] ?? 0);

/** A chunk of 1.18 or later with one block, at its low corner and at y = 16 * `sectionY`. */
export function modernChunk(x: number, z: number, name = 'stone', sectionY = 0, Status = 'minecraft:full') {
  const block_states = { palette: named('air', name), data: pack(sectionOf({ 0: 1 }), 4, true) };
  return {
    DataVersion: int(3955),
    xPos: int(x),
    zPos: int(z),
    Status,
    sections: [{ Y: new Int8(sectionY), block_states }],
  };
}

/** Greedy, and finds only repeats of the byte before, which is enough to use every part of the format. */
function lz4Block(bytes: Uint8Array) {
  const out: number[] = [];
  const extend = (length: number) => {
    for (let left = length - 15; left >= 0; left -= 255) out.push(Math.min(255, left));
  };
  for (let start = 0, at = 1; ; at++) {
    let match = 0;
    while (at + match < bytes.length - 5 && bytes[at + match] === bytes[at - 1]) match++;
    if (match < 4 && at < bytes.length) continue;
    out.push((Math.min(15, at - start) << 4) | Math.max(0, Math.min(15, match - 4)));
    extend(at - start);
    out.push(...bytes.subarray(start, at));
    if (at >= bytes.length) return Uint8Array.from(out);
    out.push(1, 0);
    extend(match - 4);
    start = at += match;
  }
}

function lz4(bytes: Uint8Array) {
  const block = (method: number, packed: Uint8Array, length: number) =>
    join(text('LZ4Block'), Uint8Array.of(method), ints(packed.length, length, 0), packed);
  const rest = bytes.subarray(20);
  return join(
    block(0x16, bytes.subarray(0, 20), 20),
    block(0x26, lz4Block(rest), rest.length),
    block(0x16, new Uint8Array(0), 0),
  );
}

const COMPRESS: Record<number, (bytes: Uint8Array) => Uint8Array> = {
  1: (bytes) => gzipSync(bytes, { mtime: 0 }),
  2: zlibSync,
  3: (bytes) => bytes,
  4: lz4,
};

export interface RegionChunk {
  x: number;
  z: number;
  root: object;
  compression?: number;
}

/** The last chunk has no padding. A compression that is not known gets no content. */
export async function regionFile(chunks: RegionChunk[]) {
  const table = new Uint8Array(8192);
  const parts: Uint8Array[] = [];
  let sector = 2;
  for (const [i, { x, z, root, compression = 2 }] of chunks.entries()) {
    const packed = COMPRESS[compression]?.(await nbt(root)) ?? new Uint8Array(0);
    const sectors = Math.ceil((5 + packed.length) / 4096);
    const part = new Uint8Array(i < chunks.length - 1 ? 4096 * sectors : 5 + packed.length);
    new DataView(part.buffer).setUint32(0, packed.length + 1);
    part.set([compression], 4);
    part.set(packed, 5);
    new DataView(table.buffer).setUint32(4 * ((x & 31) + 32 * (z & 31)), (sector << 8) | sectors);
    sector += sectors;
    parts.push(part);
  }
  return join(table, ...parts);
}

export const modernRegion = (...columns: [x: number, z: number, name?: string][]) =>
  regionFile(columns.map(([x, z, name]) => ({ x, z, root: modernChunk(x, z, name) })));
