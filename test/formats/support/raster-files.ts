// Builds heightmaps byte by byte.
import { encode } from 'fast-png';
import { zlibSync } from 'fflate';
import { crc32 } from '../../../src/common/crc.ts';
import { join, text } from './vox-files.ts';

export function png(width: number, channels: number, values: number[], depth: 8 | 16 = 8) {
  const data = depth === 8 ? Uint8Array.from(values) : Uint16Array.from(values);
  return encode({ width, height: values.length / channels / width, channels, depth, data });
}

const bigEndian = (value: number) => Uint8Array.of(value >> 24, value >> 16, value >> 8, value);

/** `header` is the depth, colour type, compression, filter and interlace. `rows` have their filter bytes. */
export function rawPng(
  width: number,
  height: number,
  header: number[],
  rows: Uint8Array,
  more: Record<string, number[]> = {},
) {
  const chunk = (type: string, content: Uint8Array) => {
    const body = join(text(type), content);
    return join(bigEndian(content.length), body, bigEndian(crc32(body)));
  };
  return join(
    Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10),
    chunk('IHDR', join(bigEndian(width), bigEndian(height), Uint8Array.from(header))),
    ...Object.entries(more).map(([type, content]) => chunk(type, Uint8Array.from(content))),
    chunk('IDAT', zlibSync(rows)),
    chunk('IEND', new Uint8Array(0)),
  );
}

const TYPES = {
  Uint16: [3, 2, 1],
  Int16: [8, 2, 2],
  Uint32: [4, 4, 1],
  Float32: [11, 4, 3],
  Float64: [12, 8, 3],
  Uint8: [2, 1, 1],
};
type Type = keyof typeof TYPES;

function numbers(type: Type, values: number[], little: boolean) {
  const view = new DataView(new ArrayBuffer(values.length * TYPES[type][1]));
  values.forEach((value, i) => view[`set${type}`](i * TYPES[type][1], value, little));
  return new Uint8Array(view.buffer);
}

export const hgt = (metres: number[]) => numbers('Int16', metres, false);

function lzw(bytes: Uint8Array) {
  let [bits, word] = ['', ''];
  const codes = new Map<string, number>();
  const emit = (code: number) => (bits += code.toString(2).padStart(32 - Math.clz32(258 + codes.size), '0'));
  const codeOf = (key: string) => codes.get(key) ?? key.charCodeAt(0);
  emit(256);
  for (const char of Array.from(bytes, (byte) => String.fromCharCode(byte))) {
    if (word === '' || codes.has(word + char)) word += char;
    else {
      emit(codeOf(word));
      codes.set(word + char, 258 + codes.size);
      word = char;
      if (codes.size < 3836) continue;
      emit(256);
      codes.clear();
    }
  }
  emit(codeOf(word));
  return Uint8Array.from(bits.match(/.{1,8}/g)!, (byte) => parseInt(byte.padEnd(8, '0'), 2));
}

export interface TiffOptions {
  type?: Type;
  little?: boolean;
  tile?: number;
  rowsPerStrip?: number;
  compression?: number;
  /** Makes a block's data, for a compression other than LZW and Deflate. */
  pack?: (bytes: Uint8Array) => Uint8Array;
  /** Stores each sample as its difference from the one before. */
  differences?: boolean;
  /** By tag. */
  fields?: Record<number, [Type, number[]] | string>;
}

export function tiff(width: number, values: number[], options: TiffOptions = {}) {
  const { type = 'Int16', little = true, tile, rowsPerStrip = 2, compression = 1 } = options;
  const height = values.length / width;
  const blocks: Uint8Array[] = [];
  for (let top = 0; top < height; top += tile ?? rowsPerStrip) {
    for (let left = 0; left < width; left += tile ?? width) {
      const [w, h] = tile ? [tile, tile] : [width, Math.min(rowsPerStrip, height - top)];
      const block = Array.from(
        { length: w * h },
        (_, i) => values[(top + Math.floor(i / w)) * width + left + (i % w)] ?? 0,
      );
      const bytes = numbers(
        type,
        block.map((value, i) => (options.differences && i % w > 0 ? value - block[i - 1] : value)),
        little,
      );
      blocks.push(
        compression === 5
          ? lzw(bytes)
          : compression === 8
            ? zlibSync(bytes)
            : (options.pack?.(bytes) ?? bytes),
      );
    }
  }
  const fieldsAt = (start: number): NonNullable<TiffOptions['fields']> => ({
    256: ['Uint32', [width]],
    257: ['Uint32', [height]],
    258: ['Uint16', [8 * TYPES[type][1]]],
    259: ['Uint16', [compression]],
    262: ['Uint16', [1]],
    277: ['Uint16', [1]],
    317: ['Uint16', [options.differences ? 2 : 1]],
    339: ['Uint16', [TYPES[type][2]]],
    ...(tile ? { 322: ['Uint16', [tile]], 323: ['Uint16', [tile]] } : { 278: ['Uint32', [rowsPerStrip]] }),
    [tile ? 324 : 273]: ['Uint32', blocks.map(({ length }) => (start += length) - length)],
    [tile ? 325 : 279]: ['Uint32', blocks.map(({ length }) => length)],
    ...options.fields,
  });
  const headAt = (start: number) => {
    const fields = Object.entries(fieldsAt(start));
    const extras: Uint8Array[] = [];
    const entries = fields.map(([tag, field]) => {
      const [kind, items] = typeof field === 'string' ? (['Uint8', [...text(field), 0]] as const) : field;
      let value: Uint8Array = numbers(kind, [...items], little);
      if (value.length > 4) {
        const at = 14 + 12 * fields.length + join(...extras).length;
        extras.push(value);
        value = numbers('Uint32', [at], little);
      }
      const label = numbers('Uint16', [Number(tag), TYPES[kind][0]], little);
      return join(label, numbers('Uint32', [items.length], little), value, new Uint8Array(4 - value.length));
    });
    const magic = text(little ? 'II*\0' : 'MM\0*');
    return join(
      magic,
      numbers('Uint32', [8], little),
      numbers('Uint16', [fields.length], little),
      ...entries,
      new Uint8Array(4),
      ...extras,
    );
  };
  return join(headAt(headAt(0).length), ...blocks);
}
