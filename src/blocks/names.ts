// States in a block's name, as in `stone_stairs[facing=north,half=top]`.
import { checkChoice, refuse, VoxelithError } from '../common/check.ts';
import { COMPASS, type Properties, type State } from './shapes/shapes.ts';

/** The name without its properties. */
export function bareName(name: string): string {
  return name.split('[', 1)[0];
}

/** The properties that a name gives, in any order. Throws if it is not well formed. */
export function stateOfName(name: string): State {
  const bare = bareName(name);
  const list = /^(?:\[([^[\]]*)\])?$/.exec(name.slice(bare.length));
  if (!list) refuse("A block's name", 'like "stone_stairs[facing=north,half=top]"', name);
  const given = new Map<string, string>();
  for (const pair of list[1]?.trim() ? list[1].split(',') : []) {
    const [key, ...value] = pair.split('=').map((part) => part.trim());
    if (given.has(key)) throw new VoxelithError(`The property "${key}" of "${bare}" is given twice.`);
    given.set(key, value.join('='));
  }
  return Object.fromEntries(given);
}

export function nameOfState(bare: string, state: State): string {
  const pairs = Object.entries(state).map((pair) => pair.join('='));
  return pairs.length > 0 ? `${bare}[${pairs.join(',')}]` : bare;
}

/** Throws on a property or a value that the block does not have. */
export function checkState(bare: string, given: State, properties: Properties): void {
  const keys = Object.keys(properties);
  for (const [key, value] of Object.entries(given)) {
    if (keys.length === 0)
      throw new VoxelithError(`The block "${bare}" has no properties, so write it without [ ].`);
    checkChoice(`${key} of ${bare}`, value, properties[checkChoice(`property of ${bare}`, key, keys)]);
  }
}

/**
 * A state turned clockwise as seen from above: north becomes east, and (x, z) becomes (-z, x). Points of the compass
 * turn in keys and in values, as do an `axis` and a `rotation` in sixteenths of a turn.
 */
export function turnState(state: State, quarterTurns: number): State {
  const turn = (text: string): string =>
    text.replace(
      /(?<![a-z])(north|east|south|west)(?![a-z])/g,
      (from) => COMPASS[(COMPASS.indexOf(from as 'north') + quarterTurns) & 3],
    );
  const entries = Object.entries(state).map(([key, value]) => {
    if (key === 'axis' && quarterTurns & 1) return [key, value === 'x' ? 'z' : value === 'z' ? 'x' : value];
    if (key === 'rotation' && /^\d+$/.test(value))
      return [key, String((Number(value) + 4 * quarterTurns) & 15)];
    // A rail's two ends are named in one order.
    const ordered = turn(value).replace(/^(east|west)_(north|south)$|^(south|west)_(north|east)$/, (pair) =>
      pair === 'south_east' ? pair : pair.split('_').reverse().join('_'),
    );
    return [turn(key), ordered];
  });
  return Object.fromEntries(entries);
}
