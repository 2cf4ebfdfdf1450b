// A save as one file (docs/games/saves.md).
import { checkInteger, checkList, checkText, isRecord, refuse, VoxelithError } from '../../common/check.ts';
import { Pace } from '../pace.ts';
import { checkVersion, FORMAT_VERSION, type GameRecord, type WorldRecord } from './record.ts';

const MAGIC = 'VOXELITH';
const HEADER_BYTES = 20;
const MAX_BODY_BYTES = 1 << 30;
/** Deflate cannot shrink anything further, so a header that claims more is wrong. */
const MAX_RATIO = 1032;
/** Deflate works on the page's thread, on all that it is given. This much takes it a few milliseconds. */
const PIECE_BYTES = 1 << 15;

type Bytes = Uint8Array<ArrayBuffer>;

function damaged(): never {
  throw new VoxelithError('It is damaged.');
}

function words(...values: number[]): Bytes {
  const view = new DataView(new ArrayBuffer(4 * values.length));
  values.forEach((value, i) => view.setUint32(4 * i, value, true));
  return new Uint8Array(view.buffer);
}

/** A copy of JSON with typed arrays in it, in which `replace` has had the first say on each value. */
function mapValues(value: unknown, replace: (value: unknown) => unknown): unknown {
  const replaced = replace(value);
  if (replaced !== undefined) return replaced;
  if (Array.isArray(value)) return value.map((item) => mapValues(item, replace));
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapValues(item, replace)]));
}

/** A buffer, since a browser that is short of disk can fail to make a blob from a stream. */
async function deflate(parts: Bytes[]): Promise<ArrayBuffer> {
  const { readable, writable } = new CompressionStream('gzip');
  const [writer, pace] = [writable.getWriter(), new Pace()];
  async function feed(): Promise<void> {
    for (const part of parts) {
      for (let at = 0; at < part.length; at += PIECE_BYTES) {
        await writer.write(part.subarray(at, at + PIECE_BYTES));
        if (pace.isDue) await pace.pause();
      }
    }
    await writer.close();
  }
  const [gzip] = await Promise.all([new Response(readable).arrayBuffer(), feed()]);
  return gzip;
}

export async function encodeFile({ name, state, data, worlds }: GameRecord): Promise<Blob> {
  const parts: Bytes[] = [];
  const addPart = ({ buffer, byteOffset, byteLength }: ArrayBufferView): number =>
    parts.push(new Uint8Array(buffer as ArrayBuffer, byteOffset, byteLength)) - 1;
  const packArray = (value: unknown): unknown => {
    if (value instanceof Float32Array) return { $f32: addPart(value) };
    return value instanceof Uint8Array ? { $u8: addPart(value) } : undefined;
  };
  const packed = worlds.map(({ role, recipe, chunks }) => ({
    role,
    config: mapValues(recipe!.config, packArray),
    source: recipe!.source && { fileBytes: recipe!.source.file?.size },
    biomes: mapValues(recipe!.biomes, packArray),
    chunks: chunks.map(({ x, y, z, bytes }) => [x, y, z, addPart(bytes!)]),
  }));
  const index = { name, state, data, worlds: packed, parts: parts.map(({ length }) => length) };
  const text = new TextEncoder().encode(JSON.stringify(index));
  const body = [words(text.length), text, ...parts];
  const size = body.reduce((sum, { length }) => sum + length, 0);
  if (size > MAX_BODY_BYTES)
    throw new VoxelithError(`This save takes ${size} bytes, and a file can hold at most ${MAX_BODY_BYTES}.`);
  const gzip = await deflate(body);
  const files = worlds.flatMap(({ recipe }) => recipe!.source?.file ?? []);
  const header = words(FORMAT_VERSION, size, gzip.byteLength);
  return new Blob([MAGIC, header, gzip, ...files], { type: 'application/octet-stream' });
}

async function inflate(gzip: Blob, size: number): Promise<Bytes> {
  const body = new Uint8Array(size);
  const reader = gzip.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  for (let at = 0; ;) {
    const { done, value } = await reader.read().catch(damaged);
    if (done) return at === size ? body : damaged();
    if (at + value.length > size) return reader.cancel().then(damaged, damaged);
    body.set(value, at);
    at += value.length;
  }
}

function readIndex(body: Bytes): { index: Record<string, unknown>; parts: Bytes[] } {
  let at = 4 + (body.length >= 4 ? new DataView(body.buffer).getUint32(0, true) : damaged());
  let index: unknown;
  try {
    index = JSON.parse(new TextDecoder().decode(body.subarray(4, at)));
  } catch {
    damaged();
  }
  if (!isRecord(index)) damaged();
  const parts = checkList('parts', index.parts, [0, body.length], (name, length) =>
    body.subarray(at, (at += checkInteger(name, length, 0, body.length - at))),
  );
  return at === body.length ? { index, parts } : damaged();
}

/** Checks the layout. What the record holds is checked when its worlds are built. */
export async function decodeFile(file: Blob): Promise<GameRecord> {
  if (file.size === 0) throw new VoxelithError('It is empty.');
  const header = await file.slice(0, HEADER_BYTES).arrayBuffer();
  if (!MAGIC.startsWith(String.fromCharCode(...new Uint8Array(header.slice(0, MAGIC.length)))))
    throw new VoxelithError('It is not a world saved by Voxelith.');
  let end = 0;
  const take = (size: number): Blob => {
    if (end + size > file.size) throw new VoxelithError('It is cut short.');
    return file.slice(end, (end += size));
  };
  take(HEADER_BYTES);
  const [version, bodyBytes, gzipBytes] = [8, 12, 16].map((at) => new DataView(header).getUint32(at, true));
  checkVersion(version);
  const gzip = take(gzipBytes);
  if (bodyBytes > Math.min(MAX_BODY_BYTES, MAX_RATIO * gzipBytes)) damaged();
  const { index, parts } = readIndex(await inflate(gzip, bodyBytes));

  // Each part is used once, so that a small file cannot unfold into a huge world.
  const used = new Set<unknown>();
  const part = (at: unknown): Bytes => {
    if (used.has(at)) damaged();
    used.add(at);
    return parts[checkInteger('A part', at, 0, parts.length - 1)];
  };
  const unpackArray = (value: unknown): unknown => {
    if (isRecord(value) && '$f32' in value) return new Float32Array(part(value.$f32).slice().buffer);
    return isRecord(value) && '$u8' in value ? part(value.$u8) : undefined;
  };
  const worlds = checkList('worlds', index.worlds, [1, Infinity], (name, world) => {
    if (!isRecord(world)) refuse(name, 'an object', world);
    const { role, config, source, biomes, chunks } = world;
    const size = isRecord(source) ? source.fileBytes : undefined;
    const file =
      size === undefined ? undefined : take(checkInteger(`${name}.source`, size, 0, Number.MAX_SAFE_INTEGER));
    return {
      role: checkText(`${name}.role`, role),
      recipe: {
        config: mapValues(config, unpackArray),
        source: source ? { file } : null,
        ...(biomes !== undefined && { biomes: mapValues(biomes, unpackArray) }),
      },
      chunks: checkList(`${name}.chunks`, chunks, [0, parts.length], (_name, chunk) =>
        Array.isArray(chunk) ? { x: chunk[0], y: chunk[1], z: chunk[2], bytes: part(chunk[3]) } : damaged(),
      ),
    } as WorldRecord;
  });
  if (end !== file.size) damaged();
  return { name: checkText('name', index.name), state: index.state, data: index.data, worlds } as GameRecord;
}
