// Who maps the tones and who draws the background: three or we.
import { Color, LinearSRGBColorSpace, NoToneMapping, type Object3D } from 'three';
import { checkRecord } from '../common/check.ts';
import type { VoxelRenderer } from '../renderer/renderer.ts';
import { SETTING_KEYS as ALL_KEYS, type Settings } from '../renderer/settings.ts';
import type { ThreeRenderer, VoxelsSettings } from './types.ts';

type Background = Settings['background'];

export const SETTING_KEYS = ALL_KEYS.filter((key) => key !== 'pixelRatio' && key !== 'redraw');

/** A plain colour skips `displayColor` in wgsl/render/post/tone.wgsl, so it is given that encoding here. */
function asLight(hex: string): Background {
  const [r, g, b] = new Color(hex).toArray().map((light) => Math.sqrt(light / (light + 1)));
  return `#${new Color(r, g, b).getHexString(LinearSRGBColorSpace)}`;
}

export class Look {
  /** The user's setting. The renderer's own follows from it. */
  private background: Background;
  private applied: Background;
  /** As it was between renders. three turns it off while it draws a picture that it will tone-map afterwards. */
  private hadToneMapping = false;
  private readonly readToneMapping = (): void => {
    this.hadToneMapping = this.renderer.toneMapping !== NoToneMapping;
  };

  constructor(
    private readonly renderer: ThreeRenderer,
    private readonly drawer: VoxelRenderer,
  ) {
    this.applied = this.background = drawer.settings.background;
    this.readToneMapping();
  }

  /** Wrong settings throw, and change nothing. */
  configure(settings: VoxelsSettings): void {
    this.drawer.configure(checkRecord('settings', settings, SETTING_KEYS));
    if ('background' in settings) this.applied = this.background = settings.background;
  }

  /** `scene` is the root of what is drawn. */
  follow(scene: Object3D & { background?: unknown; backgroundNode?: unknown }, isRendering: boolean): void {
    if (isRendering) queueMicrotask(this.readToneMapping);
    else this.readToneMapping();
    const hasHostTones = this.hadToneMapping || this.renderer.toneMapping !== NoToneMapping;
    this.drawer.scene.hasHostTones = hasHostTones;

    let background = this.background ?? (scene.background || scene.backgroundNode ? 'transparent' : 'sky');
    if (hasHostTones && background[0] === '#') background = asLight(background)!;
    if (background !== this.applied) this.drawer.configure({ background });
    this.applied = background;
  }
}
