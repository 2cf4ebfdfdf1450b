// Our own shape for each state of Minecraft's blocks.
import type { State } from '../../shapes/shapes.ts';
import { BUILDING } from './building.ts';
import { CUBES } from './cubes.ts';
import { FURNITURE } from './furniture.ts';
import type { Form } from './kit.ts';
import { PLANTS } from './plants.ts';
import { REDSTONE } from './redstone.ts';
import { WORKSTATIONS } from './workstations.ts';

const RULES = [...BUILDING, ...REDSTONE, ...PLANTS, ...FURNITURE, ...WORKSTATIONS, ...CUBES];

/** Takes a name of the catalogue, and a value for each of its properties. */
export function formOf(name: string, state: State): Form {
  const [pattern, build] = RULES.find(([candidate]) => candidate.test(name))!;
  return build(name, state, pattern.exec(name)![1]);
}
