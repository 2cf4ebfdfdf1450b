// Draws cracks and particles over the finished picture. Its code, in ../marks, comes with the first of them.
import type { Pass } from '../context.ts';
import type { MarkDrawer } from '../marks/drawer.ts';
import { OnDemand } from '../on-demand.ts';
import type { ListContext } from '../pass-list.ts';
import { OVERLAY } from '../resources.ts';
import type { ViewUniforms } from '../camera/view-uniforms.ts';

export class MarksPass implements Pass {
  readonly io = { reads: OVERLAY };
  private readonly code: OnDemand<MarkDrawer>;

  constructor(
    private readonly context: ListContext,
    camera: ViewUniforms,
  ) {
    this.code = new OnDemand(context.gpu, async () => {
      const { MarkDrawer } = await import('../marks/drawer.ts');
      return () => new MarkDrawer(context, camera);
    });
  }

  update(): void {
    if (this.context.scene.marks) this.code.want()?.update();
  }

  prepare(): void {
    this.code.part?.prepare();
  }

  draw(): void {
    this.code.part?.draw();
  }
}
