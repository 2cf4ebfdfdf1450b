import { checkChoice, messageOf, VoxelithError, type Vec3 } from '../../common/check.ts';
import type { Projection } from '../../render/diorama/projection.ts';
import { DioramaState, VIEWS, type ViewName } from '../../render/diorama/state.ts';
import { shownSize } from './camera.ts';
import type { RendererEmitter } from '../events.ts';
import type { Frames } from '../frames/frames.ts';
import type { FrameRequest } from '../frames/graphics.ts';

const NO_STATS = {
  voxelsPerBlock: 0,
  pages: 0,
  voxels: 0,
  pendingPages: 0,
  pagesMade: 0,
  voxelsMade: 0,
  bytes: 0,
};

/** Switches between the camera and the diorama, whose code it loads on first use. */
export class Views {
  readonly diorama: DioramaState = new DioramaState({
    pick: (x, y) => this.pick(x, y),
    stats: () => this.frames.graphics.diorama?.pages.stats() ?? { ...NO_STATS },
  });
  name: ViewName = 'perspective';
  /** Set while the code is on its way. It never rejects. */
  loading: Promise<void> | null = null;
  /** The diorama's, once its code has loaded. */
  projection: Projection | null = null;
  private createDiorama: FrameRequest['createDiorama'] = null;

  constructor(
    private readonly frames: Frames,
    private readonly events: RendererEmitter,
  ) {}

  show(name: ViewName): void {
    this.name = checkChoice('view', name, VIEWS);
    if (name === 'diorama' && !this.projection) this.loading ??= this.load();
    this.frames.request.createDiorama = name === 'diorama' ? this.createDiorama : null;
    this.frames.wake();
  }

  private async load(): Promise<void> {
    try {
      const { DioramaFrame, Projection } = await import('../../render/diorama/index.ts');
      const projection = (this.projection = new Projection());
      this.createDiorama = (device, scene) => new DioramaFrame(device, scene, this.diorama, projection);
      this.show(this.name);
    } catch (cause) {
      this.name = 'perspective';
      this.events.emit(
        'error',
        new VoxelithError(`The diorama could not be loaded. ${messageOf(cause)}`, { cause }),
      );
    }
    this.loading = null;
  }

  private async pick(x: number, y: number): Promise<Vec3 | null> {
    const { frames } = this;
    await this.loading;
    if (this.name !== 'diorama')
      throw new VoxelithError(`diorama.pick needs ${frames.output.name}.view to be 'diorama'.`);
    const [width, height] = shownSize(frames.size);
    const pointAt = await frames.drawAnd(({ diorama }) => diorama!.readPoints());
    return pointAt(x / width, y / height);
  }
}
