import {
  CULL_FOR_CAMERA,
  CULL_OCCLUSION,
  LAYER_TRANSPARENT,
  PAGE_QUADS,
  PHASE_TRANSPARENT,
  QUAD_BYTES,
  TABLE_WIDTH,
} from '../../../constants.ts';
import { groupLayer } from '../../../meshing/quad.ts';
import type { ChunkKey } from '../../../voxel/chunk.ts';
import type { TerrainProgram } from '../../../terrain/program.ts';
import { growBox } from '../../../world/box.ts';
import { ChangedBoxes } from '../../changed-boxes.ts';
import { PAGE_BYTES, type ChunkJob, type CullView, type Geometry } from '../../geometry.ts';
import type { Pipeline } from '../../gpu.ts';
import type { SurveyAnswer } from '../../survey.ts';
import type { BuiltChunk } from '../workers/build.ts';
import { CaveCuller } from './caves.ts';
import type { WebglDevice } from '../device/device.ts';
import { PageDrawer } from './page-drawer.ts';
import { PageLists } from './page-list.ts';
import { PageStack } from './page-stack.ts';
import type { WebglTexture } from '../device/resources.ts';
import { ShownSlots, Slot } from './slots.ts';
import { WorkerPool, type WorkerClient } from '../workers/pool.ts';

const PAGES_A_ROW = TABLE_WIDTH / PAGE_QUADS;
/** A list entry has 18 bits for its page. */
const MAX_ROWS = 2 ** 18 / PAGES_A_ROW;

/** Geometry that the CPU generates, meshes and culls. The GPU holds its quads, in an integer texture. */
export class WebglGeometry implements Geometry, WorkerClient {
  readonly hasPyramid = false;
  /** A worker would have to find the same heights again, to generate the chunk. */
  readonly ownSurveyMs = 0;
  readonly kernels = [];
  readonly pageCapacity: number;
  readonly bytes: number;
  readonly free: PageStack;
  readonly shown = new ShownSlots();
  quadsDrawn = 0;
  readonly changes = new ChangedBoxes();
  private readonly transparent = new Set<Slot>();
  private readonly quads: WebglTexture;
  private readonly drawer: PageDrawer;
  private readonly slots = new Map<number, Slot>();
  private readonly caves = new CaveCuller(this.shown);
  private readonly lists = new PageLists();
  private workers: WorkerPool | null = null;

  constructor(gpu: WebglDevice, budgetBytes: number) {
    const height = Math.min(Math.floor(budgetBytes / PAGE_BYTES / PAGES_A_ROW), gpu.maxTextureSize, MAX_ROWS);
    this.pageCapacity = height * PAGES_A_ROW;
    const listRows = Math.ceil((2 * this.pageCapacity) / TABLE_WIDTH);
    this.bytes = TABLE_WIDTH * (height * QUAD_BYTES + listRows * 16);
    this.free = new PageStack(this.pageCapacity);
    this.quads = gpu.createTexture({ label: 'quads', format: 'rg32uint', width: TABLE_WIDTH, height });
    this.drawer = new PageDrawer(gpu, this.quads, listRows);
  }

  get hasTransparent(): boolean {
    return this.transparent.size > 0;
  }

  room(): number {
    return this.workers!.room;
  }

  setWorld(terrain: TerrainProgram, shapeTable: Int32Array): void {
    this.workers ??= new WorkerPool(this);
    this.workers.setTables({ table: terrain.table, shapeTable });
  }

  setShapes(shapeTable: Int32Array): void {
    this.workers!.setShapes(shapeTable);
  }

  survey<Key extends ChunkKey>(keys: Key[], onAnswer: SurveyAnswer<Key>): void {
    this.workers!.survey(keys, onAnswer);
  }

  expectEdits(position: ArrayLike<number>): void {
    this.workers!.fetchGrounds(position);
  }

  submit(jobs: ChunkJob[], urgent: boolean): void {
    for (const { slot: index, ticket, changed } of jobs) {
      const slot = this.slot(index);
      slot.ticket = ticket;
      if (changed) growBox((slot.changed ??= changed), changed);
    }
    if (urgent) for (const job of jobs) this.workers!.buildNow(job);
    else this.workers!.submit(jobs);
  }

  isWanted(job: ChunkJob): boolean {
    return this.slots.get(job.slot)?.ticket === job.ticket;
  }

  accept(job: ChunkJob, { mesh, links }: BuiltChunk): void {
    if (!this.isWanted(job)) return job.report('dropped', 0, 0);
    const pageIds = this.free.take(mesh.pages.length / 2, job.keepFree);
    if (!pageIds) return job.report('full', mesh.pages.length / 2, mesh.quadCount);
    this.upload(mesh.quads, pageIds);
    const slot = this.slot(job.slot);
    this.free.giveBack(slot.pageIds);
    [slot.pageIds, slot.pages, slot.links] = [pageIds, mesh.pages.slice(), links];
    this.shown.revision++;
    if (slot.changed && slot.index >= 0) this.changes.add(slot.changed);
    slot.changed = null;
    const isTransparent = (word: number, i: number): boolean =>
      i % 2 === 0 && groupLayer(word & 31) === LAYER_TRANSPARENT;
    if (mesh.pages.some(isTransparent)) this.transparent.add(slot);
    else this.transparent.delete(slot);
    job.report('done', pageIds.length, mesh.quadCount);
  }

  show(slot: number, key: ChunkKey, walls: number): void {
    this.shown.add(this.slot(slot), key);
    this.slot(slot).walls = walls;
  }

  release(slot: number): void {
    const released = this.slot(slot);
    this.transparent.delete(released);
    this.shown.remove(released);
    this.free.giveBack(released.pageIds);
    this.slots.delete(slot);
  }

  beginFrame(): void {
    this.quadsDrawn = 0;
    this.drawer.beginFrame();
  }

  cull(view: CullView, phase: number): void {
    const skipUnseen = (view.culling & CULL_OCCLUSION) !== 0;
    if (skipUnseen) this.caves.update(view.position);
    this.lists.fill(this.shown.all, view, phase === PHASE_TRANSPARENT, skipUnseen);
    this.drawer.upload(this.lists.lists, view);
    if (view.culling & CULL_FOR_CAMERA) this.quadsDrawn += this.lists.quads;
  }

  draw(layer: number, pipeline: Pipeline, shared: object, own?: object): void {
    this.drawer.draw(layer, pipeline, shared, own);
  }

  buildPyramid(): never {
    throw new Error('WebGL2 has no depth pyramid.');
  }

  /** The count is the CPU's own, and is always current. */
  async countQuads(): Promise<void> {}

  dispose(): void {
    this.workers?.dispose();
    this.drawer.dispose();
    this.quads.dispose();
  }

  private slot(index: number): Slot {
    let slot = this.slots.get(index);
    if (!slot) this.slots.set(index, (slot = new Slot()));
    return slot;
  }

  /** One call for each run of pages that follow each other within a row. */
  private upload(quads: Uint32Array, pageIds: Uint32Array): void {
    for (let first = 0, end = 1; first < pageIds.length; end++) {
      if (pageIds[end] === pageIds[end - 1] + 1 && pageIds[end] % PAGES_A_ROW !== 0) continue;
      const x = (pageIds[first] % PAGES_A_ROW) * PAGE_QUADS;
      const y = Math.floor(pageIds[first] / PAGES_A_ROW);
      this.quads.writeRows(quads, 2 * first * PAGE_QUADS, x, y, (end - first) * PAGE_QUADS);
      first = end;
    }
  }
}
