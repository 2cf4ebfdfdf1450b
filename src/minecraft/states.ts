// A pack's file of states: which models each state of a block shows.
import type { Rotation } from '../blocks/models/bake.ts';
import { checkQuarterTurn } from '../blocks/models/model.ts';
import type { State } from '../blocks/shapes/shapes.ts';
import { checkList, checkNumber, checkText, isPlain, refuse } from '../common/check.ts';
import { fail } from '../formats/errors.ts';

const MAX_CASES = 4096;
const MAX_CHOICES = 1024;
const MAX_NESTING = 16;

export interface Placement extends Rotation {
  model: string;
  weight: number;
}

export interface Case {
  holds(state: State): boolean;
  choices: Placement[];
}

export interface StatesFile {
  cases: Case[];
  /** Every case that holds adds a part. Otherwise the first is all. */
  isMultipart: boolean;
  /** The first value that it names of each property. */
  defaults: Record<string, string>;
}

function placementsOf(name: string, value: unknown): Placement[] {
  return checkList(name, [value].flat(), [1, MAX_CHOICES], (at, item) => {
    if (!isPlain(item)) refuse(at, 'an object', item);
    const [x, y, z] = ['x', 'y', 'z'].map((axis) =>
      checkQuarterTurn(`${at}.${axis}`, Number(item[axis] ?? 0) % 360),
    );
    const weight = checkNumber(`${at}.weight`, item.weight ?? 1, 1e-3, 1e9);
    return {
      model: checkText(`${at}.model`, item.model),
      x,
      y,
      z,
      uvlock: String(item.uvlock) === 'true',
      weight,
    };
  });
}

/** Before 1.16, the side of a wall was there or not. */
const OLD_VALUES = new Map([
  ['low', 'true'],
  ['tall', 'true'],
  ['none', 'false'],
]);

function conditionOf(when: unknown, defaults: StatesFile['defaults'], depth = 0): Case['holds'] {
  if (!isPlain(when) || depth > MAX_NESTING)
    refuse('when', `an object, nested at most ${MAX_NESTING} deep`, when);
  const tests = Object.entries(when).map(([key, value]): Case['holds'] => {
    if (key === 'OR' || key === 'AND') {
      const inner = checkList(key, value, [0, MAX_CASES], (_, item) =>
        conditionOf(item, defaults, depth + 1),
      );
      return (state) => inner[key === 'OR' ? 'some' : 'every']((holds) => holds(state));
    }
    const isNegated = String(value).startsWith('!');
    const values = String(value).slice(Number(isNegated)).split('|');
    defaults[key] ??= values[0] === 'true' ? 'false' : values[0];
    return (state) =>
      (values.includes(state[key]) || values.includes(OLD_VALUES.get(state[key])!)) !== isNegated;
  });
  return (state) => tests.every((holds) => holds(state));
}

export function parseStates({ variants, multipart }: Record<string, unknown>): StatesFile {
  const defaults: StatesFile['defaults'] = Object.create(null);
  if (multipart !== undefined) {
    const cases = checkList('multipart', multipart, [0, MAX_CASES], (name, part) => {
      if (!isPlain(part)) refuse(name, 'an object', part);
      return {
        holds: conditionOf(part.when ?? {}, defaults),
        choices: placementsOf(`${name}.apply`, part.apply),
      };
    });
    return { cases, isMultipart: true, defaults };
  }
  if (!isPlain(variants)) fail('It has neither variants nor multipart.');
  const cases = checkList('variants', Object.keys(variants), [0, MAX_CASES], (_, key) => {
    const pairs = (key as string).split(',').filter((pair) => pair.includes('='));
    const when = Object.fromEntries(pairs.map((pair) => pair.split('=').map((part) => part.trim())));
    return {
      holds: conditionOf(when, defaults),
      choices: placementsOf(`variants.${key}`, variants[key as string]),
    };
  });
  return { cases, isMultipart: false, defaults };
}
