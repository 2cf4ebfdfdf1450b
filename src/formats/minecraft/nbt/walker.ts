// Steps through NBT without building it, and holds the limits on the way.
import { spells, viewOf } from '../../container/data.ts';
import { cutShort, damaged } from '../../errors.ts';
import { checkLimit, MAX_DEPTH, MAX_TAGS } from '../../limits.ts';

export const [END, BYTE_ARRAY, STRING, LIST, COMPOUND, INT_ARRAY, LONG_ARRAY] = [0, 7, 8, 9, 10, 11, 12];
/** By tag type. */
const NUMBER_BYTES = [0, 1, 2, 4, 8, 4, 8];

export class NbtWalker {
  readonly view: DataView;
  at = 0;
  /** Those that have been passed. */
  tags = 0;
  /** Where the name of the field that `nextField` found starts, and its length. */
  private nameAt = 0;
  private nameLength = 0;

  /** Bedrock Edition's NBT `isLittle`-endian. */
  constructor(
    readonly bytes: Uint8Array,
    readonly isLittle = false,
  ) {
    this.view = viewOf(bytes);
  }

  /** Returns where the skipped bytes start. */
  skip(length: number): number {
    if (this.at + length > this.bytes.length) cutShort('its NBT data');
    this.at += length;
    return this.at - length;
  }

  /** Of an array or a list. */
  readCount(): number {
    return this.view.getUint32(this.skip(4), this.isLittle);
  }

  readTextLength(): number {
    return this.view.getUint16(this.skip(2), this.isLittle);
  }

  /** Goes to the fields of the outermost compound. */
  enterRoot(): void {
    if (this.bytes[this.skip(1)] !== COMPOUND) damaged('its content is not NBT');
    this.skip(this.readTextLength());
  }

  /** Goes to the value of a compound's next field, and returns its type. `END` is past the compound. */
  nextField(): number {
    const type = this.bytes[this.skip(1)];
    if (type === END) return END;
    this.nameLength = this.readTextLength();
    this.nameAt = this.skip(this.nameLength);
    return type;
  }

  /** Of that field, if it is one of these. */
  nameAmong(names: readonly string[]): string | undefined {
    for (const name of names)
      if (name.length === this.nameLength && spells(this.bytes, name, this.nameAt)) return name;
    return undefined;
  }

  get name(): Uint8Array {
    return this.bytes.subarray(this.nameAt, this.nameAt + this.nameLength);
  }

  /** Counts one more tag at that depth. */
  count(depth: number): void {
    if (++this.tags > MAX_TAGS) checkLimit(this.tags, MAX_TAGS, 'NBT tags');
    if (depth > MAX_DEPTH) checkLimit(depth, MAX_DEPTH, 'levels of nesting');
  }

  skipValue(type: number, depth: number): void {
    this.count(depth);
    if (type > END && type < BYTE_ARRAY) this.skip(NUMBER_BYTES[type]);
    else if (type === STRING) this.skip(this.readTextLength());
    else if (type === BYTE_ARRAY) this.skip(this.readCount());
    else if (type === LONG_ARRAY) this.skip(8 * this.readCount());
    else if (type === INT_ARRAY) {
      const length = this.readCount();
      this.skip(4 * length);
      checkLimit((this.tags += length), MAX_TAGS, 'NBT tags');
    } else if (type === COMPOUND) this.skipFields(depth);
    else if (type === LIST) {
      const itemType = this.bytes[this.skip(1)];
      for (let left = this.readCount() | 0; left > 0; left--) this.skipValue(itemType, depth + 1);
    } else damaged(`its NBT data has a tag of unknown type ${type}`);
  }

  skipFields(depth: number): void {
    for (let type = this.nextField(); type !== END; type = this.nextField()) this.skipValue(type, depth + 1);
  }
}
