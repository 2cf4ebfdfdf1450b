// Furniture, signs and lights.
import type { ModelElement } from '../../models/model.ts';
import type { State } from '../../shapes/shapes.ts';
import { dyeColor } from '../art/building.ts';
import { texturesOf } from './cubes.ts';
import { bounded, box, cross, passable, pointing, post, solid, tilted, toward, WHOLE } from './kit.ts';
import type { Form, FormRules } from './kit.ts';
import { cluster } from './plants.ts';

/** What has a `rotation` counts it in sixteenths of a turn, clockwise from `offset` degrees. */
function spun(elements: ModelElement[], rotation: string, offset = 180): ModelElement[] {
  return elements.map((element) => tilted(element, 'y', offset - 22.5 * Number(rotation)));
}

/** Parts that reach beyond the block show the whole of their texture. */
const STRETCHED = { side: { uv: [0, 0, 16, 16] } } as const;

function sign(name: string, { facing, rotation }: State, wood: string): Form {
  const planks = `${wood}_planks`;
  const board = (left: number, bottom: number, top: number, z: number, texture = planks): ModelElement[] => [
    box([left, bottom, z, 16 - left, top, z + 1.4], texture, {
      side: { uv: [left, 0, 16 - left, top - bottom] },
    }),
    box(
      [left + 1, top - 7, z - 0.1, 15 - left, top - 2, z - 0.1],
      { side: null, north: 'own_sign' },
      { side: { uv: [0, 0, 16, 5] } },
    ),
  ];
  if (!name.includes('hanging'))
    return facing
      ? passable(board(0, 4.3, 12.3, 14.3), toward(facing))
      : passable(spun([post(1.3, 0, 9.3, planks), ...board(0, 9.3, 17.3, 7.3)], rotation));
  const hung = [
    ...board(1, 0, 10, 7.3),
    ...[3, 12].map((x) => box([x, 10, 7.5, x + 1, facing ? 14 : 16, 8.5], 'own_iron')),
  ];
  return facing
    ? bounded([...hung, box([0, 14, 6, 16, 16, 10], planks)], [[0, 14, 6, 16, 16, 10]], toward(facing))
    : passable(spun(hung, rotation));
}

function banner(_: string, { facing, rotation }: State, dye: string): Form {
  const [top, z] = facing ? [13.7, 14.3] : [29.3, 7.3];
  const flag = box([1.3, top - 26.7, z - 0.7, 14.7, top, z], `${dye}_wool`, STRETCHED);
  const bar = box([1.3, top - 1.3, z, 14.7, top, z + 1.3], 'oak_planks', STRETCHED);
  return facing
    ? passable([flag, bar], toward(facing))
    : passable(spun([flag, bar, post(1.3, 0, 28, 'oak_planks', STRETCHED)], rotation));
}

function bed(_: string, { facing, part }: State, dye: string): Form {
  const isHead = part === 'head';
  const legs = [0, 13].map((x) => box([x, 0, isHead ? 0 : 13, x + 3, 3, isHead ? 3 : 16], 'oak_planks'));
  const bedding = [
    box([0, 5, isHead ? 8 : 0, 16, 9, 16], `${dye}_wool`),
    ...(isHead ? [box([0, 5, 0, 16, 9, 8], 'own_cloth')] : []),
  ];
  return solid([box([0, 3, 0, 16, 5, 16], 'oak_planks'), ...bedding, ...legs], toward(facing));
}

function chest(name: string, { facing, type }: State): Form {
  const copper = /^(?:waxed_)?(\w*copper)_chest$/.exec(name)?.[1];
  const plain = name === 'ender_chest' ? 'obsidian' : copper && texturesOf(copper).side;
  const [left, right] = [type === 'right' ? 0 : 1, type === 'left' ? 16 : 15];
  const latch = type === 'left' ? 16 : type === 'right' ? 0 : 8;
  const body = [left, 0, 1, right, 14, 15] as const;
  // The halves of a large chest leave out the frame where they meet.
  const half = { uv: [type === 'left' ? 3 : 1, 2, type === 'right' ? 13 : 15, 16] } as const;
  const mirrored = { uv: [half.uv[2], 2, half.uv[0], 16] } as const;
  const lid = { uv: [16 - half.uv[2], 1, 16 - half.uv[0], 15] } as const;
  const faces = box(body, plain ?? { side: 'own_chest', up: 'own_chest_top', down: 'own_chest_top' }, {
    north: half,
    south: mirrored,
    up: lid,
  });
  return bounded(
    [faces, box([Math.max(latch - 1, 0), 7, 0, Math.min(latch + 1, 16), 11, 1], 'iron_block')],
    [body],
    toward(facing),
  );
}

function head(_: string, { facing, rotation }: State, kind: string): Form {
  const textures = { side: `own_${kind}`, north: `own_${kind}_face` };
  if (facing)
    return solid([box([4, 4, 8, 12, 12, 16], textures, { north: { uv: [4, 8, 12, 16] } })], toward(facing));
  return bounded(spun([post(8, 0, 8, textures)], rotation, 0), [[4, 0, 4, 12, 8, 12]]);
}

function lantern(name: string, { hanging }: State): Form {
  const texture = name.replace('waxed_', '');
  const y = Number(hanging === 'true');
  const [lid, capLid] = [{ uv: [0, 9, 6, 15] }, { uv: [1, 10, 5, 14] }] as const;
  const body = post(6, y, y + 7, texture, { side: { uv: [0, 2, 6, 9] }, up: lid, down: lid });
  const cap = post(4, y + 7, y + 9, texture, { side: { uv: [1, 0, 5, 2] }, up: capLid, down: capLid });
  return solid([
    body,
    cap,
    ...(y ? cross(texture, 10, 16, 3, [11, 6, 14, 12]) : cross(texture, 9, 11, 3, [11, 1, 14, 3])),
  ]);
}

