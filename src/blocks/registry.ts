import { refuse, refuseName, VoxelithError } from '../common/check.ts';
import { ID_MASK, SHAPED } from '../constants.ts';
import { createBlock, tabulateShapes, voxelOf, type Block } from './block.ts';
import { BUILTIN_BLOCKS } from './builtin.ts';
import { colorOfName, defineColor } from './color.ts';
import type { BlockDefinition } from './definition.ts';
import { bareName, canonicalName } from './names.ts';
import { variantsOfShape, type FaceTemplate, type Shape, type Variant } from './shapes.ts';
import { countTileUses, selectTiles, type TileUses } from './tiles.ts';

export type { Block };

export const AIR = 0;
/** Ids run from 0 to 65,534. The last 16-bit value is kept to mark a cell that no edit has touched. */
export const MAX_BLOCKS = ID_MASK;

const NO_SHAPE: Shape = { faces: [], covers: 0, solids: [], parts: [] };

function variantsOf({ shape = 'cube' }: BlockDefinition): readonly Variant[] {
  return variantsOfShape(shape);
}

/** A box is 24 face templates in its four facings, and a quad has 15 bits to name one. */
const MAX_OWN_BOXES = 1024;

function countBoxes(definitions: readonly BlockDefinition[]): number {
  return definitions.reduce((sum, { shape }) => sum + (typeof shape === 'object' ? shape.length : 0), 0);
}

function checkBoxCount(boxes: number): number {
  if (boxes > MAX_OWN_BOXES) {
    throw new VoxelithError(
      `The shapes of a world's own blocks can have ${MAX_OWN_BOXES} boxes in all, but would have ${boxes}.`,
    );
  }
  return boxes;
}

function refuseRepeats(definitions: readonly BlockDefinition[]): void {
  const names = new Set(['air']);
  for (const { name } of definitions) {
    if (names.has(name))
      throw new VoxelithError(`The block name "${name}" is taken. Each name can be used once.`);
    names.add(name);
  }
}

/** A world's blocks: the built-in ones, its own, and the colours in use. Ids hold only within one registry. */
export class BlockRegistry {
  /** By id. A change puts another object there. A free id keeps its last block until it is used again. */
  readonly blocks: Block[] = [createBlock(AIR, 'air', { name: 'air' }, NO_SHAPE)];
  /** The voxel of each id: the id with its flags (constants.ts). */
  voxels = new Int32Array(1024);
  /** The world's own definitions, by name. One with a built-in name replaces that block. */
  readonly own: Map<string, BlockDefinition>;
  /** The world's own tiles. It is another map after each change to them. */
  tiles: ReadonlyMap<string, Uint8Array>;
  /** Goes up when a block is added or changed. */
  revision = 0;
  /** Goes up when a block or a tile that may be in use looks different. */
  lookRevision = 0;
  /** Goes up when meshes that were made before can no longer be used, or `shapeTable` has changed. */
  meshRevision = 0;
  /** By canonical name, and by bare name. */
  private readonly ids = new Map([['air', AIR]]);
  private readonly colors = new Set<number>();
  private readonly freeIds: number[] = [];
  /** The ids that were asked for before `seal`. The generator's tables hold their voxels. */
  readonly generated = new Set<number>();
  private isSealed = false;
  private ownBoxes: number;
  private tileUses: TileUses;
  /** Made when first asked for. */
  private shapes: ReturnType<typeof tabulateShapes> | null = null;

  constructor(own: readonly BlockDefinition[] = [], tiles: Readonly<Record<string, Uint8Array>> = {}) {
    refuseRepeats(own);
    this.ownBoxes = checkBoxCount(countBoxes(own));
    this.own = new Map(own.map((definition) => [definition.name, definition]));
    const offered = new Map(Object.entries(tiles));
    this.tileUses = countTileUses(new Map(), [], own, offered);
    this.tiles = selectTiles(this.tileUses, offered);
    const all = new Map([...BUILTIN_BLOCKS, ...own].map((definition) => [definition.name, definition]));
    for (const definition of all.values()) this.define(definition);
  }

  /**
   * What the mesher knows of shapes. At each id: where its rules start, and above bit 20 how many there are.
   * A rule is `hiddenBy | needs << 3 | template << 6`. It need not reach the ids of cubes that came later.
   */
  get shapeTable(): Int32Array {
    return (this.shapes ??= tabulateShapes(this.blocks))[0];
  }

  get templates(): FaceTemplate[] {
    return (this.shapes ??= tabulateShapes(this.blocks))[1];
  }

  /** With their orientations, and without the colours. */
  get names(): string[] {
    const isNamed = ({ id, name }: Block): boolean => this.ids.get(name) === id && !this.colors.has(id);
    return this.blocks.filter(isNamed).map(({ name }) => name);
  }

  get colorCount(): number {
    return this.colors.size;
  }

  get freeCount(): number {
    return MAX_BLOCKS - this.blocks.length + this.freeIds.length;
  }

  /** Whether `id` would answer without adding a colour. It may miss names that are not canonical. */
  has(name: string): boolean {
    return this.ids.has(name);
  }

  /** Throws if there is no such block. `what` names the place where the user gave it. */
  id(name: string, what = 'block'): number {
    const id = this.ids.get(name) ?? this.resolve(name, what);
    if (!this.isSealed) this.generated.add(id);
    return id;
  }

  /** Call once the generator has its blocks. */
  seal(): void {
    this.isSealed = true;
  }

