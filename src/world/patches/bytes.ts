import { VoxelithError } from '../../common/check.ts';

export function damaged(): never {
  throw new VoxelithError('The patch is damaged.');
}

/** Numbers take seven bits a byte, the lowest first. */
export class ByteWriter {
  private bytes = new Uint8Array(128);
  private length = 0;

  get written(): Uint8Array<ArrayBuffer> {
    return this.bytes.subarray(0, this.length);
  }

  number(value: number): void {
    this.reserve(5);
    for (; value > 127; value >>>= 7) this.bytes[this.length++] = value | 128;
    this.bytes[this.length++] = value;
  }

  /** The sign is the lowest bit. */
  signed(value: number): void {
    this.number((value << 1) ^ (value >> 31));
  }

  raw(bytes: ArrayLike<number>): void {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }

  part(bytes: Uint8Array): void {
    this.number(bytes.length);
    this.raw(bytes);
  }

  text(text: string): void {
    this.part(new TextEncoder().encode(text));
  }

  list<T>(items: readonly T[], write: (item: T) => void): void {
    this.number(items.length);
    items.forEach(write);
  }

  private reserve(more: number): void {
    if (this.length + more <= this.bytes.length) return;
    const larger = new Uint8Array(2 * this.length + more);
    larger.set(this.bytes);
    this.bytes = larger;
  }
}

/** Throws on whatever is out of range or cut short. */
export class ByteReader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get left(): number {
    return this.bytes.length - this.at;
  }

  number(max: number): number {
    for (let value = 0, scale = 1; scale < 2 ** 35 && this.left > 0; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (byte < 128) return value <= max ? value : damaged();
    }
    return damaged();
  }

  signed(limit: number): number {
    const value = this.number(2 * limit);
    return (value >>> 1) ^ -(value & 1);
  }

  part(): Uint8Array {
    const length = this.number(this.left - 1);
    return length > this.left ? damaged() : this.bytes.subarray(this.at, (this.at += length));
  }

  text(): string {
    return new TextDecoder().decode(this.part());
  }

  /** Each item takes at least a byte. */
  list<T>(read: () => T, max = Infinity): T[] {
    return Array.from({ length: this.number(Math.min(this.left, max)) }, read);
  }
}
