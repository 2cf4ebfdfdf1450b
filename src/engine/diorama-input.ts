import type { DioramaControls } from '../game/diorama-controls.ts';
import type { Play } from '../game/play.ts';
import type { VoxelRenderer } from '../renderer/renderer.ts';

/** Takes the input from the player while the diorama is shown, and gives it to the diorama's own controls. */
export class DioramaInput {
  /** Set while their code is on its way. It never rejects. */
  loading: Promise<void> | null = null;
  private Controls: typeof DioramaControls | null = null;
  private controls: DioramaControls | null = null;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly renderer: VoxelRenderer,
    private readonly play: Play,
  ) {}

  /** Call when the view or the engine's controls have changed. */
  apply(): void {
    const { canvas, play, Controls } = this;
    const { name, diorama, projection } = this.renderer.views;
    const isWanted = name === 'diorama' && !this.renderer.frames.connection.isDisposed;
    const isShown = isWanted && Controls && projection;
    if (isWanted && !isShown) this.loading ??= this.load();
    const hadFocus = canvas.matches(':focus');
    this.controls?.dispose();
    this.controls = null;
    play.suspend(Boolean(isShown));
    if (isShown && play.controls !== 'none')
      this.controls = new Controls(canvas, play.input, diorama, projection);
    if (hadFocus) canvas.focus({ preventScroll: true });
  }

  endFrame(seconds: number): void {
    this.controls?.advance(seconds);
  }

  private async load(): Promise<void> {
    const { views, onError } = this.renderer;
    const [module] = await Promise.allSettled([import('../game/diorama-controls.ts'), views.loading]);
    this.loading = null;
    if (module.status === 'rejected') {
      // If the diorama itself is missing too, that has been reported.
      if (views.name === 'diorama') onError(module.reason);
      return;
    }
    this.Controls = module.value.DioramaControls;
    this.apply();
  }
}
