import type { Geometry } from '../../backend/geometry.ts';
import type { BackendName, Gpu } from '../../backend/gpu.ts';
import type { Backend } from '../../backend/open.ts';
import { VoxelithError } from '../../common/check.ts';
import { CULL_OCCLUSION, OPAQUE } from '../../constants.ts';
import { BlockTables } from '../../render/blocks/tables.ts';
import { CameraFrame, drawTerrainAlone } from '../../render/camera-frame.ts';
import type { DeviceContext } from '../../render/context.ts';
import type { DioramaFrame } from '../../render/diorama/index.ts';
import { OnDemand } from '../../render/on-demand.ts';
import type { PassList } from '../../render/pass-list.ts';
import { isTemporal, STILL_FRAMES } from '../../render/plan.ts';
import { Pose } from '../../render/camera/pose.ts';
import type { Scene } from '../../render/scene.ts';
import { View } from '../../render/camera/view.ts';
import type { Detail } from '../../streaming/detail.ts';
import { Streamer } from '../../streaming/streamer.ts';
import type { Feed } from '../../world/source/feed.ts';
import type { VoxelWorld } from '../../world/world.ts';

export const BACKEND_TITLES: Record<BackendName, string> = { webgpu: 'WebGPU', webgl2: 'WebGL2' };

/** Where frames add up, a moving one adds to those before it, and a still one is a fixed run of its own. */
export type FrameKind = 'moving' | 'still';

/** What the next frame is to be, besides the scene. */
export interface FrameRequest {
  width: number;
  height: number;
  detail: Detail;
  budgetBytes: number;
  /** Set while the diorama is to be shown. */
  createDiorama: ((device: DeviceContext, scene: Scene) => DioramaFrame) | null;
}

/** Everything that lives on one device. None of it is the truth: after a loss, a new one is made from the scene. */
export class Graphics {
  readonly gpu: Gpu;
  readonly camera: CameraFrame;
  /** From `attach` on. */
  streamer!: Streamer;
  /** What the self-check has found. */
  selfCheck = 'Not run: the CPU generates, meshes and culls.';
  /** As of the last `update`: set while it is shown. Until its shaders have compiled, the camera's view is. */
  diorama: DioramaFrame | null = null;
  /** That of the view that was asked for last. */
  private wanted: PassList;
  private keptDiorama: DioramaFrame | null = null;
  readonly device: DeviceContext;
  private readonly size = { width: 0, height: 0 };
  private world!: VoxelWorld;
  private epoch = 0;
  private readonly feedCode: OnDemand<typeof Feed>;

  /** `wake` is called when background work has moved on. */
  constructor(
    private readonly backend: Backend,
    private readonly scene: Scene,
    private budgetBytes: number,
    wake: () => void,
  ) {
    const { gpu, scripts } = backend;
    this.gpu = gpu;
    this.device = { gpu, blocks: new BlockTables(gpu), scripts, wake };
    this.camera = new CameraFrame(this.device, backend.createGeometry(budgetBytes), scene);
    this.wanted = this.camera.passes;
    this.feedCode = new OnDemand(gpu, async () => {
      const { Feed } = await import('../../world/source/feed.ts');
      return () => Feed;
    });
  }

  get geometry(): Geometry {
    return this.camera.meshes.geometry;
  }

  /** Those of the view that is shown. */
  get passes(): PassList {
    return (this.diorama ?? this.camera).passes;
  }

  /** As of the last `update`: whether all is done that dates from that round or before. */
  isSettledUpTo(round: number): boolean {
    if (this.gpu.compilations.isBusy || (this.diorama ?? this.camera.passes).owedSince <= round) return false;
    return !this.isStreaming || this.streamer.owedSince > round;
  }

  /** The diorama needs no meshes, but it is the streamer that asks a chunk source for chunks. */
  get isStreaming(): boolean {
    return !this.diorama || this.world.supply !== null;
  }

  /** Compiles what the world will likely need, until it has taken its stand-in's place in the scene. */
  async prepare(arrival: Promise<void>): Promise<void> {
    this.backend.compileAhead?.();
    await arrival;
    this.camera.passes.choosePlan();
  }

  /**
   * Compiles and checks all that the first frame needs, while there is still another back end to fall back on.
   * `onError` hears of the shaders that are refused later.
   */
  async attach(onError: (error: Error) => void): Promise<void> {
    const { gpu } = this;
    this.restart(this.budgetBytes);
    await gpu.attach(() => this.runSelfCheck());
    gpu.compilations.onEnd = (error) => {
      if (error && !gpu.isLost) onError(this.refusal(error));
      this.device.wake();
    };
  }

  /** Throws if the driver has refused a shader that the scene needs. */
  checkShaders(): void {
    if (!this.gpu.compilations.error) return;
    const error = [...this.geometry.kernels, ...this.wanted.planner.pipelines, this.feedCode].find(
      ({ error }) => error,
    )?.error;
    if (error) throw this.refusal(error);
  }

