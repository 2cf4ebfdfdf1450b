// Reads NBT with nbtify, after a pass of our own that holds the limits: nbtify trusts every length and depth.
import { read } from 'nbtify';
import { isRecord, type Vec3 } from '../../common/check.ts';
import { damaged } from '../errors.ts';
import { BYTE_ARRAY, END, LIST, LONG_ARRAY, NbtWalker } from './walker.ts';

/** Byte arrays and long arrays are both `Int8Array`s here, the longs big-endian. */
export type Compound = Record<string, unknown>;

/** Lists that no reader needs, and that can hold more tags than all the rest. */
const UNUSED_LISTS = [
  ...['Entities', 'entities', 'TileEntities', 'BlockEntities', 'block_entities', 'Items', 'PostProcessing'],
  ...['TileTicks', 'LiquidTicks', 'block_ticks', 'fluid_ticks', 'PendingBlockTicks', 'PendingFluidTicks'],
];

/**
 * Relabels long arrays and unused lists as byte arrays, in place, which nbtify copies at once where it would make a BigInt or
 * an object of each item.
 */
class Relabeller extends NbtWalker {
  override skipFields(depth: number): void {
    for (
      let typeAt = this.at, type = this.nextField();
      type !== END;
      typeAt = this.at, type = this.nextField()
    ) {
      const [start, tagsBefore] = [this.at, this.tags];
      const isUnused = type === LIST && this.nameAmong(UNUSED_LISTS) !== undefined;
      this.skipValue(type, depth + 1);
      if (!isUnused && type !== LONG_ARRAY) continue;
      this.bytes[typeAt] = BYTE_ARRAY;
      this.view.setUint32(start, this.at - start - 4, this.isLittle);
      this.tags = tagsBefore + 1;
    }
  }
}

/** Changes `bytes`. */
export async function readNbt(bytes: Uint8Array, endian: 'big' | 'little' = 'big'): Promise<Compound> {
  const walker = new Relabeller(bytes, endian === 'little');
  walker.enterRoot();
  walker.skipFields(1);
  const options = { endian, compression: null, rootName: true, bedrockLevel: false, strict: false } as const;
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
