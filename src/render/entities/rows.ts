import type { Gpu, Texture } from '../../backend/gpu.ts';
import { TABLE_WIDTH } from '../../constants.ts';

/** A texture that stands in for a buffer of that many texels. */
export function createTable(gpu: Gpu, label: string, texels: number): Texture {
  const [width, height] = [
    Math.min(Math.max(texels, 1), TABLE_WIDTH),
    Math.max(Math.ceil(texels / TABLE_WIDTH), 1),
  ];
  return gpu.createTexture({ label, format: 'rgba32uint', width, height });
}

export function writeTable(table: Texture, { buffer, byteOffset, byteLength }: ArrayBufferView): Texture {
  const words = new Uint32Array(4 * table.spec.width * table.spec.height);
  words.set(new Uint32Array(buffer, byteOffset, byteLength / 4));
  table.write(words);
  return table;
}

/** A table that is written anew in each frame, and grows as it must. */
export class Rows {
  texture: Texture | null = null;
  words = new Uint32Array();
  floats = new Float32Array();
  private readonly region = { x: 0, y: 0, width: 0, height: 0 };

  constructor(
    private readonly gpu: Gpu,
    private readonly label: string,
  ) {}

  reserve(texels: number): void {
    if (4 * texels <= this.words.length) return;
    const room = 2 ** Math.ceil(Math.log2(texels));
    this.dispose();
    this.texture = createTable(this.gpu, this.label, room);
    this.words = new Uint32Array(4 * room);
    this.floats = new Float32Array(this.words.buffer);
  }

  upload(texels: number): void {
    const { region, texture } = this;
    if (texels === 0) return;
    region.width = texture!.spec.width;
    region.height = Math.ceil(texels / region.width);
    texture!.write(this.words, region);
  }

  dispose(): void {
    this.texture?.dispose();
  }
}
