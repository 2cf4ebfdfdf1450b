import type { BlockSet } from '../blocks/block-set.ts';
import { checkBlockDefinition } from '../blocks/check-definition.ts';
import type { BlockDefinition } from '../blocks/definition.ts';
import { infoOf, type BlockInfo } from '../blocks/info.ts';
import { AIR, MAX_BLOCKS, type Block, type BlockRegistry } from '../blocks/registry.ts';
import { checkTiles, type Tiles } from '../blocks/art/tiles.ts';
import {
  checkBoolean,
  checkChoice,
  checkList,
  checkNumber,
  checkRecord,
  refuse,
  VoxelithError,
  type Vec3,
} from '../common/check.ts';
import { Emitter } from '../common/emitter.ts';
import { ID_MASK } from '../constants.ts';
import type { ChunkKey, Volume } from '../voxel/chunk.ts';
import { layOverlay, type Overlay } from '../voxel/overlay.ts';
import type { Ground } from '../terrain/ground.ts';
import { Biomes } from './biomes.ts';
import { checkBlockData } from './block-data.ts';
import { boxAt, checkBox, checkChunkCount, checkCoordinate, checkPlace, type Box } from './box.ts';
import { cellIndex, UNEDITED } from './edits/cells.ts';
import { withOwnBlocks, type ResolvedWorldConfig, type WorldConfig } from './config.ts';
import type { EditChunk } from './edits/edit-chunk.ts';
import { Edits } from './edits/edits.ts';
import { boundsOf, History, LOCAL } from './edits/history.ts';
import type { Model } from './model.ts';
import { overlayOf } from './edits/overlay.ts';
import { Palette } from './edits/palette.ts';
import { decodePatch } from './patches/codec.ts';
import { Journal } from './patches/journal.ts';
import { infoOfPatch, type PatchInfo } from './patches/patch.ts';
import { STEP_SECONDS } from './physics/body.ts';
import type { Body, BodyOptions } from './physics/types.ts';
import { WorldBody } from './physics/world-body.ts';
import { castRay, findSurface } from './queries.ts';
import { checkSuitsSource, Reconfigurer, type Planner } from './reconfigure.ts';
import { MAX_TICK_STEPS } from './simulation/ticks.ts';
import { Time } from './simulation/time.ts';
import { Supply } from './source/supply.ts';
import type { ChunkSource } from './source/types.ts';
import { placeModel, previewModel } from './edits/place.ts';
import { MAX_EDIT_CHUNKS } from './edits/stamp.ts';
import type { RayHit, World, WorldEvents } from './types.ts';

/** A `World`, with the parts that the engine draws it from. */
export class VoxelWorld implements World {
  map: World['map'];
  readonly edits = new Edits((place) => this.kindAt(place));
  readonly biomes = new Biomes();
  readonly palette: Palette;
  supply: Supply | null = null;
  /** Set in a saved world that had a chunk source, until it is given one again. Nothing is known meanwhile. */
  awaitedSource: { file?: Blob } | null = null;
  /** The saves that keep this world. */
  readonly keepers = new Set<{ flush(): Promise<void> }>();
  private readonly events = new Emitter<WorldEvents>();
  /** They hear of the box of each step, which costs less than its patch. */
  readonly watchers = new Set<(box: Box) => void>();
  readonly history: History = new History(this.edits, (step, origin) => {
    if (step.size > 0) for (const watcher of this.watchers) watcher(boundsOf(step));
    this.time.simulation?.wake(step, origin);
    this.journal.tell(step, origin);
  });
  readonly time: Time = new Time(this, this.events);
  private readonly journal: Journal = new Journal(this, this.events);
  private names: readonly string[] | null = null;
  /** `resolved` lacks blocks that have been added since. Listing them all for each would take quadratic time. */
  private isConfigStale = false;
  /** How often the source or the terrain has been swapped. */
  private swaps = 0;
  private readonly reconfigurer: Reconfigurer;

  constructor(
    private resolved: ResolvedWorldConfig,
    readonly registry: BlockRegistry,
    public ground: Ground,
    planner: Planner,
  ) {
    this.reconfigurer = new Reconfigurer(this, planner);
    this.map = ground.createMap(resolved);
    this.palette = new Palette(registry, this.history, () => [
      ...this.edits.chunks.flatMap((chunk) => [chunk, chunk.lasting]),
      ...Array.from(this.supply?.cache.all ?? [], ({ cells }) => cells),
    ]);
    registry.seal();
  }

  get config(): ResolvedWorldConfig {
    if (this.isConfigStale) this.resolved = withOwnBlocks(this.resolved, this.registry);
    this.isConfigStale = false;
    return this.resolved;
  }

