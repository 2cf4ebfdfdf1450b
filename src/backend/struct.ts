import type { Field, StructLayout } from './program.ts';

/** The bytes of `count` WGSL structs, read and written by field name. */
export class StructData<Fields extends string = string> {
  readonly f32: Float32Array<ArrayBuffer>;
  readonly i32: Int32Array<ArrayBuffer>;
  readonly u32: Uint32Array<ArrayBuffer>;

  constructor(
    readonly layout: StructLayout<Fields>,
    count = 1,
  ) {
    this.f32 = new Float32Array((layout.bytes / 4) * count);
    this.i32 = new Int32Array(this.f32.buffer);
    this.u32 = new Uint32Array(this.f32.buffer);
  }

  /** Lists are copied as they are, so the columns of a matrix and the items of an array need four numbers each. */
  set(name: Fields, value: number | ArrayLike<number>, element = 0): void {
    const { word, scalar } = this.field(name);
    const at = word + (element * this.layout.bytes) / 4;
    if (typeof value === 'number') this[scalar][at] = value;
    else this[scalar].set(value, at);
  }

  get(name: Fields, element = 0): number {
    const { word, scalar } = this.field(name);
    return this[scalar][word + (element * this.layout.bytes) / 4];
  }

  /** A field's own memory, to be kept and written in place. */
  floats(name: Fields, length: number): Float32Array<ArrayBuffer> {
    const { word } = this.field(name);
    return this.f32.subarray(word, word + length);
  }

  private field(name: Fields): Field {
    const field = this.layout.fields[name];
    if (!field) throw new Error(`The shader's struct has no field "${name}".`);
    return field;
  }
}
