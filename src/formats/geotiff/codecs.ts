// Decompression that stops at the size of a block. geotiff's own has no bound, and its LZW can loop forever on
// damaged data.
import type { getDecoder } from 'geotiff';
import Lerc from 'lerc';
import { ZSTDDecoder } from 'zstddec';
import { spells, viewOf } from '../container/data.ts';
import { inflateBytes } from '../container/inflate.ts';
import { damaged } from '../errors.ts';

type Bytes = Uint8Array<ArrayBuffer>;
type DecoderParameters = Parameters<typeof getDecoder>[1] & { LercParameters?: ArrayLike<number> };
type Codec = (packed: Bytes, limit: number, parameters: DecoderParameters) => Bytes | Promise<Bytes>;

const [CLEAR, END, FIRST_FREE, CODES] = [256, 257, 258, 4096];
const LERC = 34887;
/** By the type that a LERC header names. */
const LERC_SAMPLE_BYTES = [1, 1, 2, 2, 4, 4, 4, 8];
const LERC_VOIDS: Record<number, number> = { 2: -32768, 4: -32768, 6: NaN, 7: NaN };
const LERC_HEADER_BYTES = 58;

function tooLong(): never {
  return damaged('a block has more samples than its size says');
}

/** Every entry of the dictionary is a stretch of the output, so it keeps only where each starts. */
function decodeLzw(packed: Uint8Array, limit: number): Bytes {
  const out = new Uint8Array(limit);
  // Entry c runs from starts[c] to the first byte of what came next, at starts[c + 1].
  const starts = new Int32Array(CODES + 1);
  let [length, next, bits] = [0, FIRST_FREE, 9];
  for (let bit = 0; length < limit && bit + bits <= 8 * packed.length;) {
    const at = Math.floor(bit / 8);
    const code =
      (((packed[at] << 16) | (packed[at + 1] << 8) | packed[at + 2]) >> (24 - (bit % 8) - bits)) &
      ((1 << bits) - 1);
    bit += bits;
    if (code === END) break;
    if (code === CLEAR) {
      [next, bits] = [FIRST_FREE, 9];
      continue;
    }
    if (code >= next) damaged('its LZW data is not valid');
    if (next <= CODES) starts[next++] = length;
    if (code < CLEAR) out[length++] = code;
    else
      for (let from = starts[code]; from <= starts[code + 1] && length < limit;) out[length++] = out[from++];
    if (next === 1 << bits && bits < 12) bits++;
  }
  return out.slice(0, length);
}

function decodePackBits(packed: Bytes, limit: number): Bytes {
  const out = new Uint8Array(limit);
  let length = 0;
  for (let at = 0; at < packed.length && length < limit;) {
    const header = packed[at++];
    if (header < 128) for (const byte of packed.subarray(at, (at += header + 1))) out[length++] = byte;
    else if (header > 128) out.fill(packed[at++], length, (length += 257 - header));
  }
  return out.slice(0, length);
}

function decodeDeflate(packed: Bytes, limit: number): Bytes {
  return inflateBytes(packed, 'zlib', limit, tooLong);
}

async function decodeZstandard(packed: Bytes, limit: number): Promise<Bytes> {
  const decoder = new ZSTDDecoder();
  await decoder.init();
  // It gives nothing for data that is not valid, or that needs more room.
  const out = decoder.decode(packed, limit) as Bytes;
  return out.length > 0 ? out : damaged('its Zstandard data is not valid, or is longer than a block');
}

/** The decoder is given the first band alone, unwrapped, and only once its header is known to fit. */
async function decodeLerc(packed: Bytes, limit: number, parameters: DecoderParameters): Promise<Bytes> {
  const [, wrapper] = Array.from(parameters.LercParameters ?? []);
  // Samples that do not compress take their own size, a mask and a header for each small tile.
  const blob = wrapper
    ? await (wrapper === 1 ? decodeDeflate : decodeZstandard)(packed, 2 * limit + 4096)
    : packed;
  if (!spells(blob, 'Lerc2 ') || blob.length < LERC_HEADER_BYTES) damaged('its LERC data is not valid');
  const words = Array.from({ length: 9 }, (_, i) => viewOf(blob).getUint32(6 + 4 * i, true));
  // Version 3 added a checksum, and version 4 the samples of a pixel.
  if (words[0] < 3) words.splice(1, 0, 0);
  if (words[0] < 4) words.splice(4, 0, 1);
  const [, , rows, columns, depth, , , length, type] = words;
  if (length < LERC_HEADER_BYTES || !LERC_SAMPLE_BYTES[type]) damaged('its LERC data is not valid');
  if (rows * columns * Math.max(depth, 1) * LERC_SAMPLE_BYTES[type] > limit) tooLong();
  const options = { returnPixelInterleavedDims: parameters.planarConfiguration === 1 };
  const { pixels, mask } = Lerc.decode(blob.slice(0, length).buffer, options);
  const [samples] = pixels;
  // Voids are only in the mask. An unsigned sample has no value to stand for one.
  for (let at = 0; mask && type in LERC_VOIDS && at < samples.length; at++)
    if (!mask[Math.floor(at / Math.max(depth, 1))]) samples[at] = LERC_VOIDS[type];
  return new Uint8Array(samples.buffer as ArrayBuffer);
}

/** By the value of the field `Compression`. */
export const CODECS: Partial<Record<number, Codec>> = {
  1: (packed) => packed,
  5: decodeLzw,
  8: decodeDeflate,
  32773: decodePackBits,
  32946: decodeDeflate,
  [LERC]: decodeLerc,
  50000: decodeZstandard,
};
