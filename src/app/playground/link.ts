// A world's config in a link, after `#terrain=`: its JSON, deflated and in base64url.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { createWorld, type World } from '../../index.ts';
import { toJson } from '../editor/data.ts';

/** Longer links are cut short on their way through chats and mail. */
const MAX_LETTERS = 32_000;
const MAX_JSON_BYTES = 2 ** 20;

export function packConfig(config: object): string {
  const json = strToU8(toJson(config));
  const packed = json.length < MAX_JSON_BYTES && deflateSync(json, { level: 9 });
  if (!packed || packed.length > 0.75 * MAX_LETTERS)
    throw new Error('This world is too large for a link. Export it instead.');
  return btoa(strFromU8(packed, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function unpackConfig(text: string): object {
  if (text.length > MAX_LETTERS) throw new Error("The link's terrain is too long.");
  try {
    const packed = strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);
    const config: unknown = JSON.parse(
      strFromU8(inflateSync(packed, { out: new Uint8Array(MAX_JSON_BYTES) })),
    );
    if (!Object(config).terrain) throw new Error('It has none.');
    return config as object;
  } catch (cause) {
    throw new Error("The link's terrain is damaged or cut short.", { cause });
  }
}

/** What a resolved config has beyond an empty world's, as JSON. */
export async function ownPartOf(config: World['config']): Promise<object> {
  const usual: Record<string, unknown> = { ...(await createWorld({ preset: 'empty' })).config };
  const own = Object.entries(config).filter(([key, value]) => toJson(value) !== toJson(usual[key]));
  return JSON.parse(toJson(Object.fromEntries(own)));
}
