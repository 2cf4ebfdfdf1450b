import { BUILTIN_BLOCKS } from '../../blocks/builtin.ts';
import { findVariant } from '../../blocks/names.ts';
import { VARIANTS, type ShapeName } from '../../blocks/shapes.ts';

const SHAPES = new Map<string, ShapeName>(
  BUILTIN_BLOCKS.map(({ name, shape = 'cube' }) => [name, shape as ShapeName]),
);
const NAMES = new Set(
  [...SHAPES].flatMap(([name, shape]) => VARIANTS[shape].map(({ suffix }) => name + suffix)),
);

/** Whether every world has a block of this name, orientation included. */
export function isBuiltin(name: string): boolean {
  return NAMES.has(name);
}

/** A built-in block, turned by those of the properties that it has. Undefined if there is none of that bare name. */
export function oriented(bare: string, properties: Readonly<Record<string, string>>): string | undefined {
  const shape = SHAPES.get(bare);
  return shape && bare + findVariant(shape, properties).suffix;
}