  /** Goes up when all that was made from this world's voxels has to be made again. */
  get epoch(): number {
    return this.swaps + this.registry.meshRevision;
  }

  get blockNames(): readonly string[] {
    return (this.names ??= Object.freeze(this.registry.names));
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  get hasSource(): boolean {
    return Boolean(this.supply ?? this.awaitedSource);
  }

  get hasCurrents(): boolean {
    return this.resolved.simulation?.fluids === true;
  }

  get source(): ChunkSource | null {
    return this.supply?.source ?? null;
  }

  set source(source: ChunkSource | null) {
    if (source === this.source && !this.awaitedSource) return;
    checkSuitsSource(this.config);
    const { registry, palette, biomes, events, supply } = this;
    const report = (error: Error): void =>
      events.has('error') ? events.emit('error', error) : console.error(error);
    this.supply =
      source === null ? null : new Supply(source, { registry, idsOf: palette.idsOf, biomes, report });
    this.awaitedSource = null;
    this.swaps++;
    supply?.close();
  }

  /** Unchecked: takes whole numbers within range. It has air where the source has not answered. */
  readonly blockAt = (x: number, y: number, z: number): Block => {
    let id = this.edits.get(x, y, z);
    if (id === UNEDITED)
      id = this.supply ? this.supply.idAt(x, y, z, false) : this.ground.sample(x, y, z) & ID_MASK;
    return this.registry.blocks[id === UNEDITED ? AIR : id];
  };

  /** As `blockAt`, but where the source has not answered it gives `null`, and asks. */
  readonly knownAt = (x: number, y: number, z: number): Block | null =>
    this.awaitedSource || this.supply?.idAt(x, y, z, true) === UNEDITED ? null : this.blockAt(x, y, z);

  /** The block under any preview, or `null` where neither an edit nor the source gives one. */
  lastingAt(x: number, y: number, z: number, asks = true): Block | null {
    const under = this.awaitedSource ? UNEDITED : this.supply?.idAt(x, y, z, asks);
    const id = this.edits.chunkAt(x >> 5, y >> 5, z >> 5)?.lasting.get(cellIndex(x, y, z)) ?? UNEDITED;
    return (
      this.registry.blocks[id === UNEDITED ? (under ?? this.ground.sample(x, y, z) & ID_MASK) : id] ?? null
    );
  }

  /** The bare name of the block, if it is known. */
  kindAt([x, y, z]: Vec3): string | undefined {
    return this.lastingAt(x, y, z, false)?.definition.name;
  }

  /** A chunk with its apron, and the edits of `chunks` laid over it. */
  readVolume(key: ChunkKey, chunks: Iterable<EditChunk>, out: Volume): Volume {
    if (this.supply) this.supply.cache.readVolume(key, out, this.registry.voxels);
    else this.ground.fill(key, out);
    return layOverlay(this.readOverlay(key, chunks), out);
  }

  readOverlay(key: ChunkKey, chunks: Iterable<EditChunk>): Overlay {
    return overlayOf(key, chunks, this.registry.voxels);
  }

  getBlock(x: number, y: number, z: number): string | null {
    return (
      this.knownAt(checkCoordinate('x', x), checkCoordinate('y', y), checkCoordinate('z', z))?.name ?? null
    );
  }

  blockInfo(name: string): BlockInfo {
    const block = this.registry.describe(name);
    return infoOf(block, this.registry.propertiesOf(block));
  }

  /** One that a model has brought, or else the terrain's own. */
  biomeAt(x: number, z: number): string | undefined {
    return this.biomes.at(x, z) ?? this.ground.biomeAt(x, z, this.resolved);
  }

  raycast(origin: Vec3, direction: Vec3, reach: number): RayHit | null {
    return castRay(this, origin, direction, reach);
  }

  surfaceAt(x: number, z: number): number | null {
    return findSurface(this, checkCoordinate('x', x), checkCoordinate('z', z));
  }

  setBlock(x: number, y: number, z: number, name: string): void {
    this.fillBox(boxAt(checkPlace(x, y, z)), name);
  }

  getData(x: number, y: number, z: number): unknown {
    [x, y, z] = checkPlace(x, y, z);
    const text = this.edits.data.get(this.edits.chunkAt(x >> 5, y >> 5, z >> 5)!)?.get(cellIndex(x, y, z));
    return JSON.parse(text ?? 'null');
  }

  setData(x: number, y: number, z: number, data: unknown): void {
    const { edits } = this;
    [x, y, z] = checkPlace(x, y, z);
    const text = checkBlockData(data);
    this.history.record((step) =>
      edits.setData(edits.chunkFor(x >> 5, y >> 5, z >> 5), cellIndex(x, y, z), text, step),
    );
  }

  scheduleTick(x: number, y: number, z: number, seconds: number | null): void {
    const most = Math.floor(MAX_TICK_STEPS * STEP_SECONDS);
    const steps =
      seconds === null
        ? null
        : Math.max(Math.round(checkNumber('seconds', seconds, 0, most) / STEP_SECONDS), 1);
    this.time.ticks.schedule(checkPlace(x, y, z), steps);
  }

  step(seconds: number): void {
    this.time.advance(checkNumber('seconds', seconds, 0, 1e6));
  }

  createBody(options: BodyOptions): Body {
    return this.time.bodies.add(new WorldBody('body', options));
  }

  apply(patch: Uint8Array | ArrayBuffer, options: { origin?: unknown; echo?: boolean } = {}): void {
    this.journal.apply(patch, options);
  }

  readPatch(patch: Uint8Array | ArrayBuffer): PatchInfo {
    return infoOfPatch(decodePatch(patch));
  }

  exportEdits(corner?: Vec3, opposite?: Vec3): Uint8Array<ArrayBuffer> {
    const box = corner === undefined ? undefined : checkBox(corner, opposite!);
    if (box) checkChunkCount('export', box, MAX_EDIT_CHUNKS);
    return this.journal.export(box);
  }

  fill(corner: Vec3, opposite: Vec3, name: string): void {
    const box = checkBox(corner, opposite);
    checkChunkCount('fill', box, MAX_EDIT_CHUNKS);
    this.fillBox(box, name);
  }

  place(model: Model, corner: Vec3, options: { turns?: number } = {}): void {
    placeModel(this, model, corner, options);
  }

  preview(model: Model | null, corner?: Vec3, options: { turns?: number } = {}): void {
    previewModel(this, model, corner!, options);
  }

  group<T>(edit: () => T, options: { undoable?: boolean } = {}): T {
    if (typeof edit !== 'function') refuse('edit', 'a function', edit);
    const { undoable = true } = checkRecord('options', options, ['undoable']);
    return this.history.record(() => edit(), {
      ...LOCAL,
      isUndoable: checkBoolean('options.undoable', undoable),
    });
  }

  undo(): boolean {
    return this.history.undo();
  }

  redo(): boolean {
    return this.history.redo();
  }

  addBlocks(definitions: readonly BlockDefinition[], tiles: Tiles = {}): void {
    const checked = checkList('definitions', definitions, [0, MAX_BLOCKS], checkBlockDefinition);
    const pictures = checkTiles('tiles', tiles);
    let used: Uint8Array | undefined;
    this.history.record(() => {
      this.registry.add(checked, pictures, (id) => (used ??= this.palette.usedIds())[id] === 1);
      this.journal.noteBlocks(checked, pictures);
      this.names = null;
      this.isConfigStale = true;
    });
  }

  useBlockSet(blockSet: BlockSet): void {
    this.registry.useBlockSet(blockSet);
    this.names = null;
    this.isConfigStale = true;
  }

  setConfig(given: WorldConfig | string): Promise<void> {
    return this.reconfigurer.apply(given);
  }

  /** Takes on the terrain and the rules of another config, all at once. */
  adopt(config: ResolvedWorldConfig, ground: Ground, simulation: Time['simulation']): void {
    this.resolved = withOwnBlocks(config, this.registry);
    this.ground = ground;
    this.time.simulation = simulation;
    this.map = ground.createMap(config);
    this.swaps++;
  }

  async load(corner: Vec3, opposite: Vec3): Promise<void> {
    const box = checkBox(corner, opposite);
    if (this.awaitedSource)
      throw new VoxelithError('This world was saved with a chunk source. Assign world.source first.');
    for (let supply: Supply | null = null; supply !== this.supply;) await (supply = this.supply)?.load(box);
  }

  invalidate(corner: Vec3, opposite: Vec3): void {
    const box = checkBox(corner, opposite);
    this.supply?.invalidate(box);
    this.time.bodies.wakeAll();
  }

  async flush(): Promise<void> {
    this.time.ticks.touch();
    await Promise.all(Array.from(this.keepers, (keeper) => keeper.flush()));
  }

  on<Name extends keyof WorldEvents>(event: Name, listener: (event: WorldEvents[Name]) => void): () => void {
    checkChoice('event', event, ['change', 'blockTick', 'error']);
    return this.events.on(event, listener);
  }

  private fillBox(box: Box, name: string): void {
    const id = this.palette.idOf(name);
    this.history.record((step) => this.edits.fill(box, id, step));
  }
}
