// Stairs, slabs, walls, doors and the like.
import type { ModelElement } from '../../models/model.ts';
import type { State } from '../../shapes/shapes.ts';
import { texturesOf } from './cubes.ts';
import { ALONG, arms, bounded, box, cross, mounted, passable, post, solid, toward, WHOLE } from './kit.ts';
import type { Box, Faces, Form, FormRules, Piece } from './kit.ts';

/** Nothing jumps over a fence. */
const FENCE_HEIGHT = 24;
const NOTHING: Faces = { side: null };

function stairs(_: string, { facing, half, shape }: State, material: string): Form {
  const textures = texturesOf(material);
  const [base, step] = half === 'top' ? [8, 0] : [0, 8];
  const [left, right] = shape.endsWith('left') ? [0, 8] : [8, 16];
  const steps: Box[] = [
    shape.startsWith('outer') ? [left, step, 0, right, step + 8, 8] : [0, step, 0, 16, step + 8, 8],
  ];
  if (shape.startsWith('inner')) steps.push([left, step, 8, right, step + 8, 16]);
  const onBase = { ...textures, [half === 'top' ? 'up' : 'down']: null };
  const elements = [
    box([0, base, 0, 16, base + 8, 16], textures),
    ...steps.map((corners) => box(corners, onBase)),
  ];
  return solid(elements, { ...toward(facing), uvlock: true });
}

function slab(name: string, { type }: State, material: string): Form {
  const textures = {
    ...texturesOf(material),
    ...(name === 'smooth_stone_slab' && { side: 'smooth_stone_slab_side' }),
  };
  return solid([box([0, type === 'top' ? 8 : 0, 0, 16, type === 'bottom' ? 8 : 16, 16], textures)]);
}

/** A post with arms, and the same in thicker boxes that are too high to jump. */
function barrier(
  state: State,
  middle: ModelElement[],
  arm: (value: string) => ModelElement[],
  widths: [number, number],
): Form {
  const side = 8 - widths[1] / 2;
  const solids: Piece[] = [
    { elements: [post(widths[0], 0, FENCE_HEIGHT, NOTHING)] },
    ...arms(state, () => [box([side, 0, 0, 16 - side, FENCE_HEIGHT, 8], NOTHING)]),
  ];
  return { pieces: [{ elements: middle }, ...arms(state, arm)], solids };
}

function wall(_: string, state: State, material: string): Form {
  const { side } = texturesOf(material);
  const middle = state.up === 'true' ? [post(8, 0, 16, side)] : [];
  const arm = (height: string): ModelElement[] => [box([5, 0, 0, 11, height === 'tall' ? 16 : 14, 8], side)];
  const form = barrier(state, middle, arm, [middle.length > 0 ? 8 : 6, 6]);
  return middle.length + form.pieces.length > 1 ? form : { ...form, solids: [] };
}

function fence(_: string, state: State, material: string): Form {
  const { side } = texturesOf(material);
  const rails = [6, 12].map((y) => box([7, y, 0, 9, y + 3, 6], { side, south: null }));
  return barrier(state, [post(4, 0, 16, side)], () => rails, [4, 4]);
}

function gate(_: string, { facing, open, in_wall: isInWall }: State, material: string): Form {
  const drop = isInWall === 'true' ? 3 : 0;
  const parts: Box[] = [0, 14].map((x) => [x, 5, 7, x + 2, 16, 9]);
  for (const y of [6, 12])
    for (const x of open === 'true' ? [0, 14] : [2, 10])
      parts.push(open === 'true' ? [x, y, 3, x + 2, y + 3, 7] : [x, y, 7, x + 4, y + 3, 9]);
  parts.push(
    ...(open === 'true' ? [0, 14].map((x): Box => [x, 6, 1, x + 2, 15, 3]) : [[6, 6, 7, 10, 15, 9] as const]),
  );
  const elements = parts.map(([x0, y0, z0, x1, y1, z1]) =>
    box([x0, y0 - drop, z0, x1, y1 - drop, z1], texturesOf(material).side),
  );
  return bounded(elements, open === 'true' ? [] : [[0, 0, 6, 16, FENCE_HEIGHT, 10]], toward(facing));
}

function pane(name: string, state: State): Form {
  const texture = name.replace(/^waxed_|_pane$/g, '');
  // Its cut edges show the frame at the border of the texture.
  const rim = { uv: [0, 0, 1, 16] } as const;
  const thickness = name.endsWith('pane') ? 1 : 0;
  const arm = box(
    [8 - thickness, 0, 0, 8 + thickness, 16, 8 - thickness],
    { side: texture, south: null },
    { up: rim, down: rim, north: rim },
  );
  const middle = post(2, 0, 16, texture, { up: rim, down: rim });
  for (const side of ['north', 'east', 'south', 'west'] as const)
    if (state[side] === 'true' && thickness) delete middle.faces![side];
  return {
    pieces: [
      { elements: [middle] },
      ...arms(state, () => [arm]).map((piece) => ({ ...piece, uvlock: false })),
    ],
    solids: [{ elements: [middle] }, ...arms(state, () => [box([7, 0, 0, 9, 16, 8], NOTHING)])],
  };
}

