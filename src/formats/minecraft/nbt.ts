// Reads NBT with nbtify, after a pass of our own that holds the limits: nbtify trusts every length and depth.
import { read } from 'nbtify';
import { isRecord, type Vec3 } from '../../common/check.ts';
import { spells, viewOf } from '../container/data.ts';
import { cutShort, damaged } from '../errors.ts';
import { checkLimit, MAX_DEPTH, MAX_TAGS } from '../limits.ts';

/** Byte arrays and long arrays are both `Int8Array`s here, the longs big-endian. */
export type Compound = Record<string, unknown>;

const [END, BYTE_ARRAY, STRING, LIST, COMPOUND, INT_ARRAY, LONG_ARRAY] = [0, 7, 8, 9, 10, 11, 12];
/** By tag type. */
const NUMBER_BYTES = [0, 1, 2, 4, 8, 4, 8];
/** Lists that no reader needs, and that can hold more tags than all the rest. */
const UNUSED_LISTS = [
  ...['Entities', 'entities', 'TileEntities', 'BlockEntities', 'block_entities', 'Items', 'PostProcessing'],
  ...['TileTicks', 'LiquidTicks', 'block_ticks', 'fluid_ticks', 'PendingBlockTicks', 'PendingFluidTicks'],
];

/**
 * Walks every tag. On the way it relabels long arrays and unused lists as byte arrays, in place, which nbtify
 * copies at once where it would make a BigInt or an object of each item.
 */
function prepare(bytes: Uint8Array): void {
  const view = viewOf(bytes);
  let [at, tags] = [1, 0];

  /** Returns where the skipped bytes start. */
  function skip(length: number): number {
    if (at + length > bytes.length) cutShort('its NBT data');
    return (at += length) - length;
  }

  function skipCompound(depth: number): void {
    for (let typeAt = skip(1); bytes[typeAt] !== END; typeAt = skip(1)) {
      const nameLength = view.getUint16(skip(2));
      const nameAt = skip(nameLength);
      const [type, start, tagsBefore] = [bytes[typeAt], at, tags];
      skipValue(type, depth + 1);
      const isUnused =
        type === LIST &&
        UNUSED_LISTS.some((name) => name.length === nameLength && spells(bytes, name, nameAt));
      if (isUnused || type === LONG_ARRAY) {
        bytes[typeAt] = BYTE_ARRAY;
        view.setUint32(start, at - start - 4);
        tags = tagsBefore + 1;
      }
    }
  }

  function skipValue(type: number, depth: number): void {
    if (++tags > MAX_TAGS) checkLimit(tags, MAX_TAGS, 'NBT tags');
    if (depth > MAX_DEPTH) checkLimit(depth, MAX_DEPTH, 'levels of nesting');
    if (type > END && type < BYTE_ARRAY) skip(NUMBER_BYTES[type]);
    else if (type === STRING) skip(view.getUint16(skip(2)));
    else if (type === BYTE_ARRAY) skip(view.getUint32(skip(4)));
    else if (type === LONG_ARRAY) skip(8 * view.getUint32(skip(4)));
    else if (type === INT_ARRAY) {
      const length = view.getUint32(skip(4));
      skip(4 * length);
      checkLimit((tags += length), MAX_TAGS, 'NBT tags');
    } else if (type === COMPOUND) skipCompound(depth);
    else if (type === LIST) {
      const itemType = bytes[skip(1)];
      for (let left = view.getInt32(skip(4)); left > 0; left--) skipValue(itemType, depth + 1);
    } else damaged(`its NBT data has a tag of unknown type ${type}`);
  }

  if (bytes[0] !== COMPOUND) damaged('its content is not NBT');
  skip(view.getUint16(skip(2)));
  skipCompound(1);
}

/** Changes `bytes`. */
export async function readNbt(bytes: Uint8Array): Promise<Compound> {
  prepare(bytes);
  const options = {
    endian: 'big',
    compression: null,
    rootName: true,
    bedrockLevel: false,
    strict: false,
  } as const;
  return (await read(bytes, options)).data as Compound;
}

export function asCompound(tag: unknown): Compound | undefined {
  return isRecord(tag) && !ArrayBuffer.isView(tag) && !(tag instanceof Number) ? tag : undefined;
}

export function asList(tag: unknown): unknown[] | undefined {
  return Array.isArray(tag) ? tag : undefined;
}

export function asBytes(tag: unknown): Uint8Array | undefined {
  return tag instanceof Int8Array ? new Uint8Array(tag.buffer, tag.byteOffset, tag.length) : undefined;
}

/** Writers differ in which type of number they use. */
export function asInteger(tag: unknown): number | undefined {
  const isNumber = tag instanceof Number || typeof tag === 'number' || typeof tag === 'bigint';
  return isNumber && Number.isInteger(Number(tag)) ? Number(tag) : undefined;
}

/** From a list, an int array, or a compound of x, y and z. */
export function asVec3(tag: unknown): Vec3 | undefined {
  const named = asCompound(tag);
  const items = named ? [named.x, named.y, named.z] : tag instanceof Int32Array ? tag : asList(tag);
  if (items?.length !== 3) return undefined;
  const [x, y, z] = [asInteger(items[0]), asInteger(items[1]), asInteger(items[2])];
  return x === undefined || y === undefined || z === undefined ? undefined : [x, y, z];
}

export function missing(tag: string): never {
  return damaged(`its ${tag} tag is missing or of the wrong type`);
}
