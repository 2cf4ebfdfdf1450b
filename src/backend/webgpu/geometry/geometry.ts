import { MAX_BATCH } from '../../../constants.ts';
import type { ChunkKey } from '../../../voxel/chunk.ts';
import type { TerrainProgram } from '../../../terrain/program.ts';
import { ChangedBoxes } from '../../changed-boxes.ts';
import type { Compiled } from '../../compilations.ts';
import type { ChunkJob, CullView, Geometry } from '../../geometry.ts';
import type { Pipeline, Texture } from '../../gpu.ts';
import { StructData } from '../../struct.ts';
import type { SurveyAnswer } from '../../survey.ts';
import { Batch } from './batch.ts';
import { GpuCuller } from './culler.ts';
import type { WebgpuDevice } from '../device/device.ts';
import { GpuGenerator } from './generator.ts';
import { GpuMesher, REPORT } from './mesher.ts';
import { BatchPacer } from './pacer.ts';
import { PagePool } from './pool.ts';
import { Readbacks } from '../device/readback.ts';
import { Surveyors } from '../workers/surveyors.ts';
import { TransparentSlots } from './transparent-slots.ts';

/** A report can take 100 ms, so chunks of several frames are in flight. These bound how many. */
const FRAMES_IN_FLIGHT = 8;
const [LEAST_IN_FLIGHT, MOST_IN_FLIGHT] = [2 * MAX_BATCH, 8 * MAX_BATCH];

/** Geometry that never leaves the GPU: compute passes generate it, mesh it, find room for it and cull it. */
export class WebgpuGeometry implements Geometry {
  readonly hasPyramid = true;
  readonly pool: PagePool;
  readonly batch: Batch;
  readonly culler: GpuCuller;
  /** Enough for a coarse first picture, or for all of a small view. */
  readonly ownSurveyMs = 30;
  kernels: Compiled[] = [];
  readonly changes = new ChangedBoxes();
  private readonly surveyors = new Surveyors();
  /** Chunks whose reports are still to come. */
  private unreported = 0;
  private readonly transparent = new TransparentSlots();
  private builders: { generator: GpuGenerator; mesher: GpuMesher } | null = null;
  private readonly pacer: BatchPacer;
  private readonly readbacks: Readbacks;
  private readonly reports = new StructData(REPORT, MAX_BATCH);

  constructor(
    private readonly gpu: WebgpuDevice,
    budgetBytes: number,
  ) {
    this.pacer = new BatchPacer(gpu.adapter.capabilities.batchBudgetMs);
    this.pool = new PagePool(gpu, budgetBytes);
    this.batch = new Batch(gpu);
    this.culler = new GpuCuller(gpu, this.pool);
    this.readbacks = new Readbacks(gpu, this.reports.u32.byteLength);
  }

  get pageCapacity(): number {
    return this.pool.capacity;
  }

  get bytes(): number {
    return this.pool.bytes;
  }

  get hasTransparent(): boolean {
    return this.transparent.any;
  }

  get quadsDrawn(): number {
    return this.culler.quadsDrawn;
  }

  room(shares = Infinity): number {
    const { size } = this.pacer;
    const limit = Math.min(Math.max(FRAMES_IN_FLIGHT * size, LEAST_IN_FLIGHT), MOST_IN_FLIGHT);
    const room = Math.min(limit - this.unreported, shares * size);
    // Until a batch can be full, it waits for more reports.
    return room < Math.min(size, MAX_BATCH) ? 0 : room > MAX_BATCH ? room - (room % MAX_BATCH) : room;
  }

  setWorld(terrain: TerrainProgram, shapeTable: Int32Array): void {
    this.disposeBuilders();
    const generator = new GpuGenerator(this.gpu, this.batch, terrain);
    const mesher = new GpuMesher(this.gpu, this.batch, this.pool, shapeTable);
    this.builders = { generator, mesher };
    this.kernels = [generator, this.batch.overlayKernel, ...mesher.kernels];
    this.surveyors.setTable(terrain.table);
  }

  setShapes(shapeTable: Int32Array): void {
    this.builders!.mesher.setShapes(shapeTable);
  }

  survey<Key extends ChunkKey>(keys: Key[], onAnswer: SurveyAnswer<Key>): void {
    this.surveyors.survey(keys, onAnswer);
  }

  // The queue runs in order, so every batch is in its slots before the next frame, urgent or not.
  submit(jobs: ChunkJob[]): void {
    const { gpu, pacer } = this;
    this.unreported += jobs.length;
    for (const job of jobs) {
      const isShown = this.pool.isShown(job.slot);
      this.transparent.submit(job, isShown);
      if (isShown && job.changed) this.changes.add(job.changed);
    }
    gpu.beginWork();
    this.encode(jobs);
    const staging = this.readbacks.copy(gpu.betweenPasses(), this.builders!.mesher.buffers.reports);
    gpu.submit();

    const onReport = pacer.submit(jobs.length, performance.now());
    void this.readbacks.read(staging, this.reports.u32, () => {
      this.unreported -= jobs.length;
      onReport(performance.now());
      jobs.forEach((job, i) => this.report(job, i));
    });
  }

  /** Adds the passes of a batch to the device's open work. Once for each submit. */
  encode(jobs: readonly Omit<ChunkJob, 'report'>[]): void {
    const { pool, gpu } = this;
    const { generator, mesher } = this.builders!;
    this.batch.write(jobs);
    const generation = gpu.beginCompute('generation');
    generator.encode(generation);
    this.batch.encodeOverlays(generation);
    const pass = gpu.beginCompute('meshing');
    if (pool.needsSweep) pool.encodeSweep(pass);
    mesher.encode(pass, jobs.length);
    pool.encodeSweep(pass);
  }

  show(slot: number, key: ChunkKey, walls: number): void {
    this.pool.show(slot, key, walls);
  }

  release(slot: number): void {
    this.transparent.release(slot);
    this.pool.release(slot);
  }

  resize(width: number, height: number): void {
    this.culler.resize(width, height);
  }

  beginFrame(): void {
    this.pool.uploadChunks();
    this.culler.beginFrame();
    if (this.pool.needsSweep) this.pool.encodeSweep(this.gpu.beginCompute('meshing'));
  }

  cull(view: CullView, phase: number): void {
    this.culler.cull(view, phase);
  }

  draw(layer: number, pipeline: Pipeline, shared: object, own?: object): void {
    this.culler.draw(layer, pipeline, shared, own);
  }

  buildPyramid(linearDepth: Texture): void {
    this.culler.buildPyramid(linearDepth);
  }

  countQuads(): Promise<void> {
    return this.culler.count();
  }

  dispose(): void {
    this.disposeBuilders();
    for (const part of [this.pool, this.batch, this.culler, this.readbacks, this.surveyors]) part.dispose();
  }

  private report(job: ChunkJob, index: number): void {
    const { reports } = this;
    const isDone = reports.get('reserved', index) === 1;
    this.transparent.report(job, isDone, reports.get('transparentPages', index) > 0);
    job.report(isDone ? 'done' : 'full', reports.get('pages', index), reports.get('quads', index));
  }

  private disposeBuilders(): void {
    this.builders?.generator.dispose();
    this.builders?.mesher.dispose();
  }
}
