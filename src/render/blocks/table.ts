import type { Gpu, Texture } from '../../backend/gpu.ts';
import { TABLE_WIDTH } from '../../constants.ts';

const ROW_WORDS = 4 * TABLE_WIDTH;

/** Texels of four words, in a texture that grows. Only the rows that have changed are uploaded. */
export class Table {
  /** In texels. */
  length = 0;
  private texture: Texture | null = null;
  private words = new Uint32Array(ROW_WORDS);
  private firstChanged = Infinity;
  private endChanged = 0;

  constructor(
    private readonly gpu: Gpu,
    private readonly label: string,
  ) {}

  set(texel: number, words: readonly number[]): void {
    const end = 4 * texel + words.length;
    if (end > this.words.length) {
      const larger = new Uint32Array(ROW_WORDS * Math.ceil((1.5 * end) / ROW_WORDS));
      larger.set(this.words);
      this.words = larger;
    }
    this.words.set(words, 4 * texel);
    this.length = Math.max(this.length, Math.ceil(end / 4));
    this.firstChanged = Math.min(this.firstChanged, Math.floor(texel / TABLE_WIDTH));
    this.endChanged = Math.max(this.endChanged, Math.ceil(end / ROW_WORDS));
  }

  /** Returns the first texel that the words take. */
  add(words: readonly number[]): number {
    const { length } = this;
    this.set(length, words);
    return length;
  }

  upload(): Texture {
    const height = this.words.length / ROW_WORDS;
    if (this.texture?.spec.height !== height) {
      this.texture?.dispose();
      this.texture = this.gpu.createTexture({
        label: this.label,
        format: 'rgba32uint',
        width: TABLE_WIDTH,
        height,
      });
      [this.firstChanged, this.endChanged] = [0, height];
    }
    const { firstChanged: y, endChanged: end } = this;
    if (y < end) {
      const rows = this.words.subarray(y * ROW_WORDS, end * ROW_WORDS);
      this.texture.write(rows, { x: 0, y, width: TABLE_WIDTH, height: end - y });
    }
    [this.firstChanged, this.endChanged] = [Infinity, 0];
    return this.texture;
  }
}

export function floatBits(values: readonly number[]): number[] {
  return [...new Uint32Array(Float32Array.from(values).buffer)];
}
