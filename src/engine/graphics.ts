import type { Geometry } from '../backend/geometry.ts';
import type { BackendName, Gpu } from '../backend/gpu.ts';
import { openBackend, type Backend } from '../backend/open.ts';
import { messageOf, VoxelithError } from '../common/check.ts';
import { CULL_OCCLUSION, OPAQUE } from '../constants.ts';
import type { DioramaRenderer } from '../render/diorama/index.ts';
import { Pose } from '../render/pose.ts';
import { Renderer } from '../render/renderer.ts';
import type { Scene } from '../render/scene.ts';
import type { Detail } from '../streaming/detail.ts';
import { Streamer } from '../streaming/streamer.ts';
import type { VoxelWorld } from '../world/world.ts';

export const BACKEND_TITLES: Record<BackendName, string> = { webgpu: 'WebGPU', webgl2: 'WebGL2' };

export interface GraphicsOwner {
  readonly canvas: HTMLCanvasElement;
  readonly scene: Scene;
  readonly signal: AbortSignal;
  /** Set while the diorama is shown. */
  readonly createDiorama: ((renderer: Renderer) => DioramaRenderer) | null;
  /** Called once the adapter is known. Returns the memory budget. */
  chooseBudget(gpu: Gpu): number;
  onError(error: Error): void;
  /** Background work has moved on. */
  readonly wake: () => void;
}

/** Everything that lives on one device. None of it is the truth: after a loss, a new one is made from the scene. */
export class Graphics {
  readonly gpu: Gpu;
  readonly renderer: Renderer;
  geometry: Geometry;
  streamer: Streamer;
  /** What the self-check has found. */
  selfCheck = 'Not run: the CPU generates, meshes and culls.';
  /** As of the last `update`: set while it is shown. Until its shaders have compiled, the camera's view is. */
  diorama: DioramaRenderer | null = null;
  private keptDiorama: DioramaRenderer | null = null;
  private world: VoxelWorld;
  private epoch: number;

  static async open(name: BackendName, owner: GraphicsOwner): Promise<Graphics> {
    let backend: Backend | undefined;
    let graphics: Graphics | undefined;
    try {
      backend = await openBackend(name, owner.canvas, (error) => owner.onError(error), owner.signal);
      graphics = new Graphics(backend, owner, owner.chooseBudget(backend.gpu));
      await graphics.attach();
      return graphics;
    } catch (error) {
      (graphics ?? backend?.gpu)?.dispose();
      throw new VoxelithError(
        `${BACKEND_TITLES[name]} cannot start: ${messageOf(error).replace(/\.$/, '')}.`,
        { cause: error },
      );
    }
  }

  private constructor(
    private readonly backend: Backend,
    private readonly owner: GraphicsOwner,
    private budgetBytes: number,
  ) {
    this.gpu = backend.gpu;
    this.epoch = owner.scene.world.epoch;
    this.geometry = backend.createGeometry(budgetBytes);
    this.renderer = new Renderer(this.gpu, this.geometry, owner.scene, owner.wake);
    this.streamer = new Streamer((this.world = owner.scene.world), this.geometry, owner.wake);
  }

  /** As of the last `update`. */
  get isSettled(): boolean {
    if (this.gpu.compilations.isBusy) return false;
    return (!this.isStreaming || this.streamer.isSettled) && (this.diorama ?? this.renderer).isSettled;
  }

  /** Throws if the driver has refused a shader that the scene needs. */
  checkShaders(): void {
    if (!this.gpu.compilations.error) return;
    const { planner } = (this.owner.createDiorama && this.keptDiorama) || this.renderer;
    const error = [...this.geometry.kernels, ...planner.pipelines].find(({ error }) => error)?.error;
    if (error) throw this.refusal(error);
  }

  /** The diorama needs no meshes, but it is the streamer that asks a chunk source for chunks. */
  get isStreaming(): boolean {
    return !this.diorama || this.world.supply !== null;
  }

