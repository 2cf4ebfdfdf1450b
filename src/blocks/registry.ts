import { refuse, refuseName, VoxelithError } from '../common/check.ts';
import { ID_MASK, LAYER_CUTOUT, SHAPED } from '../constants.ts';
import type { BlockSet } from './block-set.ts';
import { createBlock, voxelOf, type Block } from './block.ts';
import { BUILTIN_BLOCKS } from './builtin.ts';
import { colorOfName, defineColor } from './color.ts';
import { isLeaves, type BlockDefinition } from './definition.ts';
import { checkUsage, type Usage } from './limits.ts';
import { bareName, checkState, stateOfName, turnState } from './names.ts';
import { checkReplacement, refuseRepeats } from './replacement.ts';
import { ShapeTable } from './shapes/shape-table.ts';
import { turnsOfShape, type Properties, type State } from './shapes/shapes.ts';
import { canonicalName, describeState, propertiesOf, type BlockSpec } from './states.ts';
import { countTileUses, selectTiles, type OwnTile, type TileUses } from './art/tiles.ts';

export type { Block };

export const AIR = 0;
/** Ids run from 0 to 65,534. The last 16-bit value is kept to mark a cell that no edit has touched. */
export const MAX_BLOCKS = ID_MASK;
const MAX_SPELLINGS = 1 << 17;

export const AIR_BLOCK = createBlock(AIR, {
  name: 'air',
  definition: { name: 'air' },
  state: {},
  shape: { faces: [], covers: 0, solids: [], parts: [] },
  materials: Array(6).fill({}),
});

const listedSpecs = new WeakMap<BlockDefinition, BlockSpec[]>();

/** The states that have an id whether or not they are in use: the orientations of its shape. */
function listedStates(definition: BlockDefinition): BlockSpec[] {
  if (!listedSpecs.has(definition)) {
    const specs = turnsOfShape(definition.shape ?? 'cube').map((state) => describeState(definition, state));
    listedSpecs.set(definition, specs);
  }
  return listedSpecs.get(definition)!;
}

export function refuseId(name: string): never {
  throw new VoxelithError(
    `There is no id left for "${name}": a world has at most ${MAX_BLOCKS} blocks, built-in ones and colours included.`,
  );
}

/**
 * A world's blocks: the built-in ones, its own, and the colours and further states that are in use. Ids hold only within
 * one registry.
 */
export class BlockRegistry {
  /** By id. A change puts another object there. A free id keeps its last block until it is used again. */
  readonly blocks: Block[] = [AIR_BLOCK];
  /** The voxel of each id: the id with its flags (constants.ts). */
  voxels = new Int32Array(1024);
  shapes = new ShapeTable();
  /** The world's own definitions, by name. One with a built-in name replaces that block. */
  readonly own = new Map<string, BlockDefinition>();
  /** The world's own tiles. It is another map after each change to them. */
  tiles: ReadonlyMap<string, OwnTile> = new Map();
  blockSet: BlockSet | null = null;
  /** Some block has had a tint, or a tile that lies turned on a cube. */
  hasRichMaterials = false;
  /** Some block has been a cutout cube other than leaves, whose holes must stay open at any distance. */
  hasLattices = false;
  /** Goes up when a block is added or changed. */
  revision = 0;
  /** Goes up when a block or a tile that may be in use looks different. */
  lookRevision = 0;
  /** Goes up when meshes that were made before can no longer be used. */
  meshRevision = 0;
  /** The ids that are given back once they are no longer in use: colours, and states that are not listed. */
  readonly passing = new Set<number>();
  /** The ids that were asked for before `seal`. The generator's tables hold their voxels. */
  readonly generated = new Set<number>();
  private readonly definitions = new Map<string, BlockDefinition>();
  /** By canonical name, and by the bare name of a definition. */
  private readonly ids = new Map([['air', AIR]]);
  /** The canonical names of others that have been asked for, and found right. */
  private readonly spellings = new Map<string, string>();
  private readonly freeIds: number[] = [];
  private isSealed = false;
  private usage: Usage = { boxes: 0, tints: new Map() };
  private tileUses: TileUses = new Map();

  constructor(own: readonly BlockDefinition[] = [], tiles: Readonly<Record<string, OwnTile>> = {}) {
    this.admit(own, tiles)();
    const all = new Map([...BUILTIN_BLOCKS, ...own].map((definition) => [definition.name, definition]));
    for (const definition of all.values()) this.define(definition);
  }

  /** What the mesher knows of shapes. It is another array after each change. */
  get shapeTable(): Int32Array {
    return this.shapes.words;
  }

  /** With their orientations, and without colours and further states. */
  get names(): string[] {
    const isListed = ({ id, name }: Block): boolean => this.ids.get(name) === id && !this.passing.has(id);
    return [...this.blocks.filter(isListed).map(({ name }) => name), ...(this.blockSet?.names ?? [])];
  }

  get freeCount(): number {
    return MAX_BLOCKS - this.blocks.length + this.freeIds.length;
  }

  /** Whether that spelling has an id now. */
  has(name: string): boolean {
    return this.ids.has(name);
  }

