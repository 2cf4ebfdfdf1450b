// On WebGPU, three submits a pass only at its end. A mirror renders the scene again before that, and our second frame
// would replace the first. So each render target reads a copy of its own.
import { Box2, Vector2, type RenderTarget, type Texture } from 'three';
import { StorageTexture, type WebGPURenderer } from 'three/webgpu';
import { withOwnVersion } from './layer.ts';

const region = new Box2(new Vector2(), new Vector2());

/** The copies of one of our textures. */
export class FrameCopies {
  private readonly copies = new Map<RenderTarget | null, StorageTexture>();

  constructor(private readonly renderer: WebGPURenderer) {}

  /** Copies it now, for the target that is being drawn to. */
  take(source: Texture, size: Vector2): Texture {
    const target = this.renderer.getRenderTarget();
    let copy = this.copies.get(target);
    if (copy?.width !== size.x || copy.height !== size.y) {
      this.drop({ target });
      const { format, type, minFilter, magFilter } = source;
      const like = { format, type, minFilter, magFilter, generateMipmaps: false };
      copy = withOwnVersion(Object.assign(new StorageTexture(size.x, size.y), like));
      this.copies.set(target, copy);
      target?.addEventListener('dispose', this.drop);
    }
    region.max.copy(size);
    this.renderer.copyTextureToTexture(source, copy, region);
    return copy;
  }

  dispose(): void {
    for (const target of this.copies.keys()) this.drop({ target });
  }

  private readonly drop = ({ target }: { target: RenderTarget | null }): void => {
    target?.removeEventListener('dispose', this.drop);
    this.copies.get(target)?.dispose();
    this.copies.delete(target);
  };
}
