import { isPlain } from '../common/check.ts';
import { parseTypedJson } from '../common/json.ts';
import { fail } from '../formats/errors.ts';
import type { PackFile } from './stack.ts';

const decoder = new TextDecoder();

/** The game takes comments and stray commas, and packs have them. Its own files are strict, and those parse sooner. */
export function readObject(file: PackFile): Record<string, unknown> {
  const text = decoder.decode(file.read());
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    value = parseTypedJson(text, 'It is');
  }
  return isPlain(value) ? value : fail('It is not a JSON object.');
}
