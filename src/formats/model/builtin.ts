import { BUILTIN_BLOCKS } from '../../blocks/builtin.ts';
import { bareName, stateOfName } from '../../blocks/names.ts';
import type { State } from '../../blocks/shapes/shapes.ts';
import { canonicalName } from '../../blocks/states.ts';

export const DEFINITIONS = new Map(BUILTIN_BLOCKS.map((definition) => [definition.name, definition]));

/** Whether every world has a block of this name, state included. */
export function isBuiltin(name: string): boolean {
  return /^\w+(\[[\w=,]+\])?$/.test(name) && oriented(bareName(name), stateOfName(name)) === name;
}

/** A built-in block, with those of the properties that it has. Undefined if there is none of that bare name. */
export function oriented(bare: string, properties: State): string | undefined {
  const definition = DEFINITIONS.get(bare);
  return definition && canonicalName(definition, properties);
}
