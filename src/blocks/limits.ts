// What a world's own definitions may ask for together.
import { VoxelithError } from '../common/check.ts';
import { modelOf, variantsOf, type BlockDefinition, type BlockVariant, type Tint } from './definition.ts';

/** Each is six templates in each of its turns, and the rest of the templates are left to built-in blocks and a set. */
const MAX_TURNED_BOXES = 16384;
/** A material has four bits to name one, and a block set takes four. */
const MAX_OWN_TINTS = 11;

/** Tints with the same key share their map. */
export function tintKey({ colors, wavelength, biomes }: Tint): string {
  return JSON.stringify([colors, wavelength, biomes]);
}

function countBoxes(definition: BlockDefinition): number {
  const all = variantsOf(definition);
  const turns =
    (definition.states?.facing?.length ?? (definition.shape ? 4 : 1)) +
    all.filter(({ rotate }) => rotate).length;
  const boxesOf = (variant: BlockVariant): number =>
    (typeof variant.shape === 'object' ? 4 * variant.shape.length : 0) +
    turns * (modelOf(variant)?.elements.length ?? 0);
  return all.reduce((sum, variant) => sum + boxesOf(variant), 0);
}

export interface Usage {
  readonly boxes: number;
  /** How many definitions have each. */
  readonly tints: ReadonlyMap<string, number>;
}

/** The usage after some blocks have gone and others have come. Throws if it is over a limit. */
export function checkUsage(
  before: Usage,
  gone: readonly BlockDefinition[],
  come: readonly BlockDefinition[],
): Usage {
  let { boxes } = before;
  const tints = new Map(before.tints);
  const count = (definition: BlockDefinition, change: number): void => {
    boxes += change * countBoxes(definition);
    for (const key of variantsOf(definition).flatMap(({ tint }) => (tint ? tintKey(tint) : []))) {
      tints.set(key, (tints.get(key) ?? 0) + change);
      if (tints.get(key) === 0) tints.delete(key);
    }
  };
  for (const definition of gone) count(definition, -1);
  for (const definition of come) count(definition, 1);
  if (boxes > MAX_TURNED_BOXES) {
    throw new VoxelithError(
      `The shapes of a world's own blocks can have ${MAX_TURNED_BOXES} boxes in all, each counted once for every way that it turns, but would have ${boxes}.`,
    );
  }
  if (tints.size > MAX_OWN_TINTS)
    throw new VoxelithError(
      `A world can have ${MAX_OWN_TINTS} different tints, but would have ${tints.size}.`,
    );
  return { boxes, tints };
}