  /** Streams for about `budgetMs`. A new world or memory budget starts the streaming over. */
  update(request: FrameRequest, budgetMs: number, paced: boolean): void {
    const { scene, size } = this;
    const { width, height, detail, budgetBytes } = request;
    if (scene.world !== this.world || scene.world.epoch !== this.epoch || budgetBytes !== this.budgetBytes)
      this.restart(budgetBytes);
    if (width !== size.width || height !== size.height) {
      Object.assign(size, { width, height });
      this.gpu.resize(width, height);
    }
    this.streamer.setDetail(detail);
    this.streamer.setCut(scene.cut);
    this.updateDiorama(request);
    const awaitsDiorama = this.wanted !== this.passes && this.gpu.compilations.isBusy;
    if (this.isStreaming && !awaitsDiorama)
      this.streamer.update(this.diorama?.projection.view ?? scene.view, budgetMs, paced, scene.round);
    const changedAt = this.streamer.tree.takeLevelChange();
    if (changedAt < Infinity) this.camera.history?.fadeIn(changedAt);
    scene.isLoading = !this.streamer.isSettled;
    const { viewDistance, splitRatio, fullDetail } = this.streamer.rule.detail;
    scene.viewDistance = viewDistance;
    scene.fullDetail = Math.max(fullDetail, 2 * splitRatio);
    if (!this.diorama) this.camera.update();
  }

  /** `'kept'` shows the last still picture again. */
  draw(kind: FrameKind | 'kept'): void {
    const { scene, gpu } = this;
    const { width, height } = this.size;
    if (this.diorama) {
      this.diorama.draw();
      return gpu.endFrame();
    }
    const culling = this.canCullByOcclusion() ? scene.culling : scene.culling & ~CULL_OCCLUSION;
    const count = kind === 'still' && isTemporal(this.passes.context.plan) ? STILL_FRAMES : 1;
    for (let frame = 0; frame < count; frame++) {
      scene.stillFrame = kind === 'still' ? frame : kind === 'kept' ? STILL_FRAMES : undefined;
      this.camera.draw(width, height, culling);
      gpu.endFrame();
    }
    scene.stillFrame = undefined;
  }

  dispose(): void {
    this.keptDiorama?.release();
    this.streamer?.dispose();
    this.camera.passes.release();
    this.geometry.dispose();
    this.gpu.dispose();
  }

  /** The view that is not shown gives up its memory. */
  private updateDiorama({ createDiorama, width, height }: FrameRequest): void {
    const shown = this.diorama ?? this.camera.passes;
    const diorama = createDiorama && (this.keptDiorama ??= createDiorama(this.device, this.scene));
    this.wanted = (diorama ?? this.camera).passes;
    this.diorama = diorama?.update(width, height) ? diorama : null;
    if (shown !== (this.diorama ?? this.camera.passes)) shown.release();
  }

  private async runSelfCheck(): Promise<void> {
    const { ground, registry } = this.world;
    let drawn: PassList | undefined;
    const checking = this.backend.selfCheck?.({
      terrain: ground,
      shapeTable: registry.shapeTable,
      voxels: registry.voxels,
      place: ground.spawn,
      draw: (geometry, eye, target, size) => {
        const effects = { ...this.scene.effects, temporal: { on: false, scale: 1 } };
        const scene = { ...this.scene, effects, pose: new Pose(), view: new View() };
        scene.pose.position.set(eye);
        scene.pose.lookAt(...target);
        drawn = drawTerrainAlone(this.device, geometry, scene, size);
        return { linearDepth: drawn.context.resources.linearDepth, camera: scene.view };
      },
    });
    this.selfCheck = (await checking) ?? this.selfCheck;
    drawn?.release();
  }

  private refusal(cause: Error): Error {
    return new VoxelithError(`On ${BACKEND_TITLES[this.gpu.backend]}, ${cause.message}`, { cause });
  }

  private restart(budgetBytes: number): void {
    this.streamer?.dispose();
    this.world = this.scene.world;
    this.epoch = this.world.epoch;
    if (budgetBytes !== this.budgetBytes) {
      this.budgetBytes = budgetBytes;
      this.geometry.dispose();
      this.camera.meshes.geometry = this.backend.createGeometry(budgetBytes);
    }
    this.streamer = new Streamer(this.world, this.geometry, this.device.wake, () => this.feedCode.want());
  }

  /**
   * Without a depth pyramid, caves are culled by where one can walk from the camera. That needs a camera that stands
   * somewhere, and in the open: from inside the ground, or what is drawn as ground, one sees into every cave.
   */
  private canCullByOcclusion(): boolean {
    if (this.geometry.hasPyramid) return true;
    if (this.scene.cut) return false;
    const { position, isOrthographic } = this.scene.view;
    const x = Math.floor(position[0]);
    const y = Math.floor(position[1]);
    const z = Math.floor(position[2]);
    const node = isOrthographic ? null : this.streamer.tree.shownAt(x, y, z);
    const isDrawnTruly = node !== null && (node.level === 0 || node.pages === 0);
    return isDrawnTruly && (this.world.registry.voxels[this.world.blockAt(x, y, z).id] & OPAQUE) === 0;
  }
}
