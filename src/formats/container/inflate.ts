// Inflating with a bound: input goes in small pieces, so a bomb is noticed before it has taken memory.
import { FlateErrorCode, Gunzip, Inflate, Unzlib, unzlibSync, type FlateError } from 'fflate';
import { VoxelithError } from '../../common/check.ts';
import { cutShort, damaged } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { checkBytes, MAX_BYTES } from '../limits.ts';
import { crc32 } from '../../common/crc.ts';
import { concat, readBytes, sizeOf, viewOf, type Data } from './data.ts';

/** Inflates to 16 MiB at the very most. */
const PIECE_BYTES = 2 ** 14;
const READ_BYTES = 2 ** 20;
/** Output beyond this is only counted, and made again once it is known to be within the limit. */
const TRUSTED_BYTES = MAX_BYTES / 8;
/** How far from its end a gzip's trailer is looked for. Some tools pad the file. */
const TAIL_BYTES = 2 ** 14;

const STREAMS = { raw: Inflate, zlib: Unzlib, gzip: Gunzip };
type Stream = Inflate | Unzlib | Gunzip;

function push(stream: Stream, bytes: Uint8Array, last: boolean): void {
  try {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) stream.push(bytes.subarray(at, at + PIECE_BYTES));
    if (last) stream.push(new Uint8Array(0), true);
  } catch (error) {
    if (error instanceof VoxelithError) throw error;
    if ((error as FlateError).code === FlateErrorCode.UnexpectedEOF) cutShort('its compressed data');
    damaged('its compressed data is not valid');
  }
}

async function pour(data: Data, stream: Stream, task: Task, isEnough = (): boolean => false): Promise<void> {
  const size = sizeOf(data);
  // Reads start small, because a look at the first bytes needs no more.
  for (let at = 0, length = PIECE_BYTES; at < size; at += length, length = Math.min(2 * length, READ_BYTES)) {
    const bytes = await readBytes(data, at, length);
    for (let done = 0; done < bytes.length; done += PIECE_BYTES) {
      push(stream, bytes.subarray(done, done + PIECE_BYTES), false);
      if (isEnough()) return;
      await task.pace((at + done) / size);
    }
  }
  push(stream, new Uint8Array(0), true);
}

/** Passes the output to `take` piece by piece. `take` throws to stop. */
export function inflatePieces(
  bytes: Uint8Array,
  kind: keyof typeof STREAMS,
  take: (piece: Uint8Array) => void,
): void {
  push(new STREAMS[kind](take), bytes, true);
}

export function inflateBytes(
  bytes: Uint8Array,
  kind: keyof typeof STREAMS,
  limit: number,
  refuse = (): void => checkBytes(Infinity, limit, 'inflates to'),
): Uint8Array<ArrayBuffer> {
  const pieces: Uint8Array[] = [];
  let length = 0;
  inflatePieces(bytes, kind, (piece) => {
    if ((length += piece.length) > limit) refuse();
    pieces.push(piece);
  });
  return concat(pieces);
}

let scratch: Uint8Array<ArrayBuffer> | undefined;

/** A small zlib stream, at twice the speed of `inflateBytes`. The result holds until the next call. Undefined if it is large or damaged. */
export function inflateSmall(bytes: Uint8Array): Uint8Array | undefined {
  if (bytes.length > 4 * PIECE_BYTES) return undefined;
  try {
    const inflated = unzlibSync(bytes, { out: (scratch ??= new Uint8Array(READ_BYTES)) });
    return inflated.length < READ_BYTES ? inflated : undefined;
  } catch {
    return undefined;
  }
}

/** As `inflateSmall`, by the platform's own code, which is faster still. */
export async function inflateSmallNatively(bytes: Uint8Array): Promise<Uint8Array | undefined> {
  if (bytes.length > 2 * PIECE_BYTES) return undefined;
  const { readable, writable } = new DecompressionStream('deflate');
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  const pieces: Uint8Array[] = [];
  // The reader gets the same error.
  Promise.all([writer.write(bytes as Uint8Array<ArrayBuffer>), writer.close()]).catch(() => {});
  try {
    for (let piece; (piece = (await reader.read()).value);) pieces.push(piece);
  } catch {
    return undefined;
  }
  return pieces.length === 1 ? pieces[0] : concat(pieces);
}

/** The first `length` bytes of a raw stream, or all of a shorter one. */
export async function inflateHead(data: Data, length: number, task: Task): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  let got = 0;
  const stream = new Inflate((piece) => {
    pieces.push(piece.subarray(0, Math.max(0, length - got)));
    got += piece.length;
  });
  await pour(data, stream, task, () => got >= length);
  return concat(pieces);
}

/** A raw stream whose inflated length is declared. */
export async function inflateExactly(data: Data, length: number, task: Task): Promise<Uint8Array> {
  checkBytes(length, MAX_BYTES, 'inflates to');
  if (length > 1032 * sizeOf(data)) damaged('it declares more than its compressed data can hold');
  const out = new Uint8Array(length);
  let at = 0;
  const stream = new Inflate((piece) => {
    if (at + piece.length > length) damaged('it inflates to more than it declares');
    out.set(piece, at);
    at += piece.length;
  });
  await pour(data, stream, task);
  return at === length ? out : cutShort('its compressed data');
}

/** Gives `take` the content and returns its length. It is whole if the last member's trailer agrees. */
async function pourGzip(
  data: Data,
  task: Task,
  take: (piece: Uint8Array, at: number) => void,
): Promise<number> {
  let [length, memberStart, crc] = [0, 0, 0];
  const stream = new Gunzip((piece) => {
    checkBytes(length + piece.length, MAX_BYTES, 'inflates to');
    take(piece, length);
    length += piece.length;
    crc = crc32(piece, crc);
  });
  stream.onmember = () => ([memberStart, crc] = [length, 0]);
  let failure: unknown;
  await pour(data, stream, task).catch((error) => (failure = error));

  const tail = viewOf(await readBytes(data, Math.max(0, sizeOf(data) - TAIL_BYTES)));
  const canBeWhole = !task.cancelled && (!failure || length > memberStart);
  for (let at = tail.byteLength - 8; canBeWhole && at >= 0; at--) {
    if (tail.getUint32(at, true) === crc && tail.getUint32(at + 4, true) === length - memberStart)
      return length;
  }
  if (failure) throw failure;
  return damaged('its gzip checksum is wrong or cut short');
}

export async function gunzip(data: Data, task: Task): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  const length = await pourGzip(data, task, (piece, at) => {
    if (at + piece.length <= TRUSTED_BYTES) pieces.push(piece);
    else pieces.length = 0;
  });
  if (length <= TRUSTED_BYTES) return concat(pieces);
  const out = new Uint8Array(length);
  await pourGzip(data, task, (piece, at) => out.set(piece, at));
  return out;
}