  /** Streams for about `budgetMs`. A new world or memory budget starts the streaming over. */
  update(detail: Detail, budgetBytes: number, budgetMs: number, paced: boolean): void {
    const { scene } = this.owner;
    if (scene.world !== this.world || scene.world.epoch !== this.epoch || budgetBytes !== this.budgetBytes)
      this.restart(budgetBytes);
    this.streamer.setDetail(detail);
    const { createDiorama, canvas } = this.owner;
    if (!createDiorama) this.diorama?.release();
    const diorama = createDiorama && (this.keptDiorama ??= createDiorama(this.renderer));
    this.diorama = diorama?.choosePlan() ? diorama : null;
    if (this.diorama) this.renderer.fit(canvas.width, canvas.height);
    this.diorama?.update(canvas.width, canvas.height);
    const awaitsDiorama = diorama !== this.diorama && this.gpu.compilations.isBusy;
    if (this.isStreaming && !awaitsDiorama)
      this.streamer.update(this.diorama?.view.pose ?? scene.pose, budgetMs, paced);
    scene.isLoading = !this.streamer.isSettled;
    const { viewDistance, splitRatio, fullDetail } = this.streamer.rule.detail;
    scene.viewDistance = viewDistance;
    scene.fullDetail = Math.max(fullDetail, 2 * splitRatio);
    if (!this.diorama) this.renderer.update();
  }

  draw(): void {
    if (this.diorama) return this.diorama.draw();
    const { canvas, scene } = this.owner;
    const mayOcclude = this.geometry.hasPyramid || this.isCameraInOpenSpace();
    this.renderer.draw(
      canvas.width,
      canvas.height,
      mayOcclude ? scene.culling : scene.culling & ~CULL_OCCLUSION,
    );
  }

  dispose(): void {
    this.diorama?.release();
    this.streamer.dispose();
    this.renderer.dispose();
    this.geometry.dispose();
    this.gpu.dispose();
  }

  /** All that the first frame needs is compiled and checked while there is still another back end to fall back on. */
  private async attach(): Promise<void> {
    const { gpu, backend, owner } = this;
    const { ground, registry } = this.world;
    await gpu.attach(async () => {
      this.selfCheck =
        (await backend.selfCheck?.({
          terrain: ground,
          shapeTable: registry.shapeTable,
          voxels: registry.voxels,
          place: ground.spawn,
          draw: (geometry, eye, target, size) => {
            const camera = new Pose();
            camera.position.set(eye);
            camera.lookAt(...target);
            return { linearDepth: this.renderer.drawTerrain(geometry, camera, size), camera };
          },
        })) ?? this.selfCheck;
    });
    gpu.compilations.onEnd = (error) => {
      if (error && !gpu.isLost) owner.onError(this.refusal(error));
      owner.wake();
    };
  }

  private refusal(cause: Error): Error {
    return new VoxelithError(`On ${BACKEND_TITLES[this.gpu.backend]}, ${cause.message}`, { cause });
  }

  private restart(budgetBytes: number): void {
    this.streamer.dispose();
    this.epoch = this.owner.scene.world.epoch;
    if (budgetBytes !== this.budgetBytes) {
      this.geometry.dispose();
      this.renderer.context.geometry = this.geometry = this.backend.createGeometry(
        (this.budgetBytes = budgetBytes),
      );
    }
    this.streamer = new Streamer((this.world = this.owner.scene.world), this.geometry, this.owner.wake);
  }

  /** From inside the ground, or what is drawn as ground, one sees through rock into every cave. */
  private isCameraInOpenSpace(): boolean {
    const { position } = this.owner.scene.pose;
    const x = Math.floor(position[0]);
    const y = Math.floor(position[1]);
    const z = Math.floor(position[2]);
    const node = this.streamer.tree.shownAt(x, y, z);
    const isDrawnTruly = node !== null && (node.level === 0 || node.pages === 0);
    return isDrawnTruly && (this.world.registry.voxels[this.world.blockAt(x, y, z).id] & OPAQUE) === 0;
  }
}
