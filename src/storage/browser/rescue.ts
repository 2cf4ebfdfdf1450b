// A page that is closing cannot wait for IndexedDB. So it also leaves its last change in localStorage, which takes
// it at once, and whoever opens the save next lays that over what is stored (docs/games/saves.md).
import { mergeWorlds } from '../format/changes.ts';
import { FORMAT_VERSION, type ChunkRecord, type Recipe } from '../format/record.ts';
import { ANY_STAMP, isEarlier } from './stamp.ts';
import type { Change, Head, StoredSave } from './store.ts';

const PREFIX = 'voxelith:rescue:';
/** Browsers give a site about five million characters, of which each byte takes 4/3. */
export const MAX_RESCUED_BYTES = 3e6;
/** How many bytes one call of `fromCharCode` is given. */
const STRIDE = 8192;

interface Entry {
  head: Head;
  /** The stamp that was last known to be stored. */
  base?: string;
  isWhole: boolean;
  /** A chunk is x, y, z and its bytes. */
  worlds: { role: string; recipe: Recipe | null; chunks: [number, number, number, ChunkRecord['bytes']][] }[];
}

function toBase64({ buffer, byteOffset, byteLength }: ArrayBufferView): string {
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  let text = '';
  for (let at = 0; at < byteLength; at += STRIDE)
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + STRIDE));
  return btoa(text);
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

/** Three lines of JSON: the head, the worlds and the arrays. A fill has many equal chunks, which share an array. */
function pack({ head, ...rest }: Entry): string {
  const parts = new Map<string, number>();
  let total = 0;
  const body = JSON.stringify(rest, (_, value: unknown) => {
    if (value instanceof Blob) throw new RangeError('A file cannot be read at once.');
    if (!ArrayBuffer.isView(value)) return value;
    total += value.byteLength;
    if (total > MAX_RESCUED_BYTES) throw new RangeError('It is too large.');
    const text = toBase64(value);
    if (!parts.has(text)) parts.set(text, parts.size);
    return { [value instanceof Float32Array ? '$f32' : '$u8']: parts.get(text) };
  });
  return [JSON.stringify(head), body, JSON.stringify([...parts.keys()])].join('\n');
}

function unpack(text: string): Entry {
  const [head, body, texts] = text.split('\n');
  const parts = (JSON.parse(texts) as string[]).map(fromBase64);
  const revive = (_: string, value: { $f32?: number; $u8?: number } | null): unknown => {
    if (value?.$f32 !== undefined) return new Float32Array(parts[value.$f32].buffer);
    return value?.$u8 === undefined ? value : parts[value.$u8];
  };
  return { head: JSON.parse(head), ...JSON.parse(body, revive) };
}

/** `undefined` where localStorage is blocked or full, or holds something damaged. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** False if it does not fit. An earlier rescue of the save then stays. */
export function keepRescue({ head, worlds, isWhole }: Change, base: string | undefined): boolean {
  const listed: Entry['worlds'] = worlds.map((world) => ({
    ...world,
    chunks: world.chunks.map(({ x, y, z, bytes }) => [x, y, z, bytes]),
  }));
  const keep = (): boolean => {
    localStorage.setItem(PREFIX + head.name, pack({ head, base, isWhole, worlds: listed }));
    return true;
  };
  return attempt(keep) ?? false;
}

export function dropRescue(name: string): void {
  attempt(() => localStorage.removeItem(PREFIX + name));
}

/** The change that was left for this save, unless the store has it already or has moved on. */
export function readRescue(name: string, stored: string | undefined): Change | undefined {
  return attempt(() => {
    const text = localStorage.getItem(PREFIX + name);
    if (text === null) return undefined;
    const { head, base, isWhole, worlds } = unpack(text);
    const follows =
      stored === base || (base === ANY_STAMP && stored !== head.stamp && !isEarlier(head.stamp, stored));
    if (head.version !== FORMAT_VERSION || !(follows || isEarlier(stored, head.stamp))) return undefined;
    const records = worlds.map((world) => ({
      ...world,
      chunks: world.chunks.map(([x, y, z, bytes]) => ({ x, y, z, bytes })),
    }));
    return { head, isWhole, worlds: records };
  });
}

export function rescuedNames(): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** The save as it was left: what is stored, with its rescue. `null` if there is neither. */
export function withRescue(name: string, stored: StoredSave | null): StoredSave | null {
  const rescue = readRescue(name, stored?.stamp);
  if (!rescue) return stored;
  const { state, data } = rescue.head;
  const worlds = mergeWorlds(rescue.isWhole ? [] : (stored?.worlds ?? []), rescue.worlds).map((world) => ({
    ...world,
    chunks: world.chunks.filter(({ bytes }) => bytes),
  }));
  return { name, state, data, worlds, stamp: stored?.stamp, rescue };
}
