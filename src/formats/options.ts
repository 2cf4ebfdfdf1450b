import {
  checkChoice,
  checkList,
  checkNumber,
  checkPattern,
  checkRecord,
  type Vec3,
} from '../common/check.ts';
import { checkJobOptions } from '../common/jobs.ts';
import { MAX_COORDINATE } from '../constants.ts';
import { checkBox } from '../world/box.ts';
import type { BlockNames, JobOptions, Region, Vec2 } from './types.ts';

/** Checks the options that every call has, and that there are no others but `more`. */
export function checkOptions<Options extends JobOptions>(
  options: Options,
  more: (keyof Options & string)[] = [],
): Options {
  checkJobOptions(checkRecord('options', options, ['signal', 'onProgress', ...more]));
  return options;
}

export function checkNames(names: unknown = 'builtin'): BlockNames {
  return checkChoice('options.names', names, ['builtin', 'minecraft']);
}

export function checkDimension(dimension: unknown): string | undefined {
  const wanted = '"overworld", "nether", "end" or a name such as "demo:sky"';
  return dimension === undefined
    ? undefined
    : checkPattern('options.dimension', dimension, /^(overworld|nether|end|DIM-?\d+|[^:]+:.+)$/i, wanted);
}

export function checkModelRegion(region: unknown): Region<Vec3> | undefined {
  if (region === undefined) return undefined;
  const { min, max } = checkRecord('options.region', region, ['min', 'max']);
  return checkBox(min as Vec3, max as Vec3, ['options.region.min', 'options.region.max']);
}

export function checkMapRegion(region: unknown): Region<Vec2> | undefined {
  if (region === undefined) return undefined;
  const given = checkRecord('options.region', region, ['min', 'max']);
  const [a, b] = ['min', 'max'].map((key) =>
    checkList(`options.region.${key}`, given[key], [2, 2], (name, at) =>
      Math.floor(checkNumber(name, at, -MAX_COORDINATE, MAX_COORDINATE)),
    ),
  );
  return {
    min: [Math.min(a[0], b[0]), Math.min(a[1], b[1])],
    max: [Math.max(a[0], b[0]), Math.max(a[1], b[1])],
  };
}
