// Our own picture for each of the game's textures that our shapes use.
import type { Tile } from '../../art/tiles.ts';
import { expand } from '../families.ts';
import { BUILDING } from './building.ts';
import { drawRecipe } from './draw.ts';
import { PLANTS } from './plants.ts';
import { WORKSHOP } from './workshop.ts';

export const RECIPES: ReadonlyMap<string, string> = new Map(
  [...BUILDING, ...PLANTS, ...WORKSHOP]
    .flatMap((recipes) => Object.entries(recipes))
    .flatMap(([names, recipe]) => expand(names).map((name) => [name, recipe.replace('$', name)] as const)),
);

const drawn = new Map<string, Tile>();

export function ownTile(name: string): Tile | undefined {
  const recipe = RECIPES.get(name);
  if (recipe && !drawn.has(recipe)) drawn.set(recipe, drawRecipe(recipe));
  return drawn.get(recipe!);
}

/** The first of the names that we have a picture for. */
export function firstDrawn(...names: string[]): string | undefined {
  return names.find((name) => RECIPES.has(name));
}
