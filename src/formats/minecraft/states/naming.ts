// What a model's palette calls each of Minecraft's states, and what is lost on the way.
import { CATALOGUE } from '../../../blocks/minecraft/catalogue.ts';
import { guessBlock } from '../../../blocks/minecraft/guess.ts';
import { canonicalName, GAME, MAX_PROPERTIES, WORD } from '../../../blocks/minecraft/naming.ts';
import { upgrade } from '../../../blocks/minecraft/renames.ts';
import { bareName } from '../../../blocks/names.ts';
import type { State } from '../../../blocks/shapes/shapes.ts';
import type { BlockNames } from '../../types.ts';
import { mapBlock, USED_PROPERTIES } from './mapping.ts';
import type { BlockState } from './state.ts';

export interface Named {
  entry: string;
  /** Completes a sentence that begins with the block's name. */
  loss?: string;
}

export interface Naming {
  /** The properties that make a difference, as text. Files also hold numbers and switches. */
  stateOf(block: BlockState): State;
  name(name: string, state: State): Named;
}

function textsOf({ properties }: BlockState, keys: readonly string[]): State {
  const entries = keys
    .slice(0, MAX_PROPERTIES)
    .map((key) => [key, properties[key] === undefined ? '' : String(properties[key])]);
  return Object.fromEntries(entries.filter((pair) => pair.every((text) => WORD.test(text))));
}

const BUILTIN: Naming = {
  stateOf: (block) => textsOf(block, USED_PROPERTIES),
  name(name, state) {
    const { block, fellBack, lost } = mapBlock({ name, properties: state });
    const shown = block === 'air' ? 'is not drawn' : `is shown as ${bareName(block)}`;
    if (fellBack)
      return { entry: block, loss: `has no match and ${shown}${lost ? `, without its ${lost}` : ''}` };
    return { entry: block, loss: lost && `${shown}, without its ${lost}` };
  },
};

/** Whatever a file calls a block becomes a name that a world takes. */
function tidyName(name: string): string {
  const [namespace, ...path] = name.includes(':') ? name.split(':') : ['minecraft', name];
  const tidy = (text: string, length: number): string =>
    text.replace(/[^a-z0-9_.-]/g, '_').slice(0, length) || '_';
  return `${tidy(namespace, 64)}:${path
    .join('_')
    .split('/')
    .map((part) => tidy(part, 128))
    .join('/')
    .slice(0, 128)}`;
}

const MINECRAFT: Naming = {
  stateOf: (block) => textsOf(block, Object.keys(block.properties)),
  name(name, state) {
    const bare = tidyName(name);
    const entry = canonicalName(bare, state, false, () => true);
    if (bare.startsWith(GAME) && CATALOGUE.has(upgrade(bare.slice(GAME.length), state)[0])) return { entry };
    return {
      entry,
      loss: `is not a block of Minecraft 26.1. Unless a pack has it, it is shown like ${guessBlock(bare, state)}`,
    };
  },
};

export const NAMINGS: Record<BlockNames, Naming> = { builtin: BUILTIN, minecraft: MINECRAFT };
