// Houses, drawn by lot. Their walls keep within 5 blocks of the origin, with the front wall at z = -5.
import type { Material, Primitive } from '../../config/primitives.ts';
import type { Random } from '../../../random.ts';
import { blocksClip, box, fitting, PRIORITY } from './parts.ts';
import type { Design } from './structures.ts';

/** The walls of one part of a house, in blocks. Both sides are an odd number long, so that a roof has a ridge. */
export interface Wing {
  west: number;
  east: number;
  north: number;
  south: number;
  storeys: number;
}

export const STOREY = 4;
export const FRONT = -5;

const OPENINGS = { window: 'window', floor: 'planks' };
const FRAME: Material = {
  ...OPENINGS,
  block: 'plaster',
  pattern: 'frame',
  size: [4, STOREY],
  accent: 'dark_planks',
  beam: 'pine_log',
};
const BOARDS: Material = { ...FRAME, block: 'planks', beam: 'oak_log' };
const RUBBLE: Material = {
  ...OPENINGS,
  block: 'cobblestone',
  pattern: 'bricks',
  accent: 'mossy_cobblestone',
  beam: 'stone_bricks',
};
const BRICK: Material = { ...OPENINGS, block: 'bricks', beam: 'stone_bricks' };
export const ASHLAR: Material = { ...OPENINGS, block: 'stone_bricks', beam: 'limestone' };
/** The ground storey and those above it. */
const WALLS = [
  [RUBBLE, FRAME],
  [FRAME, FRAME],
  [ASHLAR, FRAME],
  [BRICK, FRAME],
  [BRICK, BRICK],
  [RUBBLE, BOARDS],
];
const ROOFS = ['roof_tiles', 'roof_tiles', 'roof_tiles', 'roof_tiles', 'slate', 'dark_planks'];

export function shingles(block: string): Material {
  return { block, pattern: 'shingles', stairs: `${block}_stairs` };
}

/** Rooms that join those of the other wings on each storey, over a footing that reaches into any slope. */
export function rooms({ west, east, north, south, storeys }: Wing, [lower, upper]: Material[]): Primitive[] {
  const parts = [box([west, -6, north], [east, -2, south], 'cobblestone')];
  for (let storey = 0; storey < storeys; storey++) {
    const y = STOREY * storey - 1;
    const hollow = { wall: 1, inside: 'air', cell: `storey ${storey}`, priority: PRIORITY.room };
    parts.push(box([west, y, north], [east, y + STOREY, south], storey === 0 ? lower : upper, hollow));
  }
  return parts;
}

/** A roof of 45° with eaves of one block. `ridge` is the axis that it runs along. */
function roof(wing: Wing, ridge: 'x' | 'z', isHipped: boolean, tiles: string, gable: string): Primitive[] {
  const { west, east, north, south } = wing;
  const y = STOREY * wing.storeys - 1;
  const [width, depth] = [east - west + 1, south - north + 1];
  const [x, z] = [(west + east) / 2, (north + south) / 2];
  const prism = (eave: number, beyond: number): Omit<Primitive, 'material'> => {
    const run = (ridge === 'x' ? depth : width) / 2 + eave;
    return {
      center: [x, y + 0.5, z],
      size: ridge === 'x' ? [width + 2 * beyond, 2 * run, 2 * run] : [2 * run, 2 * run, depth + 2 * beyond],
      corner: [isHipped || ridge === 'z' ? run : 0, run, isHipped || ridge === 'x' ? run : 0],
      plan: 'square',
      profile: 'straight',
    };
  };
  // A gabled roof is a longer shell with its ends clipped off.
  const clip = blocksClip([west - 1, y, north - 1], [east + 1, y + 16, south + 1]);
  const shell = {
    ...prism(1, isHipped ? 1 : 8),
    wall: 1,
    clip,
    material: shingles(tiles),
    priority: PRIORITY.roof,
  };
  if (isHipped) return [shell];
  const ends =
    ridge === 'x'
      ? [
          [west, z],
          [east, z],
        ]
      : [
          [x, north],
          [x, south],
        ];
  const attic = {
    ...prism(0, 0),
    clip: blocksClip([west, y + 1, north], [east, y + 16, south]),
    material: gable,
  };
  const windows = ends.map(([wx, wz]) => box([wx, y + 1, wz], [wx, y + 1, wz], 'window', { detail: true }));
  return [attic, ...windows, shell];
}

