// Rails, dust, torches and what they drive.
import type { ModelElement } from '../../models/model.ts';
import { COMPASS, type State } from '../../shapes/shapes.ts';
import { texturesOf } from './cubes.ts';
import {
  arms,
  bounded,
  box,
  mounted,
  passable,
  pointing,
  post,
  sheet,
  solid,
  tilted,
  toward,
  WHOLE,
} from './kit.ts';
import type { Form, FormRules } from './kit.ts';

const BENDS = ['south_east', 'south_west', 'north_west', 'north_east'];

function rail(name: string, { shape, powered }: State): Form {
  const texture = powered === 'true' ? `${name}_on` : name;
  if (BENDS.includes(shape)) return passable([sheet('rail_corner', 1)], { y: 90 * BENDS.indexOf(shape) });
  if (!shape.startsWith('ascending'))
    return passable([sheet(texture, 1)], { y: shape === 'east_west' ? 90 : 0 });
  return passable([tilted(sheet(texture, 9), 'x', 45, [8, 9, 8], true)], toward(shape.split('_')[1]));
}

function wire(_: string, state: State): Form {
  const dust = { side: null, up: '*own_dust' };
  const line = box([7, 0, 0, 9, 0.25, 6], dust);
  const rising = box([7, 0, 0, 9, 16, 0.25], { side: null, south: '*own_dust' });
  return {
    pieces: [
      { elements: [post(4, 0, 0.25, dust)] },
      ...arms(state, (kind) => (kind === 'up' ? [line, rising] : [line])),
    ],
    solids: [],
  };
}

/** It shows the top of the stick that stands in the middle of its texture. */
function stick(texture: string, x: number, y: number, z: number, length = 10): ModelElement {
  const uvs = {
    side: { uv: [7, 6, 9, 6 + length] },
    up: { uv: [7, 6, 9, 8] },
    down: { uv: [7, 13, 9, 15] },
  } as const;
  return { ...box([x - 1, y, z - 1, x + 1, y + length, z + 1], texture, uvs), shade: false };
}

const redstoneTorch = (isOn: boolean): string => (isOn ? 'redstone_torch' : 'redstone_torch_off');

function torch(name: string, { facing, lit }: State): Form {
  const texture = lit ? redstoneTorch(lit === 'true') : name.replace('wall_', '');
  if (!facing) return passable([stick(texture, 8, 0, 8)]);
  return passable([tilted(stick(texture, 8, 3.5, 15.5), 'x', -22.5, [8, 3.5, 15.5])], toward(facing));
}

/** Its `facing` is the side that the signal comes from. */
function diode(name: string, { facing, powered, delay, mode }: State): Form {
  const isOn = powered === 'true';
  const plate = box([0, 0, 0, 16, 2, 16], { side: 'smooth_stone', up: isOn ? `${name}_on` : name });
  const inputs = delay
    ? [[8, 5 + 2 * Number(delay)]]
    : [
        [5, 12],
        [11, 12],
      ];
  const torches = [
    stick(redstoneTorch(delay ? isOn : mode === 'subtract'), 8, 2, 3, delay ? 5 : 3),
    ...inputs.map(([x, z]) => stick(redstoneTorch(isOn), x, 2, z, 5)),
  ];
  return bounded([plate, ...torches], [[0, 0, 0, 16, 2, 16]], { y: toward(facing).y! + 180 });
}

function piston(name: string, { facing, extended, type, short }: State): Form {
  const top = name === 'sticky_piston' || type === 'sticky' ? 'piston_top_sticky' : 'piston_top';
  if (name === 'piston_head') {
    const plate = box([0, 12, 0, 16, 16, 16], { side: 'piston_side', up: top, down: 'piston_top' });
    return solid(
      [plate, post(4, short === 'true' ? 0 : -4, 12, 'oak_planks', { side: { uv: [6, 0, 10, 16] } })],
      pointing(facing),
    );
  }
  const isOut = extended === 'true';
  return solid(
    [
      box(isOut ? [0, 0, 0, 16, 12, 16] : WHOLE, {
        side: 'piston_side',
        up: isOut ? 'piston_inner' : top,
        down: 'piston_bottom',
      }),
    ],
    pointing(facing),
  );
}

function hopper(_: string, { facing }: State): Form {
  const walls = COMPASS.map((side) => ({
    elements: [box([0, 11, 0, 14, 16, 2], 'own_iron')],
    ...toward(side),
  }));
  const spout = facing === 'down' ? post(4, 0, 4, 'own_iron') : box([6, 4, 0, 10, 8, 4], 'own_iron');
  return {
    pieces: [
      ...walls,
      { elements: [post(16, 10, 11, 'own_iron'), post(8, 4, 10, 'own_iron'), spout], y: toward(facing).y },
    ],
  };
}

function lever(_: string, state: State): Form {
  const handle = tilted(post(2, 1, 11, 'oak_planks'), 'x', state.powered === 'true' ? -45 : 45, [8, 1, 8]);
  return passable([box([5, 0, 4, 11, 3, 12], 'cobblestone'), handle], mounted(state));
}

function sensor(name: string): Form {
  const kind = name.endsWith('shrieker') ? name : 'sculk_sensor';
  const feelers = [3, 13].flatMap((x) =>
    [3, 13].map((z) =>
      box(
        [x - 1, 8, z - 1, x + 1, 15, z + 1],
        kind === 'sculk_shrieker' ? 'bone_block_side' : 'sculk_sensor_top',
      ),
    ),
  );
  const crystal = name.startsWith('calibrated') ? [post(4, 8, 16, 'amethyst_block')] : [];
  return bounded(
    [box([0, 0, 0, 16, 8, 16], texturesOf(kind)), ...feelers, ...crystal],
    [[0, 0, 0, 16, 8, 16]],
  );
}

export const REDSTONE: FormRules = [
  [/rail$/, rail],
  [/^redstone_wire$/, wire],
  [/torch$/, torch],
  [/^(repeater|comparator)$/, diode],
  [/piston(_head)?$/, piston],
  [/^hopper$/, hopper],
  [/^lever$/, lever],
  [
    /^tripwire_hook$/,
    (_, { facing }) =>
      passable(
        [
          box([6, 1, 14, 10, 9, 16], 'oak_planks'),
          box([7, 5, 10, 9, 6.5, 14], 'oak_planks'),
          box([6.5, 5, 7, 9.5, 6, 10], 'iron_block'),
        ],
        toward(facing),
      ),
  ],
  [
    /^tripwire$/,
    (_, state) => ({
      pieces: [
        { elements: [post(0.5, 1, 1.5, 'own_cloth')] },
        ...arms(state, () => [box([7.75, 1, 0, 8.25, 1.5, 7.75], 'own_cloth')]),
      ],
      solids: [],
    }),
  ],
  [
    /^daylight_detector$/,
    (name, { inverted }) =>
      solid([
        box([0, 0, 0, 16, 6, 16], {
          side: `${name}_side`,
          up: inverted === 'true' ? `${name}_inverted_top` : `${name}_top`,
        }),
      ]),
  ],
  [/sculk_(sensor|shrieker)$/, sensor],
  [
    /^(?:waxed_)?(\w*)lightning_rod$/,
    (_, { facing }, patina) =>
      solid(
        [
          post(2, 0, 12, texturesOf(`${patina}copper`).side),
          post(4, 12, 16, texturesOf(`${patina}copper`).side),
        ],
        pointing(facing),
      ),
  ],
];
