// The blocks that the game draws in code, from sheets under textures/entity: their boxes, and where those lie on the sheets.
import { dyeColor } from '../blocks/minecraft/art/building.ts';
import { pointing, toward, type Piece } from '../blocks/minecraft/forms/kit.ts';
import type { ElementFace, ModelElement } from '../blocks/models/model.ts';
import type { State } from '../blocks/shapes/shapes.ts';
import type { Vec3 } from '../common/check.ts';

/** A sheet's name, and its size in the texels that boxes count in. */
type Sheet = readonly [name: string, width: number, height: number];
/** Where it starts on its sheet, its low corner, and its size. */
type Cuboid = readonly [
  u: number,
  v: number,
  x: number,
  y: number,
  z: number,
  width: number,
  height: number,
  depth: number,
];

/** From the cuboids' space to the block's: scaled, turned about x and then y, and moved to `at`. */
interface Pose {
  at?: Vec3;
  scale?: number;
  x?: number;
  y?: number;
}

/** A sheet holds a box unfolded: its underside and top in one row, and its west, north, east and south below them. */
function unfold(
  [name, across, down]: Sheet,
  cuboids: Cuboid[],
  { at = [0, 0, 0], scale = 1, x = 0, y = 0 }: Pose,
  tintindex = -1,
): ModelElement[] {
  return cuboids.map(([u, v, left, bottom, back, width, height, depth]) => {
    const face = (u0: number, v0: number, u1: number, v1: number): ElementFace => ({
      texture: `minecraft:entity/${name}`,
      uv: [(16 * u0) / across, (16 * v0) / down, (16 * u1) / across, (16 * v1) / down],
      tintindex,
    });
    const side = (from: number, length: number): ElementFace =>
      face(u + from + length, v + depth + height, u + from, v + depth);
    const place = (...point: Vec3): Vec3 => [
      at[0] + scale * point[0],
      at[1] + scale * point[1],
      at[2] + scale * point[2],
    ];
    return {
      from: place(left, bottom, back),
      to: place(left + width, bottom + height, back + depth),
      rotation: { origin: at, x, y },
      faces: {
        down: face(u + depth, v, u + depth + width, v + depth),
        up: face(u + depth + width, v + depth, u + depth + 2 * width, v),
        west: side(0, depth),
        north: side(depth, width),
        east: side(depth + width, depth),
        south: side(2 * depth + width, width),
      },
    };
  });
}

/** Most are made upside down, and face south once they are stood up. */
function upright(at: Vec3, scale: number, { rotation }: State): Pose {
  return { at, scale, x: 180, y: -22.5 * Number(rotation ?? 0) };
}

const fromSouth = ({ facing }: State): { y: number } => ({ y: facing ? toward(facing).y! + 180 : 0 });

type Builder = (
  name: string,
  state: State,
  group: string,
  aspectOf: (sheet: string) => number | undefined,
) => Piece[];

const chest: Builder = (name, state, _, aspectOf) => {
  const [, patina] = /(?:(exposed|weathered|oxidized)_)?copper/.exec(name) ?? [];
  const kind = name.includes('copper')
    ? `copper${patina ? `_${patina}` : ''}`
    : name === 'chest'
      ? 'normal'
      : name.split('_')[0];
  // Before 1.15 the sheets had another layout, and no halves.
  if (!aspectOf('chest/normal_left') && aspectOf('chest/normal_double')) return [];
  const { type = 'single' } = state;
  const [x, width] = type === 'single' ? [1, 14] : [type === 'right' ? 1 : 0, 15];
  const latch: Cuboid = [0, 0, { single: 7, right: 15 }[type] ?? 0, 7, 15, type === 'single' ? 2 : 1, 4, 1];
  const sheet: Sheet = [`chest/${kind}${type === 'single' ? '' : `_${type}`}`, 64, 64];
  // The lid comes down over the box's top row, and would flicker with it.
  const [base, lid] = unfold(
    sheet,
    [
      [0, 19, x, 0, 1, width, 10, 14],
      [0, 0, x, 9, 1, width, 5, 14],
    ],
    {},
  );
  const inner = {
    ...base,
    from: [base.from[0] + (x && 0.02), 0, 1.02],
    to: [base.to[0] - (type === 'right' ? 0 : 0.02), 10, 14.98],
  } as const;
  return [{ elements: [inner, lid, ...unfold(sheet, [latch], {})], ...fromSouth(state) }];
};

const bed: Builder = (_, { facing, part }, dye) => {
  const sheet: Sheet = [`bed/${dye}`, 64, 64];
  const isHead = part === 'head';
  const legs = [0, 13].map((x, i): Cuboid => [
    50,
    12 * i + (isHead ? 6 : 0),
    x,
    -3,
    isHead ? -3 : -16,
    3,
    3,
    3,
  ]);
  const mattress = unfold(sheet, [[0, isHead ? 0 : 22, 0, 0, 0, 16, 16, 6]], { at: [0, 9, 0], x: 90 });
  return [{ elements: [...mattress, ...unfold(sheet, legs, { x: 180 })], ...toward(facing) }];
};

const sign: Builder = (_, state, wood) => {
  const board: Cuboid = [0, 0, -12, -14, -1, 24, 12, 2];
  const cuboids: Cuboid[] = state.facing ? [board] : [board, [0, 14, -1, -2, -1, 2, 14, 2]];
  return [
    {
      elements: unfold(
        [`signs/${wood}`, 64, 32],
        cuboids,
        upright(state.facing ? [8, 3, 1] : [8, 8, 8], 2 / 3, state),
      ),
      ...fromSouth(state),
    },
  ];
};

