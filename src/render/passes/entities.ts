// The places in the frame where entities are drawn. The code that does it, in ../entities, comes with the first entity.
import type { Meshes, Pass } from '../context.ts';
import type { EntityDrawer } from '../entities/drawer.ts';
import { OnDemand } from '../on-demand.ts';
import type { ListContext } from '../pass-list.ts';
import { BLOCKS, GBUFFER, OVERLAY } from '../resources.ts';

/** Into the G-buffer. No plan waits for it: the first entities show once their shaders have compiled. */
export class EntityPass implements Pass {
  readonly io = { reads: ['frame', ...BLOCKS, ...GBUFFER, 'depthBuffer'] } as const;
  /** Goes before all that draws them. */
  readonly poses: Pass = { io: {}, draw: () => this.drawer?.drawPoses() };
  /** Goes over the finished picture. A list that has no place for it is `isDithered`. */
  readonly blended: Pass = { io: { reads: OVERLAY }, draw: () => this.drawer?.drawBlended() };
  private readonly code: OnDemand<EntityDrawer>;

  constructor(
    private readonly context: ListContext,
    meshes: Meshes,
    isDithered = false,
  ) {
    this.code = new OnDemand(context.gpu, async () => {
      const { EntityDrawer } = await import('../entities/drawer.ts');
      return () => new EntityDrawer(context, meshes, isDithered);
    });
  }

  get drawer(): EntityDrawer | null {
    return this.context.scene.entities ? this.code.part : null;
  }

  update(): void {
    if (this.context.scene.entities) this.code.want()?.update();
  }

  prepare(): void {
    this.drawer?.prepare();
  }

  draw(): void {
    this.drawer?.drawSolid();
  }

  release(): void {
    this.code.part?.release();
  }
}
