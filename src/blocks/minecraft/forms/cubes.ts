// Whole blocks, and which textures each material has.
import type { State } from '../../shapes/shapes.ts';
import { firstDrawn } from '../art/index.ts';
import { ALONG, box, pointing, solid, toward, WHOLE, type Faces, type Form, type FormRules } from './kit.ts';

/** Blocks whose textures go by another name. */
const ALIASES: readonly (readonly [RegExp, string])[] = [
  [/^(waxed|infested)_/, ''],
  [/^smooth_((red_)?sandstone)$/, '$1_top'],
  [/^smooth_quartz$/, 'quartz_block_bottom'],
  [/^petrified_oak$/, 'oak'],
  [/^(snow|magma|dried_kelp)_block$/, '$1'],
  [/^(suspicious_\w+|frosted_ice)$/, '$1_0'],
  [/^test_block$/, 'test_block_start'],
];

type Sides = Exclude<Faces, string> & { side: string };

/** Takes a block's name, or what stands before `_stairs` or the like. */
export function texturesOf(given: string): Sides {
  const name = ALIASES.reduce((text, [pattern, alias]) => text.replace(pattern, alias), given);
  const stems = [name, `${name}s`, `${name}_planks`, `${name}_block`];
  const stem = stems.find((candidate) => firstDrawn(candidate, `${candidate}_side`)) ?? name;
  const side = firstDrawn(`${stem}_side`, stem) ?? `own_${stem}_side`;
  const up = firstDrawn(`${stem}_top`, `${stem}_end`) ?? side;
  return { side, up, down: firstDrawn(`${stem}_bottom`) ?? up };
}

function plainCube(name: string, { facing, axis, lit }: State): Form {
  const { side, up, down } = texturesOf(name);
  const glowing = lit === 'true' ? firstDrawn(`${name}_front_on`, `${side}_on`, `${side}_lit`) : undefined;
  const front = firstDrawn(`${name}_front`);
  const faces = front ? { side, up, down, north: glowing ?? front } : (glowing ?? { side, up, down });
  return solid([box(WHOLE, faces)], axis ? ALONG[axis] : toward(facing));
}

const cube = (faces: Faces, facing = 'north'): Form => solid([box(WHOLE, faces)], toward(facing));

function turf(name: string, { snowy }: State): Form {
  if (snowy === 'true') return cube({ side: 'grass_block_snow', up: 'snow', down: 'dirt' });
  if (name !== 'grass_block') return cube({ ...texturesOf(name), down: 'dirt' });
  return solid([
    box(WHOLE, { side: 'grass_block_side', up: '*grass_block_top', down: 'dirt' }),
    box(WHOLE, { side: '*grass_block_side_overlay', up: null, down: null }),
  ]);
}

function mushroom(name: string, state: State): Form {
  const sides = Object.entries(state).map(([side, isSkin]) => [
    side,
    isSkin === 'true' ? name : 'mushroom_block_inside',
  ]);
  return cube({ side: name, ...Object.fromEntries(sides) });
}

export const CUBES: FormRules = [
  [/^(grass_block|podzol|mycelium)$/, turf],
  [/_nylium$/, (name) => cube({ side: `${name}_side`, up: name, down: 'netherrack' })],
  [/_leaves$/, (name) => cube(`*${name}`)],
  [
    /_(wood|hyphae)$/,
    (name, { axis }) =>
      solid([box(WHOLE, name.replace('wood', 'log').replace('hyphae', 'stem'))], ALONG[axis]),
  ],
  [/^(\w+_mushroom_block|mushroom_stem)$/, mushroom],
  [/^bookshelf$/, (name) => cube({ side: name, up: 'oak_planks', down: 'oak_planks' })],
  [
    /^chiseled_bookshelf$/,
    (name, state) =>
      cube(
        {
          ...texturesOf(name),
          north: `${name}_${Object.values(state).includes('true') ? 'occupied' : 'empty'}`,
        },
        state.facing,
      ),
  ],
  [
    /^(carved_pumpkin|jack_o_lantern)$/,
    (name, { facing }) => cube({ ...texturesOf('pumpkin'), north: name }, facing),
  ],
  [
    /^(dispenser|dropper)$/,
    (name, { facing }) => cube({ ...texturesOf('furnace'), north: `${name}_front` }, facing),
  ],
  [
    /^observer$/,
    (name, { facing }) =>
      cube({ ...texturesOf(name), north: 'observer_front', south: 'observer_back' }, facing),
  ],
  [
    /^barrel$/,
    (name, { facing, open }) =>
      solid(
        [box(WHOLE, { ...texturesOf(name), ...(open === 'true' && { up: 'barrel_top_open' }) })],
        pointing(facing),
      ),
  ],
  [
    /^(\w*)shulker_box$/,
    (name, { facing }, dye) =>
      solid([box(WHOLE, { side: `own_${dye}shulker_side`, up: name, down: name })], pointing(facing)),
  ],
  [
    /^crafter$/,
    () => cube({ side: 'crafter_east', north: 'crafter_north', up: 'crafter_top', down: 'crafter_bottom' }),
  ],
  [/^cartography_table$/, () => cube({ side: 'own_cartography_table_side', up: 'cartography_table_top' })],
  [/^respawn_anchor$/, () => cube({ side: 'respawn_anchor_side0', up: 'respawn_anchor_top_off' })],
  [/^trial_spawner$/, () => cube({ side: 'trial_spawner_side_inactive', up: 'trial_spawner_top_inactive' })],
  [
    /^vault$/,
    (_, { facing }) => cube({ side: 'vault_side_off', north: 'vault_front_off', up: 'vault_top' }, facing),
  ],
  [/^powder_snow$/, (name) => ({ ...cube(name), solids: [] })],
  [/^end_gateway$/, () => ({ ...cube('own_end_portal'), solids: [] })],
  [/./, plainCube],
];