function door(name: string, { facing, half, hinge, open }: State): Form {
  const texture = `${name.replace('waxed_', '')}_${half === 'upper' ? 'top' : 'bottom'}`;
  const [left, right] = (hinge === 'right') === (open === 'true') ? [0, 16] : [16, 0];
  const edge = { uv: [0, 0, 3, 16] } as const;
  const end = { ...edge, rotation: 90 };
  const leaf = box([0, 0, 13, 16, 16, 16], texture, {
    south: { uv: [left, 0, right, 16] },
    north: { uv: [right, 0, left, 16] },
    side: edge,
    up: end,
    down: end,
  });
  return solid([leaf], { y: toward(facing).y! + (open === 'true' ? (hinge === 'right' ? 270 : 90) : 0) });
}

function trapdoor(name: string, { facing, half, open }: State): Form {
  const texture = name.replace('waxed_', '');
  if (open === 'true') return solid([box([0, 0, 13, 16, 16, 16], texture)], toward(facing));
  return solid(
    [box(half === 'top' ? [0, 13, 0, 16, 16, 16] : [0, 0, 0, 16, 3, 16], texture)],
    toward(facing),
  );
}

const PLATE_METALS: Record<string, string> = { light_weighted: 'gold', heavy_weighted: 'iron' };
const isPressed = ({ powered, power = '0' }: State): boolean => powered === 'true' || power !== '0';

function snow(_: string, { layers }: State): Form {
  const height = 2 * Number(layers);
  return bounded([box([0, 0, 0, 16, height, 16], 'snow')], height > 2 ? [[0, 0, 0, 16, height - 2, 16]] : []);
}

const CARPET: Box = [0, 0, 0, 16, 1, 16];

function climbingMoss(name: string, state: State): Form {
  const sides = arms(state, (height) => [box([0, 0, 0.2, 16, height === 'tall' ? 16 : 10, 0.2], name)]);
  const floor = { elements: state.bottom === 'true' || sides.length === 0 ? [box(CARPET, name)] : [] };
  return { pieces: [floor, ...sides], solids: state.bottom === 'true' ? [floor] : [] };
}

function chain(name: string, { axis }: State): Form {
  const texture = name.replace('waxed_', '');
  const links = [0, 1].map((i) => cross(texture, 0, 16, 3, [3 * i, 0, 3 * i + 3, 16])[i]);
  return bounded(links, [[6.5, 0, 6.5, 9.5, 16, 9.5]], ALONG[axis]);
}

function scaffolding(): Form {
  const legs = [0, 14].flatMap((x) =>
    [0, 14].map((z) => box([x, 0, z, x + 2, 14, z + 2], 'stripped_bamboo_block')),
  );
  return bounded(
    [box([0, 14, 0, 16, 16, 16], { side: 'stripped_bamboo_block', up: 'scaffolding_top' }), ...legs],
    [[0, 14, 0, 16, 16, 16]],
  );
}

export const BUILDING: FormRules = [
  [/^(.+)_stairs$/, stairs],
  [/^(.+)_slab$/, slab],
  [/^(.+)_wall$/, wall],
  [/^(.+)_fence$/, fence],
  [/^(.+)_fence_gate$/, gate],
  [/_(pane|bars)$/, pane],
  [/_door$/, door],
  [/_trapdoor$/, trapdoor],
  [
    /^(.+)_button$/,
    (_, state, material) =>
      passable([box([5, 0, 6, 11, isPressed(state) ? 1 : 2, 10], texturesOf(material).side)], mounted(state)),
  ],
  [
    /^(.+)_pressure_plate$/,
    (_, state, material) =>
      passable([post(14, 0, isPressed(state) ? 0.5 : 1, texturesOf(PLATE_METALS[material] ?? material).up!)]),
  ],
  [/^pale_moss_carpet$/, climbingMoss],
  [/^(.+)_carpet$/, (_, __, kind) => solid([box(CARPET, kind === 'moss' ? 'moss_block' : `${kind}_wool`)])],
  [/^snow$/, snow],
  [/^dirt_path$/, (name) => solid([box([0, 0, 0, 16, 15, 16], { ...texturesOf(name), down: 'dirt' })])],
  [
    /^farmland$/,
    (name, { moisture }) =>
      solid([box([0, 0, 0, 16, 15, 16], { side: 'dirt', up: moisture === '7' ? 'farmland_moist' : name })]),
  ],
  [/_chain$/, chain],
  [
    /^ladder$/,
    (name, { facing }) =>
      bounded([box([0, 0, 15.2, 16, 16, 15.2], name)], [[0, 0, 13, 16, 16, 16]], toward(facing)),
  ],
  [/^scaffolding$/, scaffolding],
  [
    /^nether_portal$/,
    (name, { axis }) =>
      passable([box([0, 0, 6, 16, 16, 10], { side: null, north: name, south: name })], {
        y: axis === 'z' ? 90 : 0,
      }),
  ],
  [/^end_portal$/, () => passable([box([0, 6, 0, 16, 12, 16], 'own_end_portal')])],
  [/^(barrier|light|structure_void|moving_piston)$/, () => passable([])],
  [/^(water|bubble_column)$/, () => passable([box(WHOLE, '*water_still')])],
  [/^lava$/, () => passable([box(WHOLE, 'lava_still')])],
];
