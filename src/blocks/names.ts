// Orientation in a block's name, as in `stone_stairs[facing=north,half=top]`.
import { checkChoice, refuse, VoxelithError } from '../common/check.ts';
import { COMPASS, variantsOfShape, type ShapeOption, type Variant } from './shapes.ts';

/** The name without its properties. */
export function bareName(name: string): string {
  return name.split('[', 1)[0];
}

/** The variant that has the properties given, and the default of each other one. Others are ignored. */
export function findVariant(shape: ShapeOption, given: Readonly<Record<string, string>>): Variant {
  const variants = variantsOfShape(shape);
  const wanted = Object.entries(variants[0].properties).map(([key, value]) => [key, given[key] ?? value]);
  const match = variants.find(({ properties }) => wanted.every(([key, value]) => properties[key] === value));
  return match ?? variants[0];
}

/** The one spelling of a name whose properties come in any order, or not at all. Throws on a wrong one. */
export function canonicalName(name: string, shape: ShapeOption): string {
  const bare = bareName(name);
  const list = /^(?:\[([^[\]]*)\])?$/.exec(name.slice(bare.length));
  if (!list) refuse("A block's name", 'like "stone_stairs[facing=north,half=top]"', name);
  const variants = variantsOfShape(shape);
  const keys = Object.keys(variants[0].properties);
  const given: Record<string, string> = {};
  for (const pair of list[1]?.trim() ? list[1].split(',') : []) {
    if (keys.length === 0)
      throw new VoxelithError(`The block "${bare}" has no properties, so write it without [ ].`);
    const [key, ...value] = pair.split('=').map((part) => part.trim());
    checkChoice(`property of ${bare}`, key, keys);
    if (key in given) throw new VoxelithError(`The property "${key}" of "${bare}" is given twice.`);
    const values = new Set(variants.map(({ properties }) => properties[key]));
    given[key] = checkChoice(`${key} of ${bare}`, value.join('='), [...values]);
  }
  return bare + findVariant(shape, given).suffix;
}

/** A canonical name, turned clockwise as seen from above: north becomes east, and (x, z) becomes (-z, x). */
export function turnBlockName(name: string, quarterTurns: number): string {
  const compass: readonly string[] = COMPASS;
  return name
    .replace(
      /(?<=facing=)(north|east|south|west)/,
      (from) => compass[(compass.indexOf(from) + quarterTurns) & 3],
    )
    .replace(/(?<=axis=)[xz]/, (axis) => ((quarterTurns & 1) === 0 ? axis : axis === 'x' ? 'z' : 'x'));
}
