// Decodes a PNG with fast-png, after checking what fast-png takes on trust. No canvas is involved: one would
// give 8 bits, premultiply alpha and, in privacy modes, add noise.
import { decode, type DecodedPng } from 'fast-png';
import { crc32 } from '../../common/crc.ts';
import { concat, spells, viewOf } from '../container/data.ts';
import { inflatePieces } from '../container/inflate.ts';
import { cutShort, damaged, fail, quote } from '../errors.ts';
import { checkBytes, checkLimit, MAX_BYTES, MAX_SAMPLES } from '../limits.ts';
import type { Picture } from './picture.ts';

/** By colour type. */
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const INDEXED = 3;
const SIGNATURE_BYTES = 8;
/** The first x and y of each interlaced pass, and its steps. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** The chunks that make up the pixels, by type. Others, such as a colour profile, would be inflated unchecked. */
function pixelChunks(bytes: Uint8Array): Record<string, Uint8Array[]> {
  const view = viewOf(bytes);
  const chunks: Record<string, Uint8Array[]> = { IHDR: [], PLTE: [], tRNS: [], IDAT: [], IEND: [] };
  for (let at = SIGNATURE_BYTES; chunks.IEND.length === 0;) {
    if (at + 12 > bytes.length) cutShort('its PNG chunks');
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    const end = at + 12 + view.getUint32(at);
    if (end > bytes.length) cutShort(`its ${quote(type)} chunk`);
    if (Object.hasOwn(chunks, type)) {
      if (crc32(bytes.subarray(at + 4, end - 4)) !== view.getUint32(end - 4))
        damaged(`the checksum of its ${type} chunk is wrong`);
      chunks[type].push(bytes.subarray(at, end));
    }
    at = end;
  }
  return chunks;
}

/** Returns whether the picture is indexed. */
function checkPixels({ IHDR, IDAT }: Record<string, Uint8Array[]>): boolean {
  if (IHDR.length !== 1 || IHDR[0].length !== 25) damaged('its PNG header is not valid');
  const [width, height] = [8, 12].map((at) => viewOf(IHDR[0]).getUint32(at));
  const [depth, type, , , interlaced] = IHDR[0].subarray(16);
  if (!CHANNELS[type] || width * height === 0 || (depth < 8 && CHANNELS[type] > 1))
    damaged('its PNG header is not valid');
  if (interlaced && depth < 8)
    fail(
      'It is an interlaced PNG of fewer than 8 bits, which is not supported. Save it without interlacing.',
    );
  checkLimit(width * height, MAX_SAMPLES, 'pixels');
  checkBytes((width * height * depth * CHANNELS[type]) / 8, MAX_BYTES, 'inflates to');

  let left = 0;
  for (const [x, y, stepX, stepY] of interlaced ? ADAM7 : [[0, 0, 1, 1]]) {
    const [columns, rows] = [Math.ceil((width - x) / stepX), Math.ceil((height - y) / stepY)];
    if (columns > 0) left += rows * (1 + Math.ceil((columns * depth * CHANNELS[type]) / 8));
  }
  inflatePieces(concat(IDAT.map((chunk) => chunk.subarray(8, -4))), 'zlib', ({ length }) => {
    if ((left -= length) < -(2 ** 16)) damaged('it has more pixels than its size says');
  });
  if (left > 0) damaged('it has fewer pixels than its size says');
  return type === INDEXED;
}

function pictureOf(
  { width, height, depth, channels, data, palette, transparency }: DecodedPng,
  indexed: boolean,
): Picture {
  const white = depth === 16 ? 65535 : 255;
  const mask = 2 ** depth - 1;
  const rowBytes = Math.ceil((width * depth) / 8);
  const green = channels < 3 ? 0 : 1;
  return {
    width,
    height,
    white,
    read(x, y, rgba) {
      const at = (y * width + x) * channels;
      const first =
        depth >= 8
          ? data[at]
          : (data[y * rowBytes + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & mask;
      if (indexed) {
        const color = palette?.[first] ?? damaged('a pixel is not in its palette');
        for (let channel = 0; channel < 4; channel++) rgba[channel] = color[channel] ?? 255;
        return;
      }
      rgba[0] = (first * white) / mask;
      rgba[1] = green ? data[at + 1] : rgba[0];
      rgba[2] = green ? data[at + 2] : rgba[0];
      const isKeyed =
        transparency?.[0] === first &&
        (!green || (transparency[1] === rgba[1] && transparency[2] === rgba[2]));
      rgba[3] = channels % 2 === 0 ? data[at + channels - 1] : isKeyed ? 0 : white;
    },
  };
}

/** Its width and height. It checks the chunks, and inflates nothing. */
export function sizeOfPng(bytes: Uint8Array): [number, number] {
  if (!spells(bytes, '\x89PNG')) fail('It is not a PNG picture.');
  const [header] = pixelChunks(bytes).IHDR;
  if (header?.length !== 25) damaged('its PNG header is not valid');
  return [viewOf(header).getUint32(8), viewOf(header).getUint32(12)];
}

export function decodePicture(bytes: Uint8Array): Picture {
  const chunks = pixelChunks(bytes);
  const indexed = checkPixels(chunks);
  return pictureOf(
    decode(concat([bytes.subarray(0, SIGNATURE_BYTES), ...Object.values(chunks).flat()])),
    indexed,
  );
}
