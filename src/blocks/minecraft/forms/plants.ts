// Plants, and whatever else grows.
import { DIRECTIONS, type ModelElement } from '../../models/model.ts';
import type { State } from '../../shapes/shapes.ts';
import { FLOWERS } from '../families.ts';
import { texturesOf } from './cubes.ts';
import { arms, bounded, box, cross, passable, pointing, post, sheet, solid, tilted, toward } from './kit.ts';
import type { Box, Form, FormRules } from './kit.ts';

const tuft = (texture: string): Form => passable(cross(`*${texture}`));

/** Four sheets in a square, sunk to the height of farmland. */
function crop(texture: string): Form {
  const sheets = [4, 12].flatMap((at): Box[] => [
    [at, -1, 0, at, 15, 16],
    [0, -1, at, 16, 15, at],
  ]);
  return passable(
    sheets.map((corners) => ({ ...box(corners, texture, { side: { uv: [0, 0, 16, 16] } }), shade: false })),
  );
}

/** By age: the stage that its texture shows. */
const ROOT_STAGES = '00111223';

function potted(_: string, __: State, plant: string): Form {
  const pot = [post(6, 0, 6, { side: 'own_clay' }), post(4, 6, 6.05, { side: null, up: 'dirt' })];
  const stalk = { cactus: post(4, 6, 16, 'cactus_side'), bamboo: post(2, 6, 16, 'own_bamboo') }[plant];
  const crown = plant?.endsWith('azalea_bush') && [
    post(8, 9, 16, plant.replace('bush', 'leaves')),
    post(1, 6, 9, 'oak_log'),
  ];
  return bounded(
    [...pot, ...(stalk ? [stalk] : crown || (plant ? cross(`*${plant}`, 4, 16, 12) : []))],
    [[5, 0, 5, 11, 6, 11]],
  );
}

function clinging(name: string, state: State): Form {
  const isBare = !DIRECTIONS.some((side) => state[side] === 'true');
  const sides = isBare ? Object.fromEntries(DIRECTIONS.map((side) => [side, String(side in state)])) : state;
  return { pieces: arms(sides, () => [box([0, 0, 0.8, 16, 16, 0.8], `*${name}`)], DIRECTIONS), solids: [] };
}

/** A quarter of the ground for each. */
function litter(name: string, state: State): Form {
  const quarters = [
    [0, 0],
    [0, 8],
    [8, 8],
    [8, 0],
  ].slice(0, Number(state.flower_amount ?? state.segment_amount));
  const [texture, y] = name === 'leaf_litter' ? [`*${name}`, 0.25] : [name, 1.5];
  return passable(
    quarters.map(([x, z]) => box([x, y, z, x + 8, y, z + 8], texture)),
    toward(state.facing),
  );
}

function bamboo(_: string, { age, leaves }: State): Form {
  const crown = leaves === 'none' ? [] : cross('bamboo_large_leaves', 0, 16, leaves === 'large' ? 18 : 11);
  return bounded([post(2 + Number(age), 0, 16, 'own_bamboo'), ...crown], [[6.5, 0, 6.5, 9.5, 16, 9.5]]);
}

function dripstone(_: string, { thickness, vertical_direction: direction }: State): Form {
  const widths = { base: [10, 8], middle: [7, 7], frustum: [6, 4], tip_merge: [3, 2] }[thickness];
  const parts = widths
    ? widths.map((width, i) => post(width, 8 * i, 8 * i + 8, 'dripstone_block'))
    : [post(3, 0, 6, 'dripstone_block'), post(1.5, 6, 11, 'dripstone_block')];
  return solid(parts, pointing(direction));
}

function cocoa(_: string, { age, facing }: State): Form {
  const half = 2 + Number(age);
  return solid(
    [
      box([8 - half, 11 - 2 * half, 1, 8 + half, 12, 1 + 2 * half], 'own_cocoa'),
      box([7.5, 12, 0, 8.5, 14, 4], 'own_bamboo'),
    ],
    toward(facing),
  );
}

function stem(name: string, { age }: State): Form {
  const height = 2 * Number(age) + 2;
  return passable(cross(`*${name}`, -1, height - 1, 16, [0, 0, 16, height]));
}

function dripleaf(name: string, { facing, half, tilt = 'none' }: State): Form {
  const stalk = cross('big_dripleaf_stem', 0, name === 'small_dripleaf' && half === 'upper' ? 10 : 15.9);
  if (name === 'big_dripleaf_stem' || half === 'lower') return passable(stalk);
  if (name === 'small_dripleaf') return passable([...stalk, sheet('small_dripleaf_top', 10)], toward(facing));
  const leaf = tilted(
    sheet('big_dripleaf_top', 15),
    'x',
    { partial: -22.5, full: -45 }[tilt] ?? 0,
    [8, 15, 16],
  );
  return bounded(
    [...stalk, leaf],
    tilt === 'full' ? [] : [[0, 11, 0, 16, tilt === 'partial' ? 13 : 15, 16]],
    toward(facing),
  );
}

/** Up to four small things, side by side. */
export function cluster(
  count: string,
  build: (x: number, z: number, i: number) => ModelElement[],
): ModelElement[] {
  const places = [
    [8, 8],
    [5, 9.5],
    [10.5, 11],
    [10, 4.5],
  ];
  return places.slice(0, Number(count)).flatMap(([x, z], i) => build(x, z, i));
}

