// The states of a block that has a definition: their names, and what each is like.
import { LAYER_TRANSPARENT } from '../constants.ts';
import { assemble, type Appearance } from './models/assemble.ts';
import { bake, type Rotation } from './models/bake.ts';
import { LAYER_NAMES, modelOf, tileOfFace, type BlockDefinition } from './definition.ts';
import { flooded, LEVEL_SHAPES } from './shapes/fluids.ts';
import type { Material } from './art/material.ts';
import { FACE_NAMES, facingOf, textureOf, type BlockModel } from './models/model.ts';
import { nameOfState, stateOfName } from './names.ts';
import {
  completeState,
  findVariant,
  propertiesOfShape,
  SHAPES,
  SWITCH,
  type Properties,
  type Shape,
  type State,
} from './shapes/shapes.ts';

/** All that a block is, but for its id. */
export interface BlockSpec extends Appearance {
  /** With its state, in canonical form. `definition.name` is the bare name. */
  readonly name: string;
  /** With what its `variants` say of this state laid over it. */
  readonly definition: BlockDefinition;
  readonly state: State;
}

const LEVELS = [...'01234567'];
const WATER: Material = { tile: 'water', layer: LAYER_TRANSPARENT, emission: 0, isFluid: true };
const WHOLE: BlockModel = { elements: [{ from: [0, 0, 0], to: [16, 16, 16] }] };
/** What takes the north side of a block to each `facing`. */
const FACING_ROTATIONS: Record<string, Rotation> = {
  east: { y: 90 },
  south: { y: 180 },
  west: { y: 270 },
  up: { x: 270 },
  down: { x: 90 },
};

/** A fluid can have a level, and whatever is not a cube can stand in water. */
function impliedProperties({ shape = 'cube', fluid, model, variants = {} }: BlockDefinition): Properties {
  if (fluid) return shape === 'cube' && !model ? { level: LEVELS } : {};
  const isCube = (shape === 'cube' || shape === 'pillar') && !model;
  return isCube && !Object.values(variants).some((variant) => variant.model ?? variant.shape)
    ? {}
    : { waterlogged: SWITCH };
}

function ownProperties({ states = {} }: BlockDefinition): Properties {
  return Object.fromEntries(Object.entries(states).map(([key, values]) => [key, values.map(String)]));
}

export function propertiesOf(definition: BlockDefinition): Properties {
  const ofShape = propertiesOfShape(definition.shape ?? 'cube');
  return { ...ofShape, ...impliedProperties(definition), ...ownProperties(definition) };
}

/** The one spelling of a state. Properties that the block lacks are ignored. */
export function canonicalName(definition: BlockDefinition, given: State): string {
  const { suffix } = findVariant(definition.shape ?? 'cube', given);
  const implied = Object.entries(impliedProperties(definition))
    .filter(([key, values]) => values.indexOf(given[key]) > 0 && !definition.states?.[key])
    .map(([key]) => [key, given[key]]);
  const own = completeState(ownProperties(definition), given);
  return nameOfState(definition.name, { ...stateOfName(suffix), ...own, ...Object.fromEntries(implied) });
}

/** Whether a state has all that a key such as `open=true,facing=east|west` asks for. */
export function matches(key: string, state: State): boolean {
  return Object.entries(stateOfName(`[${key}]`)).every(([name, values]) =>
    values.split('|').includes(state[name]),
  );
}

function materialOf({ color, tint }: BlockDefinition, tile: string | undefined, facing: number): Material {
  const isTinted = tint?.faces?.some((face) => facingOf(face) === facing) ?? true;
  return { tile, color, tint: isTinted ? tint : undefined };
}

function modelAppearance(definition: BlockDefinition, model: BlockModel, rotation?: Rotation): Appearance {
  const { faces, boxes } = bake(model, rotation);
  const layer = LAYER_NAMES.indexOf(definition.layer ?? 'opaque');
  const picksTinted = faces.some(({ given }) => given.tintindex! >= 0);
  const known = new Map<string, Material>();
  const painted = faces.map((face) => {
    const { given, side, emission } = face;
    const tile = given.texture ? textureOf(model, given.texture) : tileOfFace(definition, side);
    const tint = picksTinted && { tint: given.tintindex! >= 0 ? definition.tint : undefined };
    const material = { ...materialOf(definition, tile, side), ...tint, layer, emission };
    const key = [tile, Boolean(material.tint), emission].join();
    if (!known.has(key)) known.set(key, material);
    return { face, material: known.get(key)! };
  });
  return assemble(painted, boxes);
}

function appearanceOf(definition: BlockDefinition, state: State): Appearance {
  const model = modelOf(definition);
  const { shape } = findVariant(definition.shape ?? 'cube', state);
  const isTurned = Boolean(model ?? definition.states?.facing);
  const rotation = definition.rotate ?? (isTurned ? FACING_ROTATIONS[state.facing] : undefined);
  if (model || (rotation && shape === SHAPES.cube))
    return modelAppearance(definition, model ?? WHOLE, rotation);
  const materials = FACE_NAMES.map((_, facing) =>
    materialOf(definition, tileOfFace(definition, facing), facing),
  );
  const isLevelled = definition.fluid && shape === SHAPES.cube;
  return { shape: (isLevelled && LEVEL_SHAPES[Number(state.level)]) || shape, materials };
}

export function describeState(base: BlockDefinition, given: State): BlockSpec {
  const state = completeState(propertiesOf(base), given);
  const changes = Object.entries(base.variants ?? {}).filter(([key]) => matches(key, state));
  const definition = changes.reduce<BlockDefinition>(
    (merged, [, change]) => ({ ...merged, ...change }),
    base,
  );
  const dry = appearanceOf(definition, state);
  const appearance = state.waterlogged === 'true' ? flooded(dry, WATER) : dry;
  return { ...appearance, name: canonicalName(base, state), definition, state };
}

/** The boxes that stop a body. */
export function solidsOf({ definition: { solid, fluid, boxes }, shape }: BlockSpec): Shape['solids'] {
  if (!(solid ?? !fluid)) return [];
  if (boxes) return boxes.map(([x0, y0, z0, x1, y1, z1]) => ({ min: [x0, y0, z0], max: [x1, y1, z1] }));
  return solid && shape.solids.length === 0 ? shape.parts : shape.solids;
}
