import { checkChoice, messageOf, VoxelithError, type Vec3 } from '../common/check.ts';
import type * as DioramaModule from './diorama-view.ts';
import type { Play } from '../game/play.ts';
import { DioramaState, VIEWS, type ViewName } from '../render/diorama/state.ts';
import type { Driver } from './driver.ts';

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
    stats: () => this.driver.graphics.diorama?.pages.stats() ?? { ...NO_STATS },
  });
  name: ViewName = 'perspective';
  /** Set while the code is on its way. It never rejects. */
  loading: Promise<void> | null = null;
  private loaded: { module: typeof DioramaModule; projection: DioramaModule.Projection } | null = null;
  private controls: DioramaModule.DioramaControls | null = null;

  constructor(
    private readonly driver: Driver,
    private readonly play: Play,
  ) {}

  show(name: ViewName): void {
    this.name = checkChoice('view', name, VIEWS);
    if (name === 'diorama' && !this.loaded) this.loading ??= this.load();
    this.apply();
  }

  /** Call when the engine's controls have changed. */
  apply(): void {
    const { driver, play, diorama } = this;
    const shown = this.name === 'diorama' && !driver.signal.aborted ? this.loaded : null;
    const hadFocus = driver.canvas.matches(':focus');
    driver.createDiorama =
      shown &&
      (({ context, shared }) => new shown.module.DioramaRenderer(context, shared, diorama, shown.projection));
    this.controls?.dispose();
    this.controls = null;
    play.suspend(shown !== null);
    if (shown && play.controls !== 'none')
      this.controls = new shown.module.DioramaControls(driver.canvas, play.input, diorama, shown.projection);
    if (hadFocus) driver.canvas.focus({ preventScroll: true });
    driver.wake();
  }

  advance(seconds: number): void {
    this.controls?.advance(seconds);
  }

  private async load(): Promise<void> {
    try {
      const module = await import('./diorama-view.ts');
      this.loaded = { module, projection: new module.Projection() };
    } catch (cause) {
      this.name = 'perspective';
      this.driver.onError(
        new VoxelithError(`The diorama could not be loaded. ${messageOf(cause)}`, { cause }),
      );
    }
    this.loading = null;
    this.apply();
  }

  private async pick(x: number, y: number): Promise<Vec3 | null> {
    await this.loading;
    if (this.name !== 'diorama') throw new VoxelithError("diorama.pick needs engine.view to be 'diorama'.");
    const { clientWidth, clientHeight, width, height } = this.driver.canvas;
    const pointAt = await this.driver.drawAnd(({ diorama }) => diorama!.readPoints());
    return pointAt(x / (clientWidth || width), y / (clientHeight || height));
  }
}