function pitcher(name: string, { half, age = '4' }: State): Form {
  const isCrop = name === 'pitcher_crop';
  const pod = age === '0' ? post(6, 0, 3, 'own_cocoa') : post(10, 0, 5, 'own_cocoa');
  if (half === 'upper') return tuft('pitcher_crop_top_stage_4');
  return isCrop
    ? solid([pod, ...cross('pitcher_crop_bottom_stage_4', 0, 6 + 2.5 * Number(age))])
    : tuft('pitcher_crop_bottom_stage_4');
}

function cactus(name: string): Form {
  const { side, up, down } = texturesOf(name);
  return bounded([post(14, 0, 16, { side, up, down })], [[1, 0, 1, 15, 15, 15]]);
}

const SWAYING = new RegExp(
  `^(${FLOWERS.join('|')}|short_grass|\\w+_dry_grass|fern|(dead_|firefly_)?bush|(crimson|warped)_roots)$`,
);

export const PLANTS: FormRules = [
  [/^(?:flower_pot|potted_(.+))$/, potted],
  [SWAYING, (name) => ({ ...tuft(name), isPlant: true })],
  [/^bamboo_sapling$/, () => tuft('bamboo_stage0')],
  [/^mangrove_propagule$/, (name, { hanging }) => passable(cross(name), { x: hanging === 'true' ? 180 : 0 })],
  [/^cave_vines/, (name, { berries }) => tuft(berries === 'true' ? `${name}_lit` : name)],
  [/^pale_hanging_moss$/, (name, { tip }) => tuft(tip === 'true' ? `${name}_tip` : name)],
  [
    /_(sapling|fungus|mushroom|coral|coral_fan|vines|vines_plant)$|^(kelp|seagrass|sugar_cane|cobweb|cactus_flower|nether_sprouts|hanging_roots)/,
    tuft,
  ],
  [/_coral_wall_fan$/, (name, { facing }) => passable(cross(name.replace('wall_', '')), pointing(facing))],
  [
    /^(tall_\w+|large_fern|sunflower|lilac|rose_bush|peony)$/,
    (name, { half }) => tuft(`${name}_${half === 'upper' ? 'top' : 'bottom'}`),
  ],
  [/^pitcher_/, pitcher],
  [/^(wheat|beetroots)$/, (name, { age }) => crop(`${name}_stage${age}`)],
  [/^(carrots|potatoes)$/, (name, { age }) => crop(`${name}_stage${ROOT_STAGES[Number(age)]}`)],
  [/^nether_wart$/, (name, { age }) => crop(`${name}_stage${'0112'[Number(age)]}`)],
  [/^(torchflower_crop|sweet_berry_bush)$/, (name, { age }) => tuft(`${name}_stage${age}`)],
  [/^(pumpkin|melon)_stem$/, stem],
  [
    /^attached_/,
    (name, { facing }) =>
      passable(
        [
          box([8, -1, 0, 8, 15, 16], `*${name}`, {
            west: { uv: [0, 0, 16, 16] },
            east: { uv: [16, 0, 0, 16] },
          }),
        ],
        toward(facing),
      ),
  ],
  [/^(vine|glow_lichen|sculk_vein|resin_clump)$/, clinging],
  [/^(pink_petals|wildflowers|leaf_litter)$/, litter],
  [/^lily_pad$/, (name) => bounded([sheet(`*${name}`, 0.25)], [[1, 0, 1, 15, 1.5, 15]])],
  [/^frogspawn$/, (name) => passable([sheet(name, 0.25)])],
  [/^spore_blossom$/, (name) => passable([sheet(name, 13), post(3, 13, 16, 'moss_block')])],
  [
    /^(flowering_)?azalea$/,
    (name) =>
      bounded(
        [box([0, 6, 0, 16, 16, 16], `${name}_top`), ...cross('azalea_plant')],
        [
          [0, 8, 0, 16, 16, 16],
          [6, 0, 6, 10, 8, 10],
        ],
      ),
  ],
  [/dripleaf/, dripleaf],
  [/^bamboo$/, bamboo],
  [/^cactus$/, cactus],
  [/^cocoa$/, cocoa],
  [
    /^chorus_plant$/,
    (name, state) => ({
      pieces: [
        { elements: [box([3, 3, 3, 13, 13, 13], name)] },
        ...arms(state, () => [box([4, 4, 0, 12, 12, 3], name)], DIRECTIONS),
      ],
    }),
  ],
  [/^pointed_dripstone$/, dripstone],
  [
    /^amethyst_cluster$|_bud$/,
    (name, { facing }) =>
      bounded(cross(name), [[3, 0, 3, 13, { l: 5, m: 4, s: 3 }[name[0]] ?? 7, 13]], pointing(facing)),
  ],
  [
    /^sea_pickle$/,
    (_, { pickles }) =>
      solid(
        cluster(pickles, (x, z, i) => [
          box([x - 1.5, 0, z - 1.5, x + 1.5, 6 - (i % 3), z + 1.5], 'own_pickle'),
        ]),
      ),
  ],
  [
    /^turtle_egg$/,
    (_, { eggs }) =>
      solid(cluster(eggs, (x, z, i) => [box([x - 2, 0, z - 2, x + 2, 7 - i, z + 2], 'own_egg')])),
  ],
];
