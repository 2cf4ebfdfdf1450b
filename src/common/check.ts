// Checks for values that users pass. Each throws an error that names the value and says what is allowed.

export class VoxelithError extends Error {
  override readonly name: string = 'VoxelithError';
}

export type Vec3 = readonly [number, number, number];

export function frozenVec3(values: ArrayLike<number>): Vec3 {
  return Object.freeze([values[0], values[1], values[2]] as const);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The kind of a value, such as `Promise` or `Blob`, also of one from another frame. */
export function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

function describe(value: unknown): string {
  if (Array.isArray(value))
    return value.length > 4 ? `a list of ${value.length}` : `[${value.map(shallow).join(', ')}]`;
  return shallow(value);
}

function shallow(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'a list';
  if (typeof value !== 'object' || value === null) return String(value);
  const tag = tagOf(value);
  return tag === 'Object' ? 'an object' : `${/^[AEIO]/.test(tag) ? 'an' : 'a'} ${tag}`;
}

export function refuse(name: string, allowed: string, value: unknown): never {
  throw new VoxelithError(`${name} must be ${allowed}, but is ${describe(value)}.`);
}

function editDistance(a: string, b: string): number {
  const row = Array.from({ length: b.length + 1 }, (_, i) => i);
  for (let i = 1; i <= a.length; i++) {
    let diagonal = row[0]++;
    for (let j = 1; j <= b.length; j++) {
      const replaced = diagonal + (a[i - 1] === b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = Math.min(replaced, row[j] + 1, row[j - 1] + 1);
    }
  }
  return row[b.length];
}

const LISTED_NAMES = 100;

/** Refuses a name that is not among `known`, with the nearest one if any is near. */
export function refuseName(what: string, name: unknown, known: readonly string[]): never {
  const typed = String(name).slice(0, 64).toLowerCase();
  let hint = '';
  let best = Math.max(2, typed.length / 3) + 1;
  for (const candidate of known) {
    const distance = editDistance(typed, candidate.toLowerCase());
    if (distance < best) [best, hint] = [distance, ` Did you mean "${candidate}"?`];
  }
  const more = known.length > LISTED_NAMES ? ` and ${known.length - LISTED_NAMES} more` : '';
  const allowed =
    known.length > 0 ? `Allowed: ${known.slice(0, LISTED_NAMES).join(', ')}${more}` : 'There are none';
  throw new VoxelithError(`Unknown ${what} ${describe(name)}.${hint} ${allowed}.`);
}

export function checkNumber(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  return refuse(name, `a number from ${min} to ${max}`, value);
}

export function checkInteger(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  return refuse(name, `a whole number from ${min} to ${max}`, value);
}

export function checkBoolean(name: string, value: unknown): boolean {
  return typeof value === 'boolean' ? value : refuse(name, 'true or false', value);
}

export function checkText(name: string, value: unknown): string {
  return typeof value === 'string' ? value : refuse(name, 'text', value);
}

export function checkPattern(name: string, value: unknown, pattern: RegExp, allowed: string): string {
  return typeof value === 'string' && pattern.test(value) ? value : refuse(name, allowed, value);
}

export function checkChoice<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  return choices.includes(value as T) ? (value as T) : refuseName(name, value, choices);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A promise, a map or a file has no keys, and must not pass for an empty object. */
export function isPlain(value: unknown): value is Record<string, unknown> {
  return tagOf(value) === 'Object';
}

/** A plain object with no key outside `keys`. */
export function checkRecord(name: string, value: unknown, keys: readonly string[]): Record<string, unknown> {
  if (!isPlain(value)) return refuse(name, `an object with keys among ${keys.join(', ')}`, value);
  for (const key of Object.keys(value)) if (!keys.includes(key)) refuseName(`${name} key`, key, keys);
  return value;
}

export function checkList<T>(
  name: string,
  value: unknown,
  [min, max]: [number, number],
  checkItem: (name: string, item: unknown) => T,
): T[] {
  if (!Array.isArray(value) || value.length < min || value.length > max) {
    return refuse(name, min === max ? `a list of ${min}` : `a list of ${min} to ${max}`, value);
  }
  return Array.from(value, (item, i) => checkItem(`${name}[${i}]`, item));
}

/** Three numbers within ±`limit`, from an array or a typed array. */
export function checkVec3(name: string, value: unknown, limit: number): [number, number, number] {
  const list = value as ArrayLike<unknown> | null;
  if (typeof list !== 'object' || list?.length !== 3) return refuse(name, 'a list [x, y, z]', value);
  return [
    checkNumber(`${name}[0]`, list[0], -limit, limit),
    checkNumber(`${name}[1]`, list[1], -limit, limit),
    checkNumber(`${name}[2]`, list[2], -limit, limit),
  ];
}

/** Runs `apply`, and passes over its refusal. */
export function leniently(apply: () => void): void {
  try {
    apply();
  } catch (error) {
    if (!(error instanceof VoxelithError)) throw error;
  }
}
