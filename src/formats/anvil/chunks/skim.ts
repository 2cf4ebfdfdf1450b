// Takes from a chunk's NBT just what its blocks need. Building all of it takes several times as long as inflating it.
import { damaged } from '../../errors.ts';
import type { Compound } from '../../minecraft/nbt/tags.ts';
import {
  BYTE_ARRAY,
  COMPOUND,
  END,
  INT_ARRAY,
  LIST,
  LONG_ARRAY,
  NbtWalker,
  STRING,
} from '../../minecraft/nbt/walker.ts';

const WANTED = [
  ...[
    'Y',
    'y',
    'block_states',
    'data',
    'BlockStates',
    'Blocks',
    'Data',
    'Add',
    'Level',
    'sections',
    'Sections',
  ],
  ...['DataVersion', 'xPos', 'zPos', 'Status', 'status', 'below_zero_retrogen', 'target_status'],
];
/** These are most of the tags, and are read only if they are asked for. */
const PUT_OFF = ['palette', 'Palette', 'biomes', 'Biomes'];
const MAX_ITEMS = 2 ** 16;

/** What a kept array or tag takes beside its bytes. */
const PIECE_BYTES = 160;

const decoder = new TextDecoder();
/** Of the chunk that is being skimmed. */
let keptBytes = 0;
let isCopied = true;

/** A copy of what the walker has passed since `start`. A view would keep the whole chunk, most of which is light. */
function kept({ bytes, at }: NbtWalker, start: number): Uint8Array {
  keptBytes += at - start + PIECE_BYTES;
  return isCopied ? bytes.slice(start, at) : bytes.subarray(start, at);
}

function readNumber(walker: NbtWalker, type: number): number {
  const { view, at } = walker;
  walker.skipValue(type, 0);
  if (type === 1) return view.getInt8(at);
  if (type === 2) return view.getInt16(at);
  if (type === 3) return view.getInt32(at);
  if (type === 4) return Number(view.getBigInt64(at));
  return type === 5 ? view.getFloat32(at) : view.getFloat64(at);
}

function readItemCount(walker: NbtWalker): number {
  const count = Math.max(walker.readCount() | 0, 0);
  return count <= MAX_ITEMS ? count : damaged('a chunk has too many sections or kinds of block');
}

/** As `readNbt` gives it. Unless `isWhole`, a compound has only the wanted fields. */
function readValue(walker: NbtWalker, type: number, depth: number, isWhole: boolean): unknown {
  const { bytes, view } = walker;
  walker.count(depth);
  if (type === STRING) return decoder.decode(bytes.subarray(walker.skip(walker.readTextLength()), walker.at));
  if (type === BYTE_ARRAY || type === LONG_ARRAY) {
    const length = walker.readCount() * (type === LONG_ARRAY ? 8 : 1);
    const { buffer, byteOffset } = kept(walker, walker.skip(length));
    return new Int8Array(buffer, byteOffset, length);
  }
  if (type === INT_ARRAY) {
    const length = walker.readCount();
    const start = walker.skip(4 * length);
    return new Int32Array(length).map((_, i) => view.getInt32(start + 4 * i));
  }
  if (type === LIST) {
    const itemType = bytes[walker.skip(1)];
    return Array.from({ length: readItemCount(walker) }, () =>
      readValue(walker, itemType, depth + 1, isWhole),
    );
  }
  return type === COMPOUND ? readFields(walker, depth, isWhole) : readNumber(walker, type);
}

function readFields(walker: NbtWalker, depth: number, isWhole: boolean): Compound {
  const fields: Compound = isWhole ? Object.create(null) : {};
  for (let type = walker.nextField(); type !== END; type = walker.nextField()) {
    const name = isWhole ? decoder.decode(walker.name) : walker.nameAmong(WANTED);
    if (name !== undefined) {
      fields[name] = readValue(walker, type, depth + 1, isWhole);
      continue;
    }
    const putOff = walker.nameAmong(PUT_OFF);
    const start = walker.at;
    walker.skipValue(type, depth + 1);
    if (putOff) fields[putOff] = new RawTag(kept(walker, start), type, 0, walker.at - start);
  }
  return fields;
}

/** A value that has been checked, and not yet read. */
export class RawTag {
  constructor(
    private readonly bytes: Uint8Array,
    private readonly type: number,
    private readonly start: number,
    private readonly end: number,
  ) {}

  /** Equal values have equal keys. Unequal ones have them about once in 2^52 pairs. */
  get key(): number {
    const { bytes } = this;
    let [low, high] = [this.type, 0x9e3779b9];
    for (let at = this.start; at < this.end; at++) {
      low = Math.imul(low ^ bytes[at], 0x01000193);
      high = Math.imul(high ^ (high >>> 15) ^ bytes[at], 0x2c1b3c6d);
    }
    return (high >>> 11) * 2 ** 32 + (low >>> 0);
  }

  read(): unknown {
    return readValue(this.walker(), this.type, 0, true);
  }

  /** Undefined if it is no list. */
  items(): RawTag[] | undefined {
    if (this.type !== LIST) return undefined;
    const walker = this.walker();
    const itemType = this.bytes[walker.skip(1)];
    return Array.from({ length: readItemCount(walker) }, () => {
      const start = walker.at;
      walker.skipValue(itemType, 0);
      return new RawTag(this.bytes, itemType, start, walker.at);
    });
  }

  private walker(): NbtWalker {
    const walker = new NbtWalker(this.bytes);
    walker.at = this.start;
    return walker;
  }
}

export function asRaw(tag: unknown): RawTag | undefined {
  return tag instanceof RawTag ? tag : undefined;
}

/** If it `copies`, nothing of it is a view of `nbt`. `bytes` is about what it takes in memory. */
export function skimChunk(nbt: Uint8Array, copies: boolean): { root: Compound; bytes: number } {
  const walker = new NbtWalker(nbt);
  walker.enterRoot();
  keptBytes = PIECE_BYTES;
  isCopied = copies;
  return { root: readFields(walker, 1, false), bytes: keptBytes };
}
