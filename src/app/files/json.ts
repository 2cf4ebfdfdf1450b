// The JSON files that people write: packs of blocks, and world configs.
import { parseJson } from '../../index.ts';
import { messageOf } from '../ui/dom.ts';

/** A config that the editor has exported holds its heightmap as a list. */
const MAX_JSON_BYTES = 400e6;

/** A `FileReader` follows the byte-order mark, and so also reads the UTF-16 that Windows saves. */
export function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

export async function isJson(file: File): Promise<boolean> {
  // A folder has no text, which the reader that it goes to next will explain.
  const start = await readText(file.slice(0, 256)).catch(() => '');
  return (
    /^\s*(\/[/*]|\{\s*["'“}/\w]|\[\s*[{\]/])/.test(start) ||
    (start !== '' && /\.jsonc?$/i.test(file.name) && !start.includes('\0'))
  );
}

/** Puts the file's name before whatever `step` throws, but for a cancellation. */
export async function using<T>(name: string, step: () => T | Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    if ((error as Error | null)?.name === 'AbortError') throw error;
    throw new Error(`Cannot use ${name}. ${messageOf(error)}`, { cause: error });
  }
}

export function readJson(file: File): Promise<object> {
  return using(file.name, async () => {
    if (file.size > MAX_JSON_BYTES) throw new Error(`It is larger than ${MAX_JSON_BYTES / 1e6} MB.`);
    const value = await parseJson(await readText(file));
    if (typeof value !== 'object' || value === null) throw new Error('It holds neither blocks nor a world.');
    return value;
  });
}
