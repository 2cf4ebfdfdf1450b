// Anvils, cauldrons and other places of work.
import type { ModelElement } from '../../models/model.ts';
import { COMPASS, type State } from '../../shapes/shapes.ts';
import { texturesOf } from './cubes.ts';
import { bounded, box, mounted, post, solid, tilted, toward } from './kit.ts';
import type { Form, FormRules, Piece } from './kit.ts';

/** Four walls and a floor, from that height up. */
function tub(texture: string, floor: number, bottom: number, more: ModelElement[] = []): Piece[] {
  const walls = COMPASS.map((side) => ({
    elements: [box([0, bottom, 0, 14, 16, 2], texture), ...more],
    ...toward(side),
    uvlock: true,
  }));
  return [...walls, { elements: [post(12, bottom, floor, texture)] }];
}

function cauldron(_: string, { level = '3' }: State, content: string): Form {
  const texture = { water: '*water_still', lava: 'lava_still', powder_snow: 'powder_snow' }[content];
  const surface = texture
    ? [box([2, 6 + 3 * Number(level), 2, 14, 6 + 3 * Number(level), 14], { side: null, up: texture })]
    : [];
  return { pieces: [...tub('own_iron', 4, 3, [box([0, 0, 0, 4, 3, 4], 'own_iron')]), { elements: surface }] };
}

function composter(_: string, { level }: State): Form {
  const height = Math.min(1 + 2 * Number(level), 15);
  const filling =
    level === '0' ? [] : [box([2, height, 2, 14, height, 14], { side: null, up: 'composter_compost' })];
  return { pieces: [...tub('composter_side', 2, 0), { elements: filling }] };
}

function anvil(_: string, { facing }: State): Form {
  const parts = [
    [2, 0, 2, 14, 4, 14],
    [4, 4, 3, 12, 5, 13],
    [6, 5, 4, 10, 10, 12],
    [3, 10, 0, 13, 16, 16],
  ] as const;
  return solid(
    parts.map((corners) => box(corners, 'own_iron')),
    toward(facing),
  );
}

function grindstone(_: string, state: State): Form {
  const legs = [2, 12].flatMap((x) => [
    box([x, 0, 6, x + 2, 7, 10], 'dark_oak_log'),
    box([x, 7, 5, x + 2, 13, 11], 'dark_oak_planks'),
  ]);
  return solid([box([4, 4, 2, 12, 16, 14], 'smooth_stone'), ...legs], mounted(state));
}

function lectern(_: string, { facing, has_book: hasBook }: State): Form {
  const desk = [
    box([0, 12, 3, 16, 15, 16], 'oak_planks'),
    ...(hasBook === 'true' ? [box([3, 15, 5, 13, 16, 13], 'own_paper')] : []),
  ];
  const stand = [post(16, 0, 2, 'oak_planks'), post(8, 2, 14, 'bookshelf')];
  return {
    ...solid([...stand, ...desk.map((part) => tilted(part, 'x', -22.5))], toward(facing)),
    solids: [{ elements: stand }],
  };
}

const BELL_BODY: ModelElement[] = [post(6, 6, 13, 'own_gold'), post(8, 4, 6, 'own_gold')];

function bell(_: string, { attachment, facing }: State): Form {
  const frames: Record<string, ModelElement[]> = {
    floor: [
      box([2, 13, 7, 14, 15, 9], 'dark_oak_planks'),
      ...[0, 14].map((x) => box([x, 0, 6, x + 2, 16, 10], 'stone')),
    ],
    ceiling: [post(2, 13, 16, 'dark_oak_planks')],
  };
  const frame = frames[attachment] ?? [
    box([7, 13, 0, 9, 15, attachment === 'single_wall' ? 13 : 16], 'dark_oak_planks'),
  ];
  return solid([...frame, ...BELL_BODY], toward(facing));
}

function brewingStand(_: string, state: State): Form {
  const feet = [
    [12, 8],
    [4.5, 4],
    [4.5, 12],
  ].flatMap(([x, z], i) => [
    box([x - 3, 0, z - 3, x + 3, 2, z + 3], 'cobblestone'),
    ...(state[`has_bottle_${i}`] === 'true'
      ? [box([x - 1.5, 2, z - 1.5, x + 1.5, 7, z + 1.5], 'amethyst_block')]
      : []),
  ]);
  return solid([post(2, 0, 14, 'own_gold'), box([3, 11, 7.5, 13, 12, 8.5], 'own_iron'), ...feet]);
}

export const WORKSTATIONS: FormRules = [
  [/^(?:(.+)_)?cauldron$/, cauldron],
  [/^composter$/, composter],
  [/anvil$/, anvil],
  [/^grindstone$/, grindstone],
  [/^lectern$/, lectern],
  [/^bell$/, bell],
  [/^brewing_stand$/, brewingStand],
  [
    /^stonecutter$/,
    (name, { facing }) =>
      solid(
        [
          post(16, 0, 9, texturesOf(name)),
          box([1, 9, 8, 15, 16, 8], 'stonecutter_saw', { side: { uv: [1, 9, 15, 16] } }),
        ],
        toward(facing),
      ),
  ],
  [
    /^enchanting_table$/,
    (name) =>
      bounded(
        [
          post(16, 0, 12, { ...texturesOf(name), down: 'obsidian' }),
          box([4, 13, 5, 12, 14, 11], 'own_paper'),
        ],
        [[0, 0, 0, 16, 12, 16]],
      ),
  ],
  [
    /^end_portal_frame$/,
    (name, { eye }) =>
      solid([
        post(16, 0, 13, { ...texturesOf(name), down: 'end_stone' }),
        ...(eye === 'true' ? [post(8, 13, 16, 'own_eye')] : []),
      ]),
  ],
];
