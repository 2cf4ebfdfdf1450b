// A region file: a table of 32 × 32 chunks, and then each chunk's compressed NBT in sectors of its own.
import { readBytes, sizeOf, viewOf, type Data } from '../../container/data.ts';
import { inflateBytes, inflateSmall, inflateSmallNatively } from '../../container/inflate.ts';
import { cutShort, damaged, fail } from '../../errors.ts';
import { MAX_CHUNK_BYTES } from '../../limits.ts';
import type { Compound } from '../../minecraft/nbt/tags.ts';
import { decodeLz4 } from './lz4.ts';
import { skimChunk } from './skim.ts';

export const SECTOR_BYTES = 4096;
/** Slot `x + 32 * z` holds the chunk at (x, z) within the region. */
export const SLOTS = 1024;

/** The length and the kind of compression. */
const CHUNK_HEADER_BYTES = 5;
/** A chunk of more than 255 sectors lies in a file of its own. */
const EXTERNAL = 128;

const DECODERS: Record<number, (bytes: Uint8Array) => Uint8Array> = {
  1: (bytes) => inflateBytes(bytes, 'gzip', MAX_CHUNK_BYTES),
  2: (bytes) => inflateSmall(bytes) ?? inflateBytes(bytes, 'zlib', MAX_CHUNK_BYTES),
  3: (bytes) => bytes,
  4: (bytes) => decodeLz4(bytes, MAX_CHUNK_BYTES),
};

export interface Chunk {
  root: Compound;
  /** In memory. */
  bytes: number;
}

/** For each slot: its first sector above a byte for their number, or 0. */
export function parseTable(head: Uint8Array): Uint32Array {
  if (head.length < SECTOR_BYTES) cutShort('its table of chunks');
  const view = viewOf(head);
  return Uint32Array.from({ length: SLOTS }, (_, slot) => view.getUint32(4 * slot));
}

/** The last chunk can lack its padding, so its own length is what counts. */
export async function readPackedChunk(region: Data, entry: number): Promise<Uint8Array> {
  const start = (entry >>> 8) * SECTOR_BYTES;
  if (start < 2 * SECTOR_BYTES) damaged("a chunk lies within the region's table");
  const sectors = await readBytes(region, start, Math.max(1, entry & 255) * SECTOR_BYTES);
  if (sectors.length < CHUNK_HEADER_BYTES) cutShort('its chunks');
  const end = 4 + viewOf(sectors).getUint32(0);
  if (end < CHUNK_HEADER_BYTES || end > 256 * SECTOR_BYTES) damaged('the length of a chunk is not valid');
  if (start + end > sizeOf(region)) cutShort('its chunks');
  return end <= sectors.length ? sectors.subarray(4, end) : readBytes(region, start + 4, end - 4);
}

function inflateChunk(packed: Uint8Array, external?: Uint8Array): Uint8Array {
  const compression = packed[0] & ~EXTERNAL;
  const decode =
    DECODERS[compression] ?? fail(`It has a chunk with compression ${compression}, which is not supported.`);
  const bytes = packed[0] & EXTERNAL ? external : packed.subarray(1);
  return decode(
    bytes ?? fail('It has a chunk that is kept in an .mcc file beside it. Open the whole world.'),
  );
}

export async function decodeChunk(
  packed: Uint8Array,
  readExternal?: () => Promise<Uint8Array | undefined>,
): Promise<Chunk> {
  return skimChunk(inflateChunk(packed, packed[0] & EXTERNAL ? await readExternal?.() : undefined), true);
}

/** Quicker, but it holds only until the next chunk is decoded. */
export async function glanceAtChunk(packed: Uint8Array): Promise<Compound> {
  const nbt = packed[0] === 2 ? await inflateSmallNatively(packed.subarray(1)) : undefined;
  return skimChunk(nbt ?? inflateChunk(packed), false).root;
}