  /** Marks a block as one that the generator uses, after `seal`. */
  pin(name: string): void {
    this.generated.add(this.id(name));
  }

  /** A copy of every id and voxel, for a planner elsewhere. */
  snapshot(): { ids: Map<string, number>; voxels: Int32Array<ArrayBuffer> } {
    return { ids: new Map(this.ids), voxels: this.voxels.slice() };
  }

  /** Adds or replaces blocks and tiles: all of them, or none if it throws. */
  add(
    definitions: readonly BlockDefinition[],
    tiles: Record<string, Uint8Array>,
    isUsed: (id: number) => boolean,
  ): void {
    refuseRepeats(definitions);
    const replaced = definitions.flatMap(({ name }) => this.own.get(name) ?? []);
    const boxes = checkBoxCount(this.ownBoxes - countBoxes(replaced) + countBoxes(definitions));
    const given = Object.entries(tiles);
    const offered = given.length > 0 ? new Map([...this.tiles, ...given]) : this.tiles;
    const uses = countTileUses(this.tileUses, replaced, definitions, offered);
    const reshaped = definitions.flatMap((definition) => this.checkReplacement(definition, isUsed));
    const isNew = ({ name }: BlockDefinition): boolean =>
      !this.ids.has(name) || reshaped.includes(this.ids.get(name)!);
    const needed = definitions
      .filter(isNew)
      .reduce((sum, definition) => sum + variantsOf(definition).length, 0);
    if (needed > this.freeCount + reshaped.length) this.refuseId(definitions.at(-1)!.name);

    if (given.length > 0 || definitions.some(({ name }) => this.ids.has(name))) this.lookRevision++;
    for (const id of reshaped) this.free(id);
    for (const definition of definitions) {
      this.define(definition);
      this.own.set(definition.name, definition);
    }
    if (given.length > 0 || uses.size < this.tileUses.size) this.tiles = selectTiles(uses, offered);
    this.ownBoxes = boxes;
    this.tileUses = uses;
    this.revision++;
  }

  /** Frees the id of every colour that is not marked in `used`. */
  freeColors(used: Uint8Array): void {
    for (const id of this.colors) if (!used[id] && !this.generated.has(id)) this.free(id);
  }

  private resolve(name: string, what: string): number {
    if (typeof name !== 'string') refuse(`The ${what}`, 'a name, such as "stone" or "#ff8800"', name);
    if (name.startsWith('#')) {
      const forms = '"#rrggbb" or "#rrggbbaa", and then [emission=1] to [emission=15] if it glows';
      const definition = defineColor(colorOfName(name) ?? refuse('A colour', forms, name));
      if (!this.ids.has(definition.name)) this.colors.add(this.define(definition));
      return this.ids.get(definition.name)!;
    }
    const bare = bareName(name);
    const first = this.ids.get(bare) ?? refuseName(what, bare, [...new Set(this.names.map(bareName))]);
    return this.ids.get(canonicalName(name, this.blocks[first].definition.shape ?? 'cube'))!;
  }

  /** Throws if the definition cannot replace the one of its name. Returns the ids that it makes needless. */
  private checkReplacement(definition: BlockDefinition, isUsed: (id: number) => boolean): number[] {
    const { name } = definition;
    if (!this.ids.has(name)) return [];
    const variants = variantsOf(this.blocks[this.ids.get(name)!].definition);
    const ids = variants.map(({ suffix }) => this.ids.get(name + suffix)!);
    const keepsShape =
      String(this.blocks[ids[0]].definition.shape ?? 'cube') === String(definition.shape ?? 'cube');
    const keepsVoxel = (id: number, i: number): boolean =>
      keepsShape && voxelOf(createBlock(id, name, definition, variants[i].shape)) === this.voxels[id];
    if (ids.some((id, i) => this.generated.has(id) && !keepsVoxel(id, i)))
      throw new VoxelithError(
        `The terrain is made of "${name}", so its shape, layer and fluid cannot change.`,
      );
    if (!keepsShape && ids.some(isUsed))
      throw new VoxelithError(
        `The block "${name}" is in use, so its shape cannot change. Give the new one another name.`,
      );
    return keepsShape ? [] : ids;
  }

  /** Adds or replaces every orientation of a block, and returns the id of the first. */
  private define(definition: BlockDefinition): number {
    const [first] = variantsOf(definition).map(({ suffix, shape }) => {
      const name = definition.name + suffix;
      const known = this.ids.get(name);
      const id = known ?? this.freeIds.pop() ?? this.blocks.length;
      if (id === MAX_BLOCKS) this.refuseId(name);
      if (id === this.voxels.length)
        this.voxels = Int32Array.from({ length: 2 * id }, (_, i) => this.voxels[i] ?? 0);
      const voxel = voxelOf((this.blocks[id] = createBlock(id, name, definition, shape)));
      if (known === undefined ? voxel & SHAPED : voxel !== this.voxels[id]) {
        this.meshRevision++;
        this.shapes = null;
      }
      this.voxels[id] = voxel;
      this.ids.set(name, id);
      return id;
    });
    this.ids.set(definition.name, first);
    this.revision++;
    return first;
  }

  private free(id: number): void {
    const { name, definition } = this.blocks[id];
    this.ids.delete(name);
    this.ids.delete(definition.name);
    this.colors.delete(id);
    this.freeIds.push(id);
  }

  private refuseId(name: string): never {
    throw new VoxelithError(
      `There is no id left for "${name}": a world has at most ${MAX_BLOCKS} blocks, built-in ones and colours included.`,
    );
  }
}
