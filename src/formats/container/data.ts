import { messageOf } from '../../common/check.ts';
import { fail } from '../errors.ts';
import { checkBytes, MAX_BYTES } from '../limits.ts';

/** A file's content. Bytes are ours to change; a Blob is the user's, and is read only where needed. */
export type Data = Uint8Array | Blob;

export function sizeOf(data: Data): number {
  return data instanceof Uint8Array ? data.length : data.size;
}

export function sliceOf(data: Data, start: number, length: number): Data {
  return data instanceof Uint8Array
    ? data.subarray(start, start + length)
    : data.slice(start, start + length);
}

/** Gives fewer than `length` bytes where the data ends. */
export async function readBytes(
  data: Data,
  start = 0,
  length = sizeOf(data),
  limit = MAX_BYTES,
): Promise<Uint8Array> {
  const part = sliceOf(data, start, length);
  checkBytes(sizeOf(part), limit, 'takes');
  if (part instanceof Uint8Array) return part;
  try {
    return new Uint8Array(await part.arrayBuffer());
  } catch (error) {
    return fail(`It may have been moved or changed since it was picked (${messageOf(error)}).`);
  }
}

export function viewOf(bytes: ArrayBufferView): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Whether the bytes at `at` spell `text`, one a character. */
export function spells(bytes: Uint8Array, text: string, at = 0): boolean {
  for (let i = 0; i < text.length; i++) if (bytes[at + i] !== text.charCodeAt(i)) return false;
  return true;
}

export function concat(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}
