import type { Vec3 } from '../../index.ts';
import { PRESETS, type Preset } from '../presets.ts';

const MAX_COORDINATE = 2 ** 26;
const MAX_QUOTED = 40;

class Refusal extends Error {}

function choice<T extends string>(...choices: T[]): (text: string) => T {
  return (text) => {
    if (choices.includes(text as T)) return text as T;
    throw new Refusal(`one of ${choices.join(', ')}`);
  };
}

function toNumber(text: string): number {
  return text.trim() === '' ? NaN : Number(text);
}

function range(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = toNumber(text);
    if (value >= min && value <= max) return value;
    throw new Refusal(`a number from ${min} to ${max}`);
  };
}

function point(text: string): Vec3 {
  const parts = text.split(',').map(toNumber);
  if (parts.length === 3 && parts.every((part) => Math.abs(part) <= MAX_COORDINATE))
    return [parts[0], parts[1], parts[2]];
  throw new Refusal(`three numbers x,y,z within ±${MAX_COORDINATE}`);
}

export const QUALITY_NAMES = ['auto', 'low', 'medium', 'high'] as const;

const READERS = {
  backend: choice('auto', 'webgpu', 'webgl2'),
  preset: choice(...(Object.keys(PRESETS) as Preset[])),
  seed: (text: string) => text,
  src: (text: string) => text,
  pos: point,
  at: point,
  hour: range(0, 24),
  distance: range(16, 65536),
  quality: choice(...QUALITY_NAMES),
  view: choice('perspective', 'diorama'),
  hud: choice('0', '1'),
};

/** What the page's address asks for. */
export type Address = { [Key in keyof typeof READERS]?: ReturnType<(typeof READERS)[Key]> };

/** A wrong value is left out, and `problems` says why. Other parameters, such as trackers add, are ignored. */
export function parseAddress(search: string): { address: Address; problems: string[] } {
  const parameters = new URLSearchParams(search);
  const address: Record<string, unknown> = {};
  const problems: string[] = [];
  for (const [key, read] of Object.entries(READERS)) {
    const text = parameters.get(key);
    if (text === null) continue;
    try {
      address[key] = read(text);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const quoted = text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
      problems.push(`The link's ${key}=${quoted} was ignored: it must be ${error.message}.`);
    }
  }
  return { address, problems };
}

/** The query string that `parseAddress` reads back, with numbers rounded to thousandths. */
export function formatAddress(address: Address): string {
  const write = (value: string | number): string =>
    typeof value === 'number' ? String(Math.round(value * 1000) / 1000) : encodeURIComponent(value);
  const parts = Object.entries(address)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${[value].flat().map(write).join(',')}`);
  return parts.length > 0 ? `?${parts.join('&')}` : '';
}

/** True if the address names a world or a place, and not only how to draw. */
export function isLinkToView({ preset, seed, pos, at, hour, view }: Address): boolean {
  return [preset, seed, pos, at, hour, view].some((value) => value !== undefined);
}