  /** Throws if there is no such block. `what` names the place where the user gave it. `isStrict` is the block set's. */
  canonicalName(name: string, what = 'block', isStrict = true): string {
    if (this.ids.has(name)) return this.blocks[this.ids.get(name)!].name;
    if (this.spellings.has(name)) return this.spellings.get(name)!;
    if (typeof name !== 'string') refuse(`The ${what}`, 'a name, such as "stone" or "#ff8800"', name);
    if (name.startsWith('#')) {
      const forms = '"#rrggbb" or "#rrggbbaa", and then [emission=1] to [emission=15] if it glows';
      return defineColor(colorOfName(name) ?? refuse('A colour', forms, name)).name;
    }
    const bare = bareName(name);
    const definition = bare === 'air' ? AIR_BLOCK.definition : this.definitions.get(bare);
    if (!definition && !this.blockSet && bare.startsWith('minecraft:'))
      refuse(
        `The ${what}`,
        "built in or your own (Minecraft's need useMinecraftBlocks, and as terrain a graph)",
        name,
      );
    if (!definition && !(this.blockSet && bare.includes(':')))
      refuseName(what, bare, [...new Set(this.names.map(bareName))]);
    const state = stateOfName(name);
    if (definition) checkState(bare, state, propertiesOf(definition));
    const canonical = definition
      ? canonicalName(definition, state)
      : this.blockSet!.canonicalName(bare, state, isStrict);
    if (this.spellings.size === MAX_SPELLINGS) this.spellings.clear();
    if (definition || isStrict) this.spellings.set(name, canonical);
    return canonical;
  }

  /** As `canonicalName`. A colour or a state that has no id yet gets one. */
  id(name: string, what?: string, isStrict?: boolean): number {
    let id = this.ids.get(name);
    if (id === undefined) {
      const canonical = this.canonicalName(name, what, isStrict);
      id = this.ids.get(canonical);
      if (id === undefined) this.passing.add((id = this.put(this.specOf(canonical))));
    }
    if (!this.isSealed) this.generated.add(id);
    return id;
  }

  /** As `id`, but it takes none: a block that has no id comes with -1. */
  describe(name: string, what?: string, isStrict?: boolean): Block {
    const canonical = this.canonicalName(name, what, isStrict);
    return this.blocks[this.ids.get(canonical)!] ?? createBlock(-1, this.specOf(canonical));
  }

  propertiesOf({ definition: { name } }: Block): Properties {
    const definition = this.definitions.get(name);
    return definition ? propertiesOf(definition) : (this.blockSet?.propertiesOf(name) ?? {});
  }

  /** The name of the block with those of the `changes` that it can have. */
  changed(block: Block, changes: State): string {
    const { name } = block.definition;
    const definition = this.definitions.get(name);
    const properties = this.propertiesOf(block);
    const isKnown = Object.keys(properties).length > 0;
    const fitting = Object.entries(changes).filter(([key, value]) =>
      isKnown ? Object.hasOwn(properties, key) && properties[key].includes(value) : key in block.state,
    );
    if (fitting.length === 0) return block.name;
    const state = { ...block.state, ...Object.fromEntries(fitting) };
    return definition ? canonicalName(definition, state) : this.blockSet!.canonicalName(name, state, false);
  }

