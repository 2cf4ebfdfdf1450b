// The place of the outline around a player's target. Its code, in ../marks, comes with the first one.
import type { FrameContext, Pass } from '../context.ts';
import type { OutlineDrawer } from '../marks/outline.ts';
import { OnDemand } from '../on-demand.ts';

export const OUTLINE_IO = { reads: ['frame', 'linearDepth'] } as const;

/** No plan waits for it: the first outline shows once its shader has compiled. */
export class OutlinePass implements Pass {
  readonly io = OUTLINE_IO;
  private readonly code: OnDemand<OutlineDrawer>;

  constructor(private readonly context: FrameContext<typeof OUTLINE_IO>) {
    this.code = new OnDemand(context.gpu, async () => {
      const { OutlineDrawer } = await import('../marks/outline.ts');
      return () => new OutlineDrawer(context);
    });
  }

  update(): void {
    if (!Number.isNaN(this.context.scene.outline[0])) this.code.want();
    this.code.part?.update();
  }

  prepare(): void {
    this.code.part?.prepare();
  }

  draw(): void {
    this.code.part?.draw();
  }
}
