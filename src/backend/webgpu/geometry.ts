import { MAX_BATCH } from '../../constants.ts';
import type { ChunkKey } from '../../terrain/generate.ts';
import type { TerrainTable } from '../../terrain/table.ts';
import type { ChunkJob, CullView, Geometry } from '../geometry.ts';
import type { Pipeline, Resources, Texture } from '../gpu.ts';
import { StructData } from '../struct.ts';
import { Batch } from './batch.ts';
import { GpuCuller } from './culler.ts';
import type { WebgpuDevice } from './device.ts';
import { GpuGenerator } from './generator.ts';
import { GpuMesher, REPORT } from './mesher.ts';
import { BatchPacer } from './pacer.ts';
import { PagePool } from './pool.ts';
import { Readbacks } from './readback.ts';
import { TransparentSlots } from './transparent-slots.ts';

const MAX_IN_FLIGHT = 2;

/** Geometry that never leaves the GPU: compute passes generate it, mesh it, find room for it and cull it. */
export class WebgpuGeometry implements Geometry {
  readonly hasPyramid = true;
  readonly pool: PagePool;
  readonly batch: Batch;
  readonly culler: GpuCuller;
  revision = 0;
  /** Batches whose reports are still to come. */
  private unreported = 0;
  private readonly transparent = new TransparentSlots();
  private kernels: { generator: GpuGenerator; mesher: GpuMesher } | null = null;
  private readonly pacer = new BatchPacer();
  private readonly readbacks: Readbacks;
  private readonly reports = new StructData(REPORT, MAX_BATCH);

  constructor(
    private readonly gpu: WebgpuDevice,
    budgetBytes: number,
  ) {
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

  room(paced: boolean): number {
    if (this.unreported >= MAX_IN_FLIGHT) return 0;
    return paced ? this.pacer.size : MAX_BATCH;
  }

  setWorld(table: TerrainTable, shapeTable: Int32Array): void {
    this.disposeKernels();
    this.kernels = {
      generator: new GpuGenerator(this.gpu, this.batch, table),
      mesher: new GpuMesher(this.gpu, this.batch, this.pool, shapeTable),
    };
  }

  // The queue runs in order, so every batch is in its slots before the next frame, urgent or not.
  submit(jobs: ChunkJob[]): void {
    const { pool, gpu } = this;
    const { generator, mesher } = this.kernels!;
    this.revision++;
    for (const job of jobs) this.transparent.submit(job, pool.isShown(job.slot));
    this.batch.write(jobs);
    const encoder = gpu.device.createCommandEncoder({ label: 'batch' });
    const pass = encoder.beginComputePass();
    if (pool.needsSweep) pool.encodeSweep(pass);
    this.unreported++;
    generator.encode(pass);
    mesher.encode(pass, jobs.length);
    pool.encodeSweep(pass);
    pass.end();
    const staging = this.readbacks.copy(encoder, mesher.buffers.reports);
    gpu.device.queue.submit([encoder.finish()]);

    const submitted = performance.now();
    void this.readbacks.read(staging, this.reports.u32, () => {
      this.unreported--;
      this.pacer.record(performance.now() - submitted);
      jobs.forEach((job, i) => this.report(job, i));
    });
  }

  show(slot: number, key: ChunkKey, walls: number): void {
    this.revision++;
    this.pool.show(slot, key, walls);
  }

  release(slot: number): void {
    this.revision++;
    this.transparent.release(slot);
    this.pool.release(slot);
  }

  resize(width: number, height: number): void {
    this.culler.resize(width, height);
  }

  beginFrame(): void {
    this.pool.uploadChunks();
    this.culler.beginFrame();
    if (!this.pool.needsSweep) return;
    const pass = this.gpu.betweenPasses().beginComputePass();
    this.pool.encodeSweep(pass);
    pass.end();
  }

  cull(view: CullView, phase: number): void {
    this.culler.cull(view, phase);
  }

  draw(pipeline: Pipeline, resources: Resources, layer: number): void {
    this.culler.draw(pipeline, resources, layer);
  }

  buildPyramid(linearDepth: Texture): void {
    this.culler.buildPyramid(linearDepth);
  }

  countQuads(): Promise<void> {
    return this.culler.count();
  }

  dispose(): void {
    this.disposeKernels();
    for (const part of [this.pool, this.batch, this.culler, this.readbacks]) part.dispose();
  }

  private report(job: ChunkJob, index: number): void {
    const { reports } = this;
    const isDone = reports.get('reserved', index) === 1;
    this.transparent.report(job, isDone, reports.get('transparentPages', index) > 0);
    job.report(isDone ? 'done' : 'full', reports.get('pages', index), reports.get('quads', index));
  }

  private disposeKernels(): void {
    this.kernels?.generator.dispose();
    this.kernels?.mesher.dispose();
  }
}
