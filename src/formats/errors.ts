// Readers throw the cause alone, as a sentence about "it". The job that runs them adds the file's name.
import { messageOf, VoxelithError } from '../common/check.ts';

export function fail(cause: string): never {
  throw new VoxelithError(cause);
}

export function cutShort(where: string): never {
  return fail(`It is cut short: it ends within ${where}.`);
}

export function damaged(detail: string): never {
  return fail(`It is damaged: ${detail}.`);
}

/** The cause of any error, also of one that a library threw on bad data. */
export function causeOf(error: unknown): string {
  return error instanceof VoxelithError ? error.message : `It is damaged (${quote(messageOf(error))}).`;
}

/** Text from a file, on one line and of bounded length. */
export function tidy(text: string): string {
  return (text.length > 120 ? `${text.slice(0, 120)}…` : text).replace(/[\p{Cc}\p{Cf}]/gu, '\ufffd');
}

export function quote(text: string): string {
  return `"${tidy(text)}"`;
}
