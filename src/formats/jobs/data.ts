import { refuse, tagOf } from '../../common/check.ts';
import type { Data } from '../container/data.ts';

/** Goes by tags, so that data from another frame or realm is accepted too. */
export function checkData(name: string, data: unknown): Data {
  const tag = tagOf(data);
  if (tag === 'Blob' || tag === 'File') return data as Blob;
  if (ArrayBuffer.isView(data) && data.byteLength > 0)
    return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (ArrayBuffer.isView(data) || tag === 'ArrayBuffer' || tag === 'SharedArrayBuffer') {
    return (data as ArrayBuffer).byteLength > 0 ? new Uint8Array(data as ArrayBuffer) : new Uint8Array(0);
  }
  return refuse(name, 'a Uint8Array, an ArrayBuffer or a Blob', data);
}

/** Readers change bytes and hand them to workers, so they get a copy. */
export function copyOf(data: Data): Data {
  return data instanceof Uint8Array ? data.slice() : data;
}
