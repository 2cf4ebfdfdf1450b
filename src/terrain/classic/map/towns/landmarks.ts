// What stands in a town besides its houses.
import type { Primitive } from '../../config/primitives.ts';
import type { Random } from '../../../random.ts';
import { ASHLAR, doorway, FRONT, rooms, STOREY, staircase, type Wing } from './houses.ts';
import { blocksClip, box, fitting, PRIORITY } from './parts.ts';
import type { Design } from './structures.ts';

export const LAMP: Design = {
  primitives: [
    fitting('stone_bricks', [0, -2, 0], [0, -1, 0]),
    fitting('planks_fence', [0, 0, 0], [0, 2, 0]),
    fitting('lantern', [0, 3, 0]),
    fitting('planks_slab', [0, 4, 0]),
  ],
};

export const FOUNTAIN: Design = {
  primitives: [
    box([-3, -3, -3], [3, 0, 3], 'stone_bricks', { corner: [3.5, 0, 3.5] }),
    box([-2, 0, -2], [2, 0, 2], 'water', { corner: [2.5, 0, 2.5], detail: true }),
    fitting('limestone', [0, 0, 0], [0, 2, 0]),
    fitting('lantern', [0, 3, 0]),
  ],
};

/** A market stall under a striped awning. */
export function drawStall(random: Random): Design {
  const dyes = [random.pick(['red', 'blue', 'green', 'orange']), 'white'];
  const primitives = [
    ...[-2, 2].flatMap((x) => [-1, 1].map((z) => fitting('planks_fence', [x, 0, z], [x, 2, z]))),
    fitting('dark_planks', [-1, 0, -1], [1, 0, -1]),
    ...[-2, -1, 0, 1, 2].map((x) => fitting(`wool_${dyes[x & 1]}`, [x, 3, -1], [x, 3, 1])),
  ];
  return { primitives };
}

/** Its origin is on the waterline. */
export const BOAT: Design = {
  primitives: [
    {
      center: [0, 1, 0],
      size: [5, 6, 15],
      corner: [2.5, 3, 6],
      profile: 'soft',
      clip: blocksClip([-2, -2, -7], [2, 0, 7]),
      material: { block: 'dark_planks', pattern: 'boards', accent: 'planks' },
    },
    fitting('air', [-1, 0, -3], [1, 0, 4]),
    fitting('pine_log', [0, 0, -2], [0, 11, -2]),
    {
      center: [0, 3.5, -1],
      size: [1, 17, 14],
      corner: [0, 8.5, 7],
      profile: 'straight',
      clip: blocksClip([0, 3, -1], [0, 11, 6]),
      material: 'wool_white',
    },
  ],
};

/** A tower that can be climbed, with an open belfry under a spire or a dome. */
export function drawTower(random: Random): Design {
  const shaft: Wing = { west: -3, east: 3, north: FRONT, south: FRONT + 6, storeys: random.pick([4, 5]) };
  const [y, z] = [STOREY * shaft.storeys, FRONT + 3];
  const isDomed = random.chance(0.3);
  const rise = isDomed ? 6 : 14;
  const primitives: Primitive[] = [
    ...rooms(shaft, [ASHLAR, ASHLAR]),
    box([-3, y, FRONT], [3, y + 4, FRONT + 6], 'limestone'),
    box([-1, y - 2, FRONT], [1, y + 3, FRONT + 6], 'air', {
      corner: [1.5, 1.5, 0],
      clip: blocksClip([-3, y, FRONT], [3, y + 4, FRONT + 6]),
      detail: true,
    }),
    box([-3, y - 2, z - 1], [3, y + 3, z + 1], 'air', {
      corner: [0, 1.5, 1.5],
      clip: blocksClip([-3, y, FRONT], [3, y + 4, FRONT + 6]),
      detail: true,
    }),
    fitting('lantern', [0, y + 2, z], [0, y + 3, z]),
    {
      center: [0, y + 5, z],
      size: [9, 2 * rise, 9],
      corner: [4.5, rise, 4.5],
      plan: isDomed ? 'round' : 'soft',
      profile: isDomed ? 'round' : 'straight',
      clip: blocksClip([-4, y + 5, z - 4], [4, y + 5 + rise, z + 4]),
      material: isDomed ? 'roof_tiles' : 'slate',
      priority: PRIORITY.roof,
    },
    ...staircase(shaft),
    ...doorway(-1, 'roof_tiles'),
  ];
  for (let floor = 0; floor < y; floor += STOREY) primitives.push(fitting('lantern', [-2, floor + 2, z]));
  return { primitives, far: 'stone_bricks' };
}

/** A shade tree for a lot with no house. */
export function drawGarden(random: Random): Design {
  const kind = random.pick(['oak', 'oak', 'birch']);
  const height = random.pick([5, 6, 7]);
  const clumps = Array.from({ length: 5 }, (_, i): Primitive => {
    const size = random.between(4.5, 6);
    const spread = i === 0 ? 0 : 2.2;
    return {
      center: [
        random.between(-spread, spread),
        height + (i === 0 ? 1.5 : random.between(-1, 0.5)),
        random.between(-spread, spread),
      ],
      size: [size, 0.8 * size, size],
      corner: [size, size, size],
      material: `${kind}_leaves`,
    };
  });
  return { primitives: [...clumps, box([0, -3, 0], [0, height, 0], `${kind}_log`)], far: `${kind}_leaves` };
}
