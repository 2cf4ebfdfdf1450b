// Stand-ins for the game's commonest parent models, so that a pack or a mod shows its own blocks without the game's jar.
import { box, cross, WHOLE, type Box, type Faces } from '../blocks/minecraft/forms/kit.ts';
import type { ModelElement } from '../blocks/models/model.ts';

const SIDES = { side: '#side', up: '#top', down: '#bottom' };
const cube = (faces: Faces): ModelElement[] => [box(WHOLE, faces)];
const boxes = (...all: Box[]): ModelElement[] => all.map((corners) => box(corners, SIDES));
const LOWER_HALF: Box = [0, 0, 0, 16, 8, 16];
const COLUMN = cube({ side: '#side', up: '#end', down: '#end' });

/** The game's stairs rise to the east. */
export const PARENTS: ReadonlyMap<string, ModelElement[] | undefined> = new Map(
  Object.entries({
    block: undefined,
    thin_block: undefined,
    cube: cube({
      side: null,
      east: '#east',
      west: '#west',
      up: '#up',
      down: '#down',
      south: '#south',
      north: '#north',
    }),
    cube_all: cube('#all'),
    cube_mirrored_all: cube('#all'),
    cube_column: COLUMN,
    cube_column_horizontal: COLUMN,
    cube_bottom_top: cube(SIDES),
    cube_top: cube({ side: '#side', up: '#top' }),
    orientable: cube({ ...SIDES, north: '#front', down: '#top' }),
    orientable_with_bottom: cube({ ...SIDES, north: '#front' }),
    leaves: cube('*#all'),
    cross: cross('#cross'),
    tinted_cross: cross('*#cross'),
    carpet: [box([0, 0, 0, 16, 1, 16], '#wool')],
    slab: boxes(LOWER_HALF),
    slab_top: boxes([0, 8, 0, 16, 16, 16]),
    stairs: boxes(LOWER_HALF, [8, 8, 0, 16, 16, 16]),
    inner_stairs: boxes(LOWER_HALF, [8, 8, 0, 16, 16, 16], [0, 8, 8, 8, 16, 16]),
    outer_stairs: boxes(LOWER_HALF, [8, 8, 8, 16, 16, 16]),
  }).map(([name, elements]) => [`minecraft:block/${name}`, elements]),
);
