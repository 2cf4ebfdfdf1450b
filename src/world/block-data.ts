import { isPlain, messageOf, refuse, VoxelithError } from '../common/check.ts';

/** Characters of JSON. */
const MAX_DATA_LENGTH = 65536;

function checkPart(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const given = this[key];
  const isKept =
    typeof given === 'object'
      ? given === null || Array.isArray(given) || isPlain(given)
      : ['string', 'boolean', 'undefined'].includes(typeof given) || Number.isFinite(given);
  return isKept ? value : refuse(key ? `"${key}" in a block's data` : "A block's data", 'JSON', given);
}

/** As JSON text, or `null` for none. Throws on what would not come back as it is. */
export function checkBlockData(data: unknown): string | null {
  if (data === undefined || data === null) return null;
  let text: string;
  try {
    text = JSON.stringify(data, checkPart);
  } catch (cause) {
    if (cause instanceof VoxelithError) throw cause;
    throw new VoxelithError(`A block's data must be JSON: ${messageOf(cause)}`, { cause });
  }
  if (text.length > MAX_DATA_LENGTH)
    refuse("The length of a block's data as JSON", `at most ${MAX_DATA_LENGTH}`, text.length);
  return text;
}