function candleAt(x: number, y: number, z: number, height: number, isLit: boolean): ModelElement[] {
  const wick = box(
    [x - 0.4, y + height, z - 0.4, x + 0.4, y + height + (isLit ? 2 : 1), z + 0.4],
    isLit ? 'own_flame' : 'own_iron',
  );
  return [box([x - 1, y, z - 1, x + 1, y + height, z + 1], '*own_wax'), wick];
}

function cake(bites = 0): ModelElement {
  return box([1 + 2 * bites, 0, 1, 15, 8, 15], {
    side: 'cake_side',
    up: 'cake_top',
    ...(bites > 0 && { west: 'cake_inner' }),
  });
}

function candles(name: string, { candles: count, lit }: State, dye: string): Form {
  const isLit = lit === 'true';
  const elements = name.endsWith('cake')
    ? [cake(), ...candleAt(8, 8, 8, 6, isLit)]
    : cluster(count, (x, z, i) => candleAt(x, 0, z, [6, 5, 3, 4][i], isLit));
  return { pieces: [{ elements, color: `#${dye ? dyeColor(dye) : 'f4dca8'}` }] };
}

function campfire(name: string, { facing, lit }: State): Form {
  const logs = [1, 11].flatMap((at) => [
    box([at, 0, 0, at + 4, 4, 16], 'oak_log'),
    box([0, 3, at, 16, 7, at + 4], 'oak_log'),
  ]);
  return bounded(
    [
      ...logs,
      box([5, 0, 0, 11, 1, 16], 'coal_block'),
      ...(lit === 'true' ? cross(`${name}_fire`, 1, 17) : []),
    ],
    [[0, 0, 0, 16, 7, 16]],
    toward(facing),
  );
}

function shelf(_: string, { facing }: State, wood: string): Form {
  const planks = `${wood}_planks`;
  return solid(
    [
      box([0, 0, 13, 16, 16, 16], planks),
      box([0, 0, 11, 16, 4, 13], planks),
      box([0, 12, 11, 16, 16, 13], planks),
    ],
    toward(facing),
  );
}

function statue(_: string, { facing }: State, copper: string): Form {
  const { side } = texturesOf(copper);
  const parts = [
    [4, 0, 6, 12, 5, 10],
    [4, 5, 5, 12, 11, 11],
    [1, 2, 6, 4, 11, 10],
    [12, 2, 6, 15, 11, 10],
    [4, 11, 3, 12, 16, 13],
    [7, 10, 1, 9, 13, 3],
  ] as const;
  return bounded(
    [
      ...parts.map((corners) => box(corners, side)),
      post(2, 16, 20, side, STRETCHED),
      post(4, 20, 24, side, STRETCHED),
    ],
    [[3, 0, 3, 13, 14, 13]],
    toward(facing),
  );
}

export const FURNITURE: FormRules = [
  [/^(.+?)_(wall_)?(hanging_)?sign$/, sign],
  [/^(.+?)_(wall_)?banner$/, banner],
  [/^(.+)_bed$/, bed],
  [/chest$/, chest],
  [/^(.+?)_(wall_)?(head|skull)$/, head],
  [/^(soul_|\w*copper_)?lantern$/, lantern],
  [/^(?:(.+)_)?candle(_cake)?$/, candles],
  [/^cake$/, (_, { bites }) => solid([cake(Number(bites))])],
  [/campfire$/, campfire],
  [
    /^(soul_)?fire$/,
    (name) =>
      passable([
        ...cross(`${name}_0`),
        { ...post(14, 0, 16, { side: `${name}_0`, up: null, down: null }), shade: false },
      ]),
  ],
  [/^(.+)_shelf$/, shelf],
  [/^(?:waxed_)?(\w*copper)_golem_statue$/, statue],
  [
    /^end_rod$/,
    (_, { facing }) =>
      solid([post(4, 0, 1, 'purpur_block'), post(2, 1, 16, 'own_end_rod')], pointing(facing)),
  ],
  [
    /^decorated_pot$/,
    () =>
      bounded(
        [
          post(14, 0, 16, 'own_pot'),
          post(6, 16, 17, 'own_clay', STRETCHED),
          post(8, 17, 20, 'own_clay', STRETCHED),
        ],
        [[1, 0, 1, 15, 16, 15]],
      ),
  ],
  [/^beacon$/, (name) => solid([box(WHOLE, 'glass'), post(12, 0.1, 3, 'obsidian'), post(10, 3, 14, name)])],
  [/^conduit$/, () => solid([box([5, 5, 5, 11, 11, 11], 'own_conduit')])],
  [/^heavy_core$/, () => solid([post(8, 0, 8, 'netherite_block')])],
  [
    /^dragon_egg$/,
    (name) =>
      solid([
        post(10, 0, 2, name),
        post(14, 2, 8, name),
        post(12, 8, 11, name),
        post(8, 11, 14, name),
        post(4, 14, 16, name),
      ]),
  ],
  [/^sniffer_egg$/, () => solid([box([1, 0, 2, 15, 16, 14], 'own_sniffer_egg')])],
  [/^dried_ghast$/, (_, { facing }) => solid([post(10, 0, 10, 'own_ghast')], toward(facing))],
];