/** Flights run east along the back wall and the front wall by turns, each under an opening in the floor above. */
export function staircase({ east, north, south, storeys }: Wing): Primitive[] {
  const parts: Primitive[] = [];
  for (let storey = 0; storey < storeys - 1; storey++) {
    const [y, z] = [STOREY * storey, storey % 2 === 0 ? south - 1 : north + 1];
    parts.push(fitting('air', [east - 4, y + 3, z], [east - 2, y + 3, z]));
    for (let step = 0; step < STOREY; step++)
      parts.push(fitting('planks_stairs[facing=east]', [east - 4 + step, y + step, z]));
  }
  return parts;
}

/** An opening two blocks high in the front wall, with a doorstep and a porch roof. */
export function doorway(x: number, tiles: string): Primitive[] {
  return [
    fitting('stone_bricks', [x, -3, FRONT - 1], [x, -1, FRONT]),
    fitting('air', [x, 0, FRONT - 1], [x, 1, FRONT]),
    fitting(`${tiles}_stairs[facing=south]`, [x - 1, 2, FRONT - 1], [x + 1, 2, FRONT - 1]),
  ];
}

function furniture({ west, east, north, storeys }: Wing, ridgeY: number, dye: string): Primitive[] {
  const z = north + 3;
  const parts = [
    box([west, 0, z], [west, ridgeY, z], 'bricks', { priority: PRIORITY.fitting }),
    fitting('bricks', [west + 1, 1, z], [west + 1, 2, z]),
    fitting('torch', [west + 1, 0, z]),
    fitting(`carpet_${dye}`, [west + 2, 0, z - 1], [east - 3, 0, z + 1]),
  ];
  for (let y = 0; y < STOREY * storeys; y += STOREY) {
    parts.push(fitting('dark_planks', [east - 1, y, z]), fitting('lantern', [east - 1, y + 1, z]));
    parts.push(
      y === 0
        ? fitting('planks_stairs[facing=west]', [east - 2, y, z])
        : fitting(`wool_${dye}`, [east - 3, y, z], [east - 2, y, z]),
    );
  }
  return parts;
}

export function drawHouse(random: Random, storeys: number): Design {
  const [half, depth] = random.pick([
    [3, 7],
    [3, 9],
    [4, 7],
    [4, 9],
    [4, 11],
    [5, 7],
    [5, 7],
    [5, 9],
  ]);
  const main: Wing = { west: -half, east: half, north: FRONT, south: FRONT + depth - 1, storeys };
  const [walls, tiles] = [random.pick(WALLS), random.pick(ROOFS)];
  const gable = walls[1].block;
  const ridge = 2 * half + 1 > depth ? 'x' : 'z';
  const primitives = [...rooms(main, walls), ...roof(main, ridge, random.chance(0.22), tiles, gable)];
  if (depth === 7 && half > 3) {
    const wing: Wing = {
      west: -half,
      east: random.pick([4, 6]) - half,
      north: main.south - 1,
      south: 5,
      storeys: random.pick([1, storeys]),
    };
    primitives.push(...rooms(wing, walls), ...roof({ ...wing, north: FRONT + 4 }, 'z', false, tiles, gable));
  }
  const door = 2 - half;
  const ridgeY = STOREY * storeys + (Math.min(2 * half + 1, depth) >> 1);
  primitives.push(
    ...staircase(main),
    ...doorway(door, tiles),
    ...furniture(main, ridgeY, random.pick(['red', 'blue', 'green', 'yellow'])),
  );
  if (random.chance(0.6)) {
    primitives.push(fitting('grass', [door + 2, -2, FRONT - 1], [half - 1, -1, FRONT - 1]));
    const hedge = random.pick(['oak_leaves', 'flower_red', 'flower_yellow', 'flower_blue']);
    primitives.push(fitting(hedge, [door + 2, 0, FRONT - 1], [half - 1, 0, FRONT - 1]));
  }
  return { primitives, far: tiles };
}
