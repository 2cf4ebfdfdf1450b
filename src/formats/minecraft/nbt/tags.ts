// A tag as the type that is wanted of it, or else undefined.
import { isRecord, type Vec3 } from '../../../common/check.ts';
import { damaged } from '../../errors.ts';

/** Byte arrays and long arrays are both `Int8Array`s here, the longs big-endian. */
export type Compound = Record<string, unknown>;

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
