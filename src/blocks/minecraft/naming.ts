// The one spelling of a state of Minecraft's or of a mod's.
import { checkPattern, refuseName } from '../../common/check.ts';
import { checkState, nameOfState } from '../names.ts';
import { COMPASS, completeState, type State } from '../shapes/shapes.ts';
import { CATALOGUE } from './catalogue.ts';
import { upgrade } from './renames.ts';

export const GAME = 'minecraft:';
export const MAX_PROPERTIES = 32;
export const NAME = /^[a-z0-9_.-]{1,64}:[a-z0-9_./-]{1,128}$/;
export const WORD = /^[\w.-]{1,64}$/;

/** Without `minecraft:`. Undefined for a block that is not in the catalogue. */
export function knownName(bare: string): string | undefined {
  return bare.startsWith(GAME) && CATALOGUE.has(bare.slice(GAME.length))
    ? bare.slice(GAME.length)
    : undefined;
}

/** A fence, wall or pane that is given none of its sides joins whatever stands beside it. Files before 1.13 have none. */
export function joinsByItself(name: string, state: State): boolean {
  return /_(fence|wall|pane|bars)$/.test(name) && COMPASS.every((side) => state[side] === undefined);
}

/** `isDefined` says whether a pack has a block of that name. */
export function canonicalName(
  given: string,
  givenState: State,
  isStrict: boolean,
  isDefined: (bare: string) => boolean,
): string {
  checkPattern("A block's name", given, NAME, 'like "minecraft:oak_stairs" or "mod:block"');
  const [name, upgraded] = given.startsWith(GAME)
    ? upgrade(given.slice(GAME.length), givenState)
    : [given, givenState];
  const bare = given.startsWith(GAME) ? GAME + name : given;
  if (/^minecraft:(cave_|void_)?air$/.test(bare)) return 'air';
  const properties = CATALOGUE.get(name);
  if (isStrict && properties) checkState(bare, upgraded, properties);
  if (isStrict && !properties && bare.startsWith(GAME) && !isDefined(bare))
    refuseName(
      'block',
      bare,
      Array.from(CATALOGUE.keys(), (known) => GAME + known),
    );
  const state = Object.entries({ ...completeState(properties ?? {}, upgraded), ...upgraded })
    .filter(([key]) => !(joinsByItself(name, upgraded) && (COMPASS as readonly string[]).includes(key)))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .slice(0, MAX_PROPERTIES);
  for (const text of state.flat())
    checkPattern(`A property of ${bare}`, text, WORD, '1 to 64 letters, digits or _ . -');
  return nameOfState(bare, Object.fromEntries(state));
}