const hangingSign: Builder = (_, state, wood) => {
  const chains: Cuboid[] =
    state.attached === 'true'
      ? [[14, 6, -6, -6, 0, 12, 6, 0]]
      : [
          [0, 6, -6.5, -6, 0, 3, 6, 0],
          [0, 6, 3.5, -6, 0, 3, 6, 0],
        ];
  const cuboids: Cuboid[] = [
    [0, 12, -7, 0, -1, 14, 10, 2],
    ...chains,
    ...(state.facing ? [[0, 0, -8, -6, -2, 16, 2, 4] as const] : []),
  ];
  const elements = unfold([`signs/hanging/${wood}`, 64, 32], cuboids, upright([8, 10, 8], 1, state));
  // A chain is drawn on one side of its sheet only, and shows from both.
  for (const { faces } of elements.slice(1, 1 + chains.length)) faces!.south = faces!.north;
  return [{ elements, ...fromSouth(state) }];
};

const banner: Builder = (_, state, dye) => {
  const [y, z] = state.facing ? [-20.5, 9.5] : [-44, -1];
  const pose = upright([8, 0, 8], 2 / 3, state);
  const frame: Cuboid[] = [
    [0, 42, -10, y, z, 20, 2, 2],
    ...(state.facing ? [] : [[44, 0, -1, -42, -1, 2, 42, 2] as const]),
  ];
  const flag = unfold(['banner/base', 64, 64], [[0, 0, -10, y, z - 1, 20, 40, 1]], pose, 0);
  return [
    {
      elements: [...unfold(['banner/banner_base', 64, 64], frame, pose), ...flag],
      color: `#${dyeColor(dye)}`,
      ...fromSouth(state),
    },
  ];
};

const HEAD_SHEETS: Record<string, string[]> = {
  skeleton: ['skeleton/skeleton'],
  wither_skeleton: ['skeleton/wither_skeleton'],
  player: ['player/wide/steve', 'steve'],
  dragon: ['enderdragon/dragon'],
};

const head: Builder = (_, { facing, rotation = '0' }, kind, aspectOf) => {
  const names = HEAD_SHEETS[kind] ?? [`${kind}/${kind}`];
  const name = names.find(aspectOf) ?? names[0];
  const pose: Pose = { at: facing ? [8, 4, 12] : [8, 0, 8], x: 180, y: 180 - 22.5 * Number(rotation) };
  const skull: Cuboid[] =
    kind === 'piglin'
      ? [
          [0, 0, -5, -8, -4, 10, 8, 8],
          [31, 1, -2, -4, -5, 4, 4, 1],
        ]
      : [[0, 0, -4, -8, -4, 8, 8, 8]];
  const dragon: Cuboid[] = [
    [112, 30, -8, -16, -10, 16, 16, 16],
    [176, 44, -6, -9, -24, 12, 5, 16],
    [176, 65, -6, -4, -24, 12, 4, 16],
  ];
  const elements =
    kind === 'dragon'
      ? unfold([name, 256, 256], dragon, { ...pose, scale: 0.75 })
      : unfold([name, 64, 64 * (aspectOf(name) ?? 1)], skull, pose);
  return [{ elements, y: facing ? toward(facing).y : 0 }];
};

const shulker: Builder = (_, { facing }, dye) => {
  const sheet: Sheet = [`shulker/shulker${dye ? `_${dye}` : ''}`, 64, 64];
  const lid = unfold(sheet, [[0, 0, -8, -16, -8, 16, 12, 16]], upright([8, 0, 8], 1, {}));
  return [
    {
      elements: [...lid, ...unfold(sheet, [[0, 28, -8, -8, -8, 16, 8, 16]], upright([8, 0, 8], 0.997, {}))],
      ...pointing(facing),
    },
  ];
};

const bell: Builder = () => [
  {
    elements: unfold(
      ['bell/bell_body', 32, 32],
      [
        [0, 0, 5, 6, 5, 6, 7, 6],
        [0, 13, 4, 4, 4, 8, 2, 8],
      ],
      {},
    ),
  },
];
const conduit: Builder = () => [
  { elements: unfold(['conduit/base', 32, 16], [[0, 0, 5, 5, 5, 6, 6, 6]], {}) },
];

const BUILDERS: readonly (readonly [RegExp, Builder])[] = [
  [/chest$/, chest],
  [/^(.+)_bed$/, bed],
  [/^(.+?)_(?:wall_)?hanging_sign$/, hangingSign],
  [/^(.+?)_(?:wall_)?sign$/, sign],
  [/^(.+?)_(?:wall_)?banner$/, banner],
  [/^(?!piston)(.+?)_(?:wall_)?(?:head|skull)$/, head],
  [/^(?:(.+)_)?shulker_box$/, shulker],
  [/^bell$/, bell],
  [/^conduit$/, conduit],
];

/** `aspectOf` gives the height of a sheet over its width, if the packs have it. `null` if one is missing. */
export function piecesOf(
  name: string,
  state: State,
  aspectOf: (sheet: string) => number | undefined,
): Piece[] | null {
  const [pattern, build] = BUILDERS.find(([candidate]) => candidate.test(name)) ?? [];
  const pieces = build?.(name, state, pattern!.exec(name)![1], aspectOf) ?? [];
  const sheets = pieces.flatMap(({ elements }) =>
    elements.map(({ faces }) => faces!.up!.texture!.replace('minecraft:entity/', '')),
  );
  return sheets.length > 0 && sheets.every(aspectOf) ? pieces : null;
}
