// The parts that the checks of a terrain config are built from. Each check returns a checked copy.
import {
  checkInteger,
  checkList,
  checkNumber,
  checkRecord,
  checkText,
  isRecord,
  refuse,
} from '../../../common/check.ts';

export interface Band {
  block: string;
  thickness: number;
}

/** Generated terrain stays within this far of y = 0, which keeps the height curve within 32 bits. */
export const MAX_TERRAIN_Y = 8192;

export type Check<T> = (name: string, value: unknown) => T;

export function record<T>(checks: { [Key in keyof T]-?: Check<T[Key]> }): Check<T> {
  return (name, value) => {
    const given = checkRecord(name, value, Object.keys(checks));
    const entries = Object.entries<Check<unknown>>(checks);
    const checked = entries.map(([key, check]) => [key, check(`${name}.${key}`, given[key])]);
    return Object.fromEntries(checked.filter(([, item]) => item !== undefined)) as T;
  };
}

export function orNull<T>(check: Check<T>): Check<T | null> {
  return (name, value) => (value === null ? null : check(name, value));
}

export function list<T>(min: number, max: number, check: Check<T>): Check<T[]> {
  return (name, value) => checkList(name, value, [min, max], check);
}

export const checkY: Check<number> = (name, value) =>
  checkInteger(name, value, -MAX_TERRAIN_Y, MAX_TERRAIN_Y);
export const checkShare: Check<number> = (name, value) => checkNumber(name, value, 0, 1);

export function checkWavelength(name: string, value: unknown): number {
  const isPowerOfTwo = Number.isInteger(value) && ((value as number) & ((value as number) - 1)) === 0;
  if (isPowerOfTwo && (value as number) >= 4 && (value as number) <= 65536) return value as number;
  return refuse(name, 'a power of two from 4 to 65536', value);
}

export function checkCurve(name: string, value: unknown): [number, number][] {
  let previous = -Infinity;
  return checkList(name, value, [1, 64], (at, point): [number, number] => {
    const [noise, y] = checkList(at, point, [2, 2], (_, item) => item);
    const checked = checkNumber(`${at}[0]`, noise, -1, 1);
    if (checked <= previous) refuse(`${at}[0]`, `above the point before it (${previous})`, noise);
    previous = checked;
    return [checked, checkNumber(`${at}[1]`, y, -MAX_TERRAIN_Y, MAX_TERRAIN_Y)];
  });
}

export function bands(min: number, maxThickness: number): Check<Band[]> {
  const band = record<Band>({
    block: checkText,
    thickness: (name, value) => checkInteger(name, value, 1, maxThickness),
  });
  return (name, value) => {
    const checked = checkList(name, value, [min, maxThickness], band);
    const total = checked.reduce((sum, { thickness }) => sum + thickness, 0);
    checkInteger(`The total thickness of ${name}`, total, min, maxThickness);
    return checked;
  };
}

export function optional<T>(check: Check<T>): Check<T | undefined> {
  return (name, value) => (value === undefined ? undefined : check(name, value));
}

export function number(min: number, max: number): Check<number> {
  return (name, value) => checkNumber(name, value, min, max);
}

export function integer(min: number, max: number): Check<number> {
  return (name, value) => checkInteger(name, value, min, max);
}

/** The least and the most. */
export function range(min: number, max: number): Check<[number, number]> {
  return (name, value) => {
    const [least, most] = checkList(name, value, [2, 2], number(min, max));
    return [least, checkNumber(`${name}[1]`, most, least, max)];
  };
}

/** An object with names of the user's choice as its keys. */
export function named<T>(max: number, check: Check<T>): Check<Record<string, T>> {
  return (name, value) => {
    const entries = Object.entries(isRecord(value) ? value : refuse(name, 'an object', value));
    checkInteger(`The number of ${name}`, entries.length, 0, max);
    return Object.fromEntries(entries.map(([key, item]) => [key, check(`${name}.${key}`, item)]));
  };
}
