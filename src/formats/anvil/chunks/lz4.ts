// The block stream of lz4-java, which Minecraft can use for chunks from 1.20.5 on.
import { concat, spells, viewOf } from '../../container/data.ts';
import { damaged } from '../../errors.ts';
import { checkBytes } from '../../limits.ts';

/** The magic, a method, and then the packed length, the length and a checksum. */
const HEADER_BYTES = 21;
const STORED = 0x10;
const MIN_MATCH = 4;

function invalid(): never {
  return damaged('its LZ4 data is not valid');
}

function decodeBlock(packed: Uint8Array, length: number): Uint8Array {
  const out = new Uint8Array(length);
  let [from, to] = [0, 0];
  const readLength = (nibble: number): number => {
    let total = nibble;
    for (let more = nibble === 15; more; more = packed[from++] === 255) total += packed[from] ?? invalid();
    return total;
  };
  while (from < packed.length) {
    const token = packed[from++];
    const literals = readLength(token >> 4);
    if (from + literals > packed.length || to + literals > length) invalid();
    for (const end = to + literals; to < end;) out[to++] = packed[from++];
    if (from === packed.length) break;
    const distance = packed[from++] | (packed[from++] << 8);
    const end = to + readLength(token & 15) + MIN_MATCH;
    if (distance === 0 || distance > to || end > length) invalid();
    for (; to < end; to++) out[to] = out[to - distance];
  }
  return to === length ? out : invalid();
}

export function decodeLz4(bytes: Uint8Array, limit: number): Uint8Array {
  const view = viewOf(bytes);
  const blocks: Uint8Array[] = [];
  for (let at = 0, total = 0; at < bytes.length;) {
    if (at + HEADER_BYTES > bytes.length || !spells(bytes, 'LZ4Block', at)) invalid();
    const [packedLength, length] = [view.getUint32(at + 9, true), view.getUint32(at + 13, true)];
    if (length === 0) break;
    checkBytes((total += length), limit, 'inflates to');
    const packed = bytes.subarray(at + HEADER_BYTES, at + HEADER_BYTES + packedLength);
    if ((bytes[at + 8] & 0xf0) !== STORED) blocks.push(decodeBlock(packed, length));
    else blocks.push(packed.length === length ? packed : invalid());
    at += HEADER_BYTES + packedLength;
  }
  return concat(blocks);
}
