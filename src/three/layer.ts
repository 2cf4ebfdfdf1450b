// Our last frame, as the values that three's materials read.
import { BufferAttribute, BufferGeometry, DataTexture, ExternalTexture } from 'three';
import { RedIntegerFormat, RGBAFormat, NearestFilter, UnsignedByteType, UnsignedIntType } from 'three';
import { Vector2, type Texture } from 'three';
import type { FrameTextures } from '../renderer/types.ts';

/** Blocks past the camera's far plane are put this far before it, so that a sky mesh on that plane stays behind them. */
export const FAR_GAP = 2 ** -23;
/** Undoing `x / (x + 1)` divides by what is left to 1. Eight bits cannot tell less than this from 0. */
export const MIN_HEADROOM = 1 / 256;

const FORMATS = {
  color: { format: RGBAFormat, type: UnsignedByteType },
  depth: { format: RedIntegerFormat, type: UnsignedIntType },
} as const;

/**
 * One triangle over the viewport, whose corners are in `uv`. Its `position`s all lie on one point, so any other
 * material draws nothing with it, and no ray hits it.
 */
export function screenTriangle(): BufferGeometry {
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(9), 3))
    .setAttribute('uv', new BufferAttribute(new Float32Array([0, 0, 2, 0, 0, 2]), 2));
}

/** WebGPURenderer binds another texture only if its version differs from the last one's. */
export function withOwnVersion<Kind extends Texture>(texture: Kind): Kind {
  return Object.assign(texture, { version: texture.id });
}

/** One of our textures. While there is none, it is a texel of zeros. */
class SharedTexture {
  value: Texture;
  private readonly blank: DataTexture;
  private source: object | null = null;

  constructor(private readonly kind: keyof typeof FORMATS) {
    const { format, type } = FORMATS[kind];
    const texel = kind === 'color' ? new Uint8Array(4) : new Uint32Array(1);
    this.value = this.blank = new DataTexture(texel, 1, 1, format, type);
    this.blank.needsUpdate = true;
  }

  /** On WebGPU an `ExternalTexture` keeps its first source, so each source gets a new one. */
  wrap(source: object | null): void {
    if (source === this.source) return;
    if (this.source) this.value.dispose();
    this.source = source;
    const filters = { minFilter: NearestFilter, magFilter: NearestFilter, generateMipmaps: false };
    this.value = source
      ? withOwnVersion(Object.assign(new ExternalTexture(source as never), FORMATS[this.kind], filters))
      : this.blank;
  }

  dispose(): void {
    this.wrap(null);
    this.blank.dispose();
  }
}

/** Each member is a uniform. */
export class Layer {
  /** Nothing is drawn where its alpha is 0. */
  readonly color = new SharedTexture('color');
  readonly depth = new SharedTexture('depth');
  /** Of both textures, in pixels. */
  readonly size = { value: new Vector2(1, 1) };
  /** The z of three's view space is our depth times x, plus y. */
  readonly viewZFromDepth = { value: new Vector2(-1, 0) };
  /** Whether `color` is light that is still to be tone-mapped (see wgsl/render/post/tone.wgsl), and not sRGB. */
  readonly isLight = { value: false };

  /** `null` shows nothing. */
  show(textures: FrameTextures | null, width = 1, height = 1): void {
    this.color.wrap(textures?.color ?? null);
    this.depth.wrap(textures?.depth ?? null);
    this.size.value.set(width, height);
  }

  dispose(): void {
    this.color.dispose();
    this.depth.dispose();
  }
}