  /** Its name after turns clockwise as seen from above. */
  turned(block: Block, quarterTurns: number): string {
    return quarterTurns === 0 ? block.name : this.changed(block, turnState(block.state, quarterTurns));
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

  /** A registry that knows the same blocks, and gives ids of its own. */
  fork(): BlockRegistry {
    const fork = new BlockRegistry([...this.own.values()], Object.fromEntries(this.tiles));
    fork.blockSet = this.blockSet;
    return fork;
  }

  /** Adds or replaces blocks and tiles: all of them, or none if it throws. */
  add(
    definitions: readonly BlockDefinition[],
    tiles: Record<string, OwnTile>,
    isUsed: (id: number) => boolean,
  ): void {
    const accept = this.admit(definitions, tiles);
    const replacing = definitions.filter(({ name }) => this.definitions.has(name) || name.includes(':'));
    const states = this.statesOf(new Set(replacing.map(({ name }) => name)));
    const needless = replacing.flatMap((definition) =>
      checkReplacement(
        this,
        this.definitions.get(definition.name),
        definition,
        states.get(definition.name) ?? [],
        isUsed,
      ),
    );
    const gone = new Set(needless);
    const fresh = definitions
      .flatMap(listedStates)
      .filter(({ name }) => !this.has(name) || gone.has(this.ids.get(name)!));
    if (fresh.length > this.freeCount + needless.length) refuseId(definitions.at(-1)!.name);

    if (Object.keys(tiles).length + states.size > 0) this.lookRevision++;
    accept();
    this.spellings.clear();
    for (const id of needless) this.free(id);
    for (const definition of definitions) this.define(definition);
    for (const { id, name } of [...states.values()].flat())
      if (this.passing.has(id) && this.ids.get(name) === id) this.put(this.specOf(name));
    this.revision++;
  }

  /** States of the last set that are in use keep their ids, and take their looks from this one. */
  useBlockSet(blockSet: BlockSet): void {
    this.blockSet = blockSet;
    this.spellings.clear();
    for (const id of this.passing) {
      const { name, definition } = this.blocks[id];
      if (name[0] !== '#' && !this.definitions.has(definition.name)) this.put(blockSet.describe(name));
    }
    this.lookRevision++;
    this.revision++;
  }

  /**
   * Frees the passing ids that are not marked in `used`. The mesh of a chunk that its source's cache has dropped may still
   * name one, so states go only `withStates`, and then all is meshed again.
   */
  sweep(used: Uint8Array, withStates: boolean): void {
    for (const id of this.passing) {
      const isColor = this.blocks[id].name[0] === '#';
      if (used[id] || this.generated.has(id) || !(isColor || withStates)) continue;
      this.free(id);
      if (!isColor) this.meshRevision++;
    }
  }

  /** Throws if the definitions and tiles are over a limit. Returns what makes them the world's own. */
  private admit(
    definitions: readonly BlockDefinition[],
    tiles: Readonly<Record<string, OwnTile>>,
  ): () => void {
    refuseRepeats(definitions);
    const replaced = definitions.flatMap(({ name }) => this.own.get(name) ?? []);
    const usage = checkUsage(this.usage, replaced, definitions);
    const given = Object.entries(tiles);
    const offered = given.length > 0 ? new Map([...this.tiles, ...given]) : this.tiles;
    const uses = countTileUses(this.tileUses, replaced, definitions, offered);
    const kept = given.length > 0 || uses.size < this.tileUses.size ? selectTiles(uses, offered) : this.tiles;
    return () => {
      for (const definition of definitions) this.own.set(definition.name, definition);
      [this.usage, this.tileUses, this.tiles] = [usage, uses, kept];
    };
  }

  /** The blocks that have ids, under each of those bare names. */
  private statesOf(names: ReadonlySet<string>): Map<string, Block[]> {
    const states = new Map<string, Block[]>();
    const candidates = [...names].flatMap((name) =>
      this.definitions.has(name)
        ? listedStates(this.definitions.get(name)!).map((spec) => this.ids.get(spec.name)!)
        : [],
    );
    for (const id of names.size > 0 ? [...candidates, ...this.passing] : []) {
      const { name } = this.blocks[id].definition;
      if (names.has(name)) states.set(name, [...(states.get(name) ?? []), this.blocks[id]]);
    }
    return states;
  }

  private specOf(canonical: string): BlockSpec {
    const color = colorOfName(canonical);
    const definition = color ? defineColor(color) : this.definitions.get(bareName(canonical));
    if (!definition) return this.blockSet!.describe(canonical);
    return describeState(definition, color ? {} : stateOfName(canonical));
  }

  /** Adds or replaces every orientation of a block. */
  private define(definition: BlockDefinition): void {
    this.definitions.set(definition.name, definition);
    const ids = listedStates(definition).map((spec) => this.put(spec));
    for (const id of ids) this.passing.delete(id);
    this.ids.set(definition.name, ids[0]);
  }

  /** Gives a state an id, or puts it in the place of the one of its name. */
  private put(spec: BlockSpec): number {
    const known = this.ids.get(spec.name);
    const id = known ?? this.freeIds.at(-1) ?? this.blocks.length;
    if (id === MAX_BLOCKS) refuseId(spec.name);
    const block = createBlock(id, spec);
    const voxel = voxelOf(block);
    const span = this.shapes.spanOf(id);
    if (voxel & SHAPED && !this.shapes.set(id, block.shape)) this.rebuildShapes(block);
    if (known === undefined) this.freeIds.pop();
    else if (voxel !== this.voxels[id] || span !== this.shapes.spanOf(id)) this.meshRevision++;
    if (id === this.voxels.length)
      this.voxels = Int32Array.from({ length: 2 * id }, (_, i) => this.voxels[i] ?? 0);
    this.hasRichMaterials ||= block.materials.some(({ tint, turn }) => tint ?? turn);
    this.hasLattices ||= block.layer === LAYER_CUTOUT && !(voxel & SHAPED) && !isLeaves(block.definition);
    this.blocks[id] = block;
    this.voxels[id] = voxel;
    this.ids.set(spec.name, id);
    this.revision++;
    return id;
  }

  /** Drops the templates of blocks that are gone, to make room for this one. */
  private rebuildShapes(newcomer: Block): void {
    const shapes = new ShapeTable();
    const others = this.blocks.filter(({ id, name }) => id !== newcomer.id && this.ids.get(name) === id);
    if (![...others, newcomer].every(({ id, shape }) => shapes.set(id, shape)))
      throw new VoxelithError(
        `There is no room for the model of "${newcomer.name}": too many others are in use.`,
      );
    this.shapes = shapes;
    this.meshRevision++;
  }

  private free(id: number): void {
    const { name, definition } = this.blocks[id];
    if (this.ids.get(definition.name) === id) this.ids.delete(definition.name);
    this.ids.delete(name);
    this.passing.delete(id);
    this.freeIds.push(id);
  }
}
