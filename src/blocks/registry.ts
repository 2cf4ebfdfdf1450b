import { refuseName, VoxelithError, type Vec3 } from '../common/check.ts';
import {
  CLEAR,
  CONNECTS,
  COVERS_SHIFT,
  FLUID,
  ID_MASK,
  LAYER_OPAQUE,
  LAYER_SHIFT,
  LAYER_TRANSPARENT,
  NO_FACING,
  OPAQUE,
  SHAPED,
} from '../constants.ts';
import { BUILTIN_BLOCKS } from './builtin.ts';
import { LAYER_NAMES, type BlockDefinition } from './definition.ts';
import { bareName, canonicalName } from './names.ts';
import { connects } from './parts.ts';
import { VARIANTS, type FaceTemplate, type Shape } from './shapes.ts';

export const AIR = 0;
/** Ids run from 0 to 65,534. The last 16-bit value is kept to mark a cell that no edit has touched. */
export const MAX_BLOCKS = ID_MASK;

export interface Block {
  readonly id: number;
  /** With its orientation, in canonical form. `definition.name` is the bare name. */
  readonly name: string;
  readonly definition: BlockDefinition;
  readonly shape: Shape;
  readonly layer: number;
  readonly emission: Vec3;
}

const NO_SHAPE: Shape = { faces: [], covers: 0, solids: [], parts: [] };

function voxelOf(block: Block): number {
  const { id, shape, layer, definition } = block;
  if (id === AIR) return 0;
  let kind = layer === LAYER_OPAQUE ? OPAQUE : CLEAR;
  if (shape.faces.length > 0) kind = SHAPED;
  else if (definition.fluid && layer === LAYER_TRANSPARENT) kind |= FLUID;
  if (connects(block)) kind |= CONNECTS;
  const covers = layer === LAYER_OPAQUE ? shape.covers : 0;
  return id | kind | (layer << LAYER_SHIFT) | (covers << COVERS_SHIFT);
}

/** A world's blocks: the built-in ones and then its own. Ids hold only within one registry. */
export class BlockRegistry {
  readonly blocks: Block[] = [];
  /** The voxel of each id: the id with its flags (constants.ts). */
  readonly voxels: Int32Array;
  readonly templates: FaceTemplate[] = [];
  /**
   * What the mesher knows of shapes. At each id: where its rules start, and above bit 20 how many there are.
   * A rule is `hiddenBy | needs << 3 | template << 6`.
   */
  readonly shapeTable: Int32Array;
  /** By canonical name, and by bare name. */
  private readonly ids = new Map<string, number>();

  constructor(custom: readonly BlockDefinition[] = []) {
    this.add({ name: 'air' }, 'air', NO_SHAPE);
    for (const definition of [...BUILTIN_BLOCKS, ...custom]) this.define(definition);
    this.voxels = Int32Array.from(this.blocks, voxelOf);
    this.shapeTable = this.buildShapeTable();
  }

  /** Throws if there is no such block. `what` names the place where the user gave it. */
  id(name: string, what = 'block'): number {
    const known = this.ids.get(name);
    if (known !== undefined) return known;
    const bare = typeof name === 'string' ? bareName(name) : name;
    const first =
      this.ids.get(bare) ?? refuseName(what, bare, [...new Set([...this.ids.keys()].map(bareName))]);
    return this.ids.get(canonicalName(name, this.blocks[first].definition.shape ?? 'cube'))!;
  }

  /** Adds every orientation of a block. */
  private define(definition: BlockDefinition): void {
    const { name } = definition;
    if (this.ids.has(name))
      throw new VoxelithError(`The block name "${name}" is taken. Each name can be used once.`);
    const first = this.blocks.length;
    for (const { suffix, shape } of VARIANTS[definition.shape ?? 'cube'])
      this.add(definition, name + suffix, shape);
    this.ids.set(name, first);
  }

  private add(definition: BlockDefinition, name: string, shape: Shape): void {
    const { emission = 0 } = definition;
    const id = this.blocks.length;
    if (id === MAX_BLOCKS) {
      throw new VoxelithError(
        `There is no id left for "${name}": a world has at most ${MAX_BLOCKS} blocks, built-in ones included.`,
      );
    }
    this.ids.set(name, id);
    this.blocks.push({
      id,
      name,
      definition,
      shape,
      layer: LAYER_NAMES.indexOf(definition.layer ?? 'opaque'),
      emission: typeof emission === 'number' ? [emission, emission, emission] : emission,
    });
  }

  private buildShapeTable(): Int32Array {
    const rules: number[] = [];
    const spans = new Map<Shape, number>();
    for (const { shape } of this.blocks) {
      if (spans.has(shape)) continue;
      spans.set(shape, (this.blocks.length + rules.length) | (shape.faces.length << 20));
      for (const face of shape.faces) {
        rules.push(
          (face.hiddenBy ?? NO_FACING) | ((face.needs ?? NO_FACING) << 3) | (this.templates.length << 6),
        );
        this.templates.push(face);
      }
    }
    return Int32Array.from([...this.blocks.map(({ shape }) => spans.get(shape)!), ...rules]);
  }
}
