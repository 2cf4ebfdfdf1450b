import { messageOf } from '../common/check.ts';
import type { Settings } from '../renderer/settings.ts';
import { load, type Loaded } from './load.ts';
import { listenForOrbit } from './orbit-input.ts';
import { Orbit } from './orbit.ts';
import { buildParts } from './parts.ts';
import { sharedStage, type Actor } from './stage.ts';

const FRAME_MS = 125;
/** An element starts to load when it is this near to the window. */
const MARGIN = '200px';
/** The share of progress that comes before drawing. */
const READ = 0.9;
const RELOADING = ['src', 'pack', 'dimension', 'background', 'quality'];

/** A server that renders pages imports this too, and has no elements. */
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

/** `<voxelith-viewer>`: an orbit view of a file. It sends `progress`, `load` and `error`. */
export class VoxelithViewer extends Base {
  static readonly observedAttributes = [...RELOADING, 'poster', 'alt', 'loading'];
  /** What the file's reader left out or replaced. */
  warnings: readonly string[] = [];
  private readonly parts = buildParts(this);
  private readonly sight = new IntersectionObserver(
    (entries) => this.onSight(entries.at(-1)!.isIntersecting),
    { rootMargin: MARGIN },
  );
  private readonly resizing = new ResizeObserver(() => this.redraw());
  /** Set from when it starts to load. */
  private lifetime: AbortController | null = null;
  private actor: Actor | null = null;
  private isInSight = false;
  /** A change has yet to be drawn, for it is out of sight. */
  private isStale = false;
  private isLoaded = false;

  constructor() {
    super();
    listenForOrbit(
      this.parts.canvas,
      () => this.actor?.orbit,
      () => this.redraw(true),
    );
  }

  get src(): string {
    return this.getAttribute('src') ?? '';
  }

  set src(value: string) {
    this.setAttribute('src', value);
  }

  /** The addresses of resource packs, with spaces between them. Later ones win. */
  get pack(): string {
    return this.getAttribute('pack') ?? '';
  }

  set pack(value: string) {
    this.setAttribute('pack', value);
  }

  connectedCallback(): void {
    this.sight.observe(this);
    this.resizing.observe(this);
    this.start();
  }

  disconnectedCallback(): void {
    this.sight.disconnect();
    this.resizing.disconnect();
    // One that is only being moved keeps what it has.
    queueMicrotask(() => this.isConnected || this.stop());
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old === value) return;
    if (RELOADING.includes(name)) this.stop();
    if (name === 'poster' && value) this.parts.poster.src = value;
    this.parts.poster.hidden = this.isLoaded || !this.getAttribute('poster');
    this.parts.canvas.ariaLabel = this.getAttribute('alt') ?? this.src.split('/').at(-1)!;
    // Attributes that are set together cause one load.
    queueMicrotask(() => this.start());
  }

  private onSight(isInSight: boolean): void {
    this.isInSight = isInSight;
    this.start();
    if (this.isStale) this.redraw();
  }

  private get isWanted(): boolean {
    return this.isInSight || (this.getAttribute('loading') === 'eager' && !this.isLoaded);
  }

  private redraw(isUrgent = false): void {
    this.isStale = !this.isWanted;
    if (this.actor && this.isWanted) sharedStage().request(this.actor, isUrgent);
  }

  private start(): void {
    if (this.lifetime || !this.isConnected || !this.src || !this.isWanted) return;
    const { signal } = (this.lifetime = new AbortController());
    const background = this.getAttribute('background') ?? 'sky';
    const dimension = this.getAttribute('dimension') ?? undefined;
    const wanted = {
      src: this.src,
      packs: this.pack.split(/\s+/).filter(Boolean),
      dimension,
      floor: background === 'sky',
    };
    const settings = { background, quality: this.getAttribute('quality') ?? undefined } as Settings;
    load(wanted, signal, (share) => signal.aborted || this.showProgress(share))
      .then((loaded) => signal.aborted || this.enter(loaded, settings, signal))
      .catch((error) => signal.aborted || this.showError(error));
  }

  private stop(): void {
    const { canvas, progress, message } = this.parts;
    this.lifetime?.abort();
    this.lifetime = this.actor = null;
    this.isLoaded = false;
    this.warnings = [];
    progress.value = 0;
    progress.hidden = message.hidden = true;
    canvas.width = 1;
  }

  private enter({ scene, frames, warnings }: Loaded, settings: Settings, signal: AbortSignal): void {
    const actor: Actor = (this.actor = {
      scene,
      orbit: new Orbit(scene),
      canvas: this.parts.canvas,
      settings,
      onShown: () => signal.aborted || this.onShown(),
      onProgress: (share) => signal.aborted || this.isLoaded || this.showProgress(READ + (1 - READ) * share),
      onError: (error) => signal.aborted || this.showError(error),
    });
    this.warnings = warnings;
    signal.addEventListener('abort', () => {
      // Reads that are under way now fail, which is no news.
      scene.world.on('error', () => {});
      sharedStage().leave(actor);
    });
    if (frames > 1) this.play(actor, signal);
    this.redraw();
  }

  private play(actor: Actor, signal: AbortSignal): void {
    const motion = matchMedia('(prefers-reduced-motion: reduce)');
    let frame = 0;
    const timer = setInterval(() => {
      const mayPlay = this.isLoaded && this.isInSight && !motion.matches && !document.hidden;
      if (!mayPlay || !sharedStage().isFreeFor(actor)) return;
      actor.scene.showFrame!(++frame);
      this.redraw();
    }, FRAME_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
  }

  private onShown(): void {
    if (this.isLoaded) return;
    this.showProgress(1);
    this.isLoaded = this.parts.poster.hidden = this.parts.progress.hidden = true;
    this.dispatchEvent(new Event('load'));
  }

  private showProgress(share: number): void {
    const { progress } = this.parts;
    if (share <= progress.value && !progress.hidden) return;
    Object.assign(progress, { value: share, hidden: false });
    this.dispatchEvent(
      new ProgressEvent('progress', { lengthComputable: true, loaded: Math.round(100 * share), total: 100 }),
    );
  }

  private showError(error: unknown): void {
    const { progress, message } = this.parts;
    progress.hidden = true;
    Object.assign(message, { textContent: messageOf(error), hidden: false });
    this.dispatchEvent(new ErrorEvent('error', { error, message: messageOf(error) }));
  }
}
