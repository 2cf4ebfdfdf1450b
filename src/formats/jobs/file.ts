// The start of every read: the arguments are checked, and the wrappers come off.
import { checkText } from '../../common/check.ts';
import type { Content, Want } from '../container/reader.ts';
import { quote } from '../errors.ts';
import type { FileData, JobOptions } from '../types.ts';
import { withReader } from './connection.ts';
import { checkData, copyOf } from './data.ts';
import { runJob, type Job } from './job.ts';

/** The share of progress that unwrapping takes. */
export const UNWRAPPED = 0.2;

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
  const original = checkData('data', given);
  return runJob(readFailure(given, fileName), options, async (job) => {
    const input = { data: copyOf(original), name: nameOf(given, fileName), ...want };
    return use(
      await withReader('container', (reader) => reader.call('unwrap', input, job, [0, UNWRAPPED])),
      job,
    );
  });
}
