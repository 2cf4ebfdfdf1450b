// The two ways in which palette indices are stored. Each reader gives the next index with every call.
import { viewOf } from '../../container/data.ts';
import { damaged } from '../../errors.ts';

export type NextIndex = () => number;

export function bitsFor(paletteLength: number, least: number): number {
  return Math.max(least, 32 - Math.clz32(Math.max(1, paletteLength) - 1));
}

export function longsFor(count: number, bits: number, padded: boolean): number {
  return Math.ceil(padded ? count / Math.floor(64 / bits) : (count * bits) / 64);
}

/** Indices fill each big-endian long from its low end. Padded ones never span two longs. */
export function packedIndices(longs: Uint8Array, bits: number, padded: boolean): NextIndex {
  const view = viewOf(longs);
  const mask = (1 << bits) - 1;
  // Counts halves of longs, the low one first.
  let word = 0;
  let shift = 0;
  return () => {
    if (padded && word & 1 && shift + bits > 32) {
      word++;
      shift = 0;
    }
    let index = view.getInt32(4 * (word ^ 1)) >>> shift;
    if (shift + bits > 32) index |= view.getInt32(4 * ((word + 1) ^ 1)) << (32 - shift);
    shift += bits;
    word += shift >> 5;
    shift &= 31;
    return index & mask;
  };
}

/** One of those, out of turn. */
export function packedIndexAt(longs: Uint8Array, bits: number, padded: boolean, at: number): number {
  const perLong = Math.floor(64 / bits);
  const first = padded ? 64 * Math.floor(at / perLong) + (at % perLong) * bits : at * bits;
  const byte = first >> 3;
  return (
    ((longs[byte ^ 7] | (longs[(byte + 1) ^ 7] << 8) | (longs[(byte + 2) ^ 7] << 16)) >> (first & 7)) &
    ((1 << bits) - 1)
  );
}

export function varintIndices(bytes: Uint8Array): NextIndex {
  let at = 0;
  return () => {
    for (let index = 0, shift = 0; shift < 35; shift += 7) {
      if (at === bytes.length) tooFewBlocks();
      index |= (bytes[at] & 127) << shift;
      if (bytes[at++] < 128) return index;
    }
    return damaged('an index of its blocks is too long');
  };
}

export function notInPalette(): never {
  return damaged('a block is not in its palette');
}

export function tooFewBlocks(): never {
  return damaged('it has fewer blocks than its size says');
}
