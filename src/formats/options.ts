import { checkList, checkNumber, checkRecord, checkVec3, refuse, type Vec3 } from '../common/check.ts';
import { MAX_COORDINATE } from '../constants.ts';
import type { JobOptions, Region, Vec2 } from './types.ts';

/** Checks the options that every call has, and that there are no others but `more`. */
export function checkOptions<Options extends JobOptions>(
  options: Options,
  more: (keyof Options & string)[] = [],
): Options {
  const { signal, onProgress } = checkRecord('options', options, ['signal', 'onProgress', ...more]);
  if (signal !== undefined && typeof (signal as AbortSignal | null)?.addEventListener !== 'function')
    refuse('options.signal', 'an AbortSignal', signal);
  if (onProgress !== undefined && typeof onProgress !== 'function')
    refuse('options.onProgress', 'a function', onProgress);
  return options;
}

function between<Point extends readonly number[]>(a: Point, b: Point): Region<Point> {
  const pick = (choose: typeof Math.min): Point =>
    a.map((at, axis) => Math.floor(choose(at, b[axis]))) as unknown as Point;
  return { min: pick(Math.min), max: pick(Math.max) };
}

export function checkCorners(
  corner: unknown,
  opposite: unknown,
  names = ['corner', 'the opposite corner'],
): Region<Vec3> {
  return between<Vec3>(
    checkVec3(names[0], corner, MAX_COORDINATE),
    checkVec3(names[1], opposite, MAX_COORDINATE),
  );
}

export function checkModelRegion(region: unknown): Region<Vec3> | undefined {
  if (region === undefined) return undefined;
  const { min, max } = checkRecord('options.region', region, ['min', 'max']);
  return checkCorners(min, max, ['options.region.min', 'options.region.max']);
}

export function checkMapRegion(region: unknown): Region<Vec2> | undefined {
  if (region === undefined) return undefined;
  const given = checkRecord('options.region', region, ['min', 'max']);
  const point = (key: string): Vec2 => {
    const [column, row] = checkList(`options.region.${key}`, given[key], [2, 2], (name, at) =>
      checkNumber(name, at, -MAX_COORDINATE, MAX_COORDINATE),
    );
    return [column, row];
  };
  return between(point('min'), point('max'));
}
