// The start of every read: the arguments are checked, and the wrappers come off.
import { checkText, refuse, tagOf } from '../../common/check.ts';
import type { Data } from '../container/data.ts';
import type { Content } from '../container/reader.ts';
import type { Format } from '../container/sniff.ts';
import { quote } from '../errors.ts';
import type { FileData, JobOptions } from '../types.ts';
import { withReader } from './connection.ts';
import { runJob, type Job } from './job.ts';

/** The share of progress that unwrapping takes. */
export const UNWRAPPED = 0.2;

export interface Want {
  wanted: readonly Format[];
  wantedText: string;
}

/** Goes by tags, so that data from another frame or realm is accepted too. */
function checkData(data: unknown): Data {
  const tag = tagOf(data);
  if (tag === 'Blob' || tag === 'File') return data as Blob;
  if (ArrayBuffer.isView(data) && data.byteLength > 0)
    return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (ArrayBuffer.isView(data) || tag === 'ArrayBuffer' || tag === 'SharedArrayBuffer') {
    return (data as ArrayBuffer).byteLength > 0 ? new Uint8Array(data as ArrayBuffer) : new Uint8Array(0);
  }
  return refuse('data', 'a Uint8Array, an ArrayBuffer or a Blob', data);
}

export function readFailure(data: FileData, fileName: string | undefined): string {
  const name = nameOf(data, fileName);
  return `Cannot read ${name ? quote(name) : 'the file'}.`;
}

function nameOf(data: FileData, fileName: string | undefined): string {
  return checkText('fileName', fileName ?? (data as File).name ?? '');
}

export function withContent<Result>(
  given: FileData,
  fileName: string | undefined,
  options: JobOptions,
  want: Want,
  use: (content: Content, job: Job) => Promise<Result>,
): Promise<Result> {
  const original = checkData(given);
  return runJob(readFailure(given, fileName), options, async (job) => {
    // Readers change bytes and hand them to workers, so they get a copy.
    const data = original instanceof Uint8Array ? original.slice() : original;
    const input = { data, name: nameOf(given, fileName), ...want };
    return use(
      await withReader('container', (reader) => reader.call('unwrap', input, job, [0, UNWRAPPED])),
      job,
    );
  });
}
