import {
  TEXEL_BYTES,
  textureBytes,
  type Disposable,
  type Region,
  type Texture,
  type TextureSpec,
  type Uniforms,
} from '../../gpu.ts';
import type { StructLayout } from '../../program.ts';
import { StructData } from '../../struct.ts';
import { BufferUsage, TextureUsage } from './flags.ts';

/** Knows every live buffer and texture, so that all can be freed, and how many bytes they hold. */
export interface Allocator {
  readonly device: GPUDevice;
  readonly screenFormat: GPUTextureFormat;
  readonly live: Set<Disposable>;
  bytes: number;
}

export interface Bindable {
  readonly binding: GPUBindingResource;
  readonly sampler?: GPUSampler;
}

export class WebgpuBuffer implements Bindable {
  readonly buffer: GPUBuffer;
  readonly binding: GPUBufferBinding;

  constructor(
    private readonly owner: Allocator,
    label: string,
    size: number,
    usage: GPUBufferUsageFlags = BufferUsage.STORAGE | BufferUsage.COPY_SRC,
  ) {
    this.buffer = owner.device.createBuffer({ label, size, usage: usage | BufferUsage.COPY_DST });
    this.binding = { buffer: this.buffer };
    owner.bytes += size;
    owner.live.add(this);
  }

  /** Copies `words` 32-bit words from `from` in `data` to `to` in the buffer. */
  write(data: Uint32Array | Int32Array, to = 0, from = 0, words = data.length - from): void {
    this.owner.device.queue.writeBuffer(this.buffer, 4 * to, data as Uint32Array<ArrayBuffer>, from, words);
  }

  dispose(): void {
    if (!this.owner.live.delete(this)) return;
    this.owner.bytes -= this.buffer.size;
    this.buffer.destroy();
  }
}

export class WebgpuUniforms<Fields extends string = string> extends WebgpuBuffer implements Uniforms<Fields> {
  readonly data: StructData<Fields>;

  constructor(owner: Allocator, layout: StructLayout<Fields>) {
    super(owner, 'uniforms', Math.ceil(layout.bytes / 16) * 16, BufferUsage.UNIFORM);
    this.data = new StructData(layout);
  }

  upload(): void {
    this.write(this.data.u32);
  }
}

function samplerFor(
  sampling: NonNullable<TextureSpec['sampling']>,
  anisotropy: number,
): GPUSamplerDescriptor {
  const repeats = sampling === 'tiles' || sampling === 'repeat';
  const address = repeats ? 'repeat' : 'clamp-to-edge';
  return {
    label: sampling,
    magFilter: 'linear',
    minFilter: 'linear',
    mipmapFilter: repeats ? 'linear' : 'nearest',
    addressModeU: address,
    addressModeV: address,
    compare: sampling === 'shadow' ? 'greater-equal' : undefined,
    maxAnisotropy: sampling === 'tiles' ? anisotropy : 1,
  };
}

export class WebgpuTexture implements Texture, Bindable {
  readonly texture: GPUTexture;
  readonly binding: GPUTextureView;
  readonly sampler?: GPUSampler;

  constructor(
    private readonly owner: Allocator,
    readonly spec: TextureSpec,
    anisotropy = 1,
    usage: GPUTextureUsageFlags = TextureUsage.RENDER_ATTACHMENT,
  ) {
    const { label, format, width, height, layers, mips, sampling } = spec;
    this.texture = owner.device.createTexture({
      label,
      format: format === 'screen' ? owner.screenFormat : format,
      size: [width, height, layers ?? 1],
      mipLevelCount: mips ?? 1,
      usage: usage | TextureUsage.TEXTURE_BINDING | TextureUsage.COPY_DST | TextureUsage.COPY_SRC,
    });
    this.binding = this.texture.createView({ dimension: layers ? '2d-array' : '2d' });
    if (sampling) this.sampler = owner.device.createSampler(samplerFor(sampling, anisotropy));
    owner.bytes += textureBytes(spec);
    owner.live.add(this);
  }

  write(data: Uint8Array | Uint16Array | Uint32Array | Int32Array, region?: Region): void {
    const { width, height, layers = 1 } = region ?? this.spec;
    this.owner.device.queue.writeTexture(
      {
        texture: this.texture,
        mipLevel: region?.mip ?? 0,
        origin: [region?.x ?? 0, region?.y ?? 0, region?.layer ?? 0],
      },
      data as Uint8Array<ArrayBuffer>,
      { bytesPerRow: width * TEXEL_BYTES[this.spec.format], rowsPerImage: height },
      [width, height, layers],
    );
  }

  dispose(): void {
    if (!this.owner.live.delete(this)) return;
    this.owner.bytes -= textureBytes(this.spec);
    this.texture.destroy();
  }
}
