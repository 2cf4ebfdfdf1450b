import type { Gpu, Texture } from '../../backend/gpu.ts';
import type { Picture } from '../../entities/models/shape.ts';

/** A clear texel lends no colour, so cutouts get no dark rim. */
function halve({ width, height, data }: Picture): Picture {
  const [across, down] = [Math.max(width >> 1, 1), Math.max(height >> 1, 1)];
  const half = new Uint8Array(4 * across * down);
  const sums = new Float64Array(5);
  for (let at = 0; at < across * down; at++) {
    sums.fill(0);
    for (let corner = 0; corner < 4; corner++) {
      const x = Math.min(2 * (at % across) + (corner & 1), width - 1);
      const from = 4 * (x + width * Math.min(2 * Math.floor(at / across) + (corner >> 1), height - 1));
      const weight = data[from + 3] + 0.01;
      for (let channel = 0; channel < 3; channel++) sums[channel] += data[from + channel] ** 2 * weight;
      sums[3] += data[from + 3];
      sums[4] += weight;
    }
    for (let channel = 0; channel < 3; channel++)
      half[4 * at + channel] = Math.sqrt(sums[channel] / sums[4]) + 0.5;
    half[4 * at + 3] = sums[3] / 4 + 0.5;
  }
  return { width: across, height: down, data: half };
}

/** The textures of meshes. Each is on the GPU once, for as long as some part has it. */
export class Pictures {
  private readonly held = new Map<Picture, { texture: Texture; users: number }>();

  constructor(private readonly gpu: Gpu) {}

  take(picture: Picture): Texture {
    const entry = this.held.get(picture) ?? { texture: this.upload(picture), users: 0 };
    this.held.set(picture, entry);
    entry.users++;
    return entry.texture;
  }

  giveBack(picture: Picture): void {
    const entry = this.held.get(picture)!;
    if (--entry.users > 0) return;
    entry.texture.dispose();
    this.held.delete(picture);
  }

  private upload(picture: Picture): Texture {
    const { gpu } = this;
    while (Math.max(picture.width, picture.height) > gpu.maxTextureSize) picture = halve(picture);
    const { width, height } = picture;
    const mips = 32 - Math.clz32(Math.max(width, height));
    const texture = gpu.createTexture({
      label: 'model picture',
      format: 'rgba8unorm',
      width,
      height,
      mips,
      sampling: 'repeat',
    });
    for (let mip = 0; mip < mips; mip++, picture = halve(picture))
      texture.write(picture.data, { x: 0, y: 0, width: picture.width, height: picture.height, mip });
    return texture;
  }
}
