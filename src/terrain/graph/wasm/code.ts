// Just enough of WebAssembly's binary format for one function. An expression is its bytes, in nested lists.

export type Code = number | readonly Code[];

function unsigned(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)];
}

function signed(value: number): number[] {
  return value >= -64 && value < 64 ? [value & 127] : [(value & 127) | 128, ...signed(value >> 7)];
}

const bytesOf = (code: Code): number[] => ([code] as unknown[]).flat(Infinity) as number[];
const sized = (code: Code): Code => [unsigned(bytesOf(code).length), code];
const text = (name: string): Code => sized([...name].map((letter) => letter.charCodeAt(0)));

type Operation = (...operands: Code[]) => Code;

function operations<Name extends string>(
  codes: Record<Name, number>,
  encode: (code: number) => Code,
): Record<Name, Operation> {
  const entries = Object.entries<number>(codes).map(([name, code]) => [
    name,
    (...operands: Code[]) => [operands, encode(code)],
  ]);
  return Object.fromEntries(entries);
}

const simd = (code: number): Code => [0xfd, unsigned(code)];

/** On one 32-bit integer. */
export const one = operations(
  {
    add: 0x6a,
    sub: 0x6b,
    mul: 0x6c,
    and: 0x71,
    left: 0x74,
    right: 0x75,
    less: 0x48,
    atLeast: 0x4e,
    clz: 0x67,
    select: 0x1b,
  },
  (code) => code,
);

/** On four, but for the `wide` ones, which have two of 64 bits, and those that work in floats. */
export const four = operations(
  {
    ...{
      splat: 17,
      equal: 55,
      greater: 59,
      and: 78,
      or: 80,
      xor: 81,
      select: 82,
      any: 83,
      abs: 160,
      all: 163,
    },
    ...{
      left: 171,
      right: 172,
      rightUnsigned: 173,
      add: 174,
      sub: 177,
      mul: 181,
      min: 182,
      minUnsigned: 183,
      max: 184,
    },
    ...{
      wideRight: 205,
      wideAdd: 206,
      wideMulLow: 220,
      wideMulHigh: 221,
      root: 227,
      fromFloat: 248,
      toFloat: 250,
    },
  },
  simd,
);

export const number = (value: number): Code => [0x41, signed(value | 0)];
export const lanes = (...values: number[]): Code => [
  simd(12),
  [...new Uint8Array(Int32Array.from({ length: 4 }, (_, i) => values[i % values.length]).buffer)],
];
export const lane = (vector: Code, index: number): Code => [vector, simd(27), index];
export const withLane = (vector: Code, value: Code, index: number): Code => [vector, value, simd(28), index];
/** Lanes 0 and 2 of each. */
export const evenLanes = (a: Code, b: Code): Code => [
  a,
  b,
  simd(13),
  [0, 8, 16, 24].map((at) => [at, at + 1, at + 2, at + 3]),
];

// An address is in bytes, and an offset in words.
export const load = (address: Code, offset: number): Code => [address, 0x28, 2, unsigned(4 * offset)];
export const loadFour = (address: Code, offset: number): Code => [address, simd(0), 2, unsigned(4 * offset)];
export const loadSplat = (address: Code, offset: number): Code => [address, simd(9), 2, unsigned(4 * offset)];
export const storeFour = (address: Code, offset: number, value: Code): Code => [
  address,
  value,
  simd(11),
  2,
  unsigned(4 * offset),
];

export const when = (condition: Code, then: Code): Code => [condition, 0x04, 0x40, then, 0x0b];
export const repeat = (body: Code, whileTrue: Code): Code => [0x03, 0x40, body, whileTrue, 0x0d, 0, 0x0b];

export interface Local {
  get: Code;
  set(value: Code): Code;
}

const [INTEGER, VECTOR] = [0x7f, 0x7b];

export class Locals {
  /** The parameters come first. They are integers. */
  private readonly types: number[] = [];

  constructor(private readonly parameters: number) {}

  integer(): Local {
    return this.add(INTEGER);
  }

  vector(): Local {
    return this.add(VECTOR);
  }

  /** It exports the function as `run`, and a `memory` of so many words. */
  moduleOf(body: Code, words: number): Uint8Array<ArrayBuffer> {
    const own = this.types.slice(this.parameters);
    const sections: [number, Code][] = [
      [1, [1, 0x60, sized(this.types.slice(0, this.parameters)), 0]],
      [3, [1, 0]],
      [5, [1, 0, unsigned(Math.ceil(words / 16384))]],
      [7, [2, text('run'), 0, 0, text('memory'), 2, 0]],
      [10, [1, sized([unsigned(own.length), own.map((type) => [1, type]), body, 0x0b])]],
    ];
    return new Uint8Array(
      bytesOf([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, sections.map(([id, content]) => [id, sized(content)])]),
    );
  }

  private add(type: number): Local {
    const index = unsigned(this.types.push(type) - 1);
    return { get: [0x20, index], set: (value) => [value, 0x21, index] };
  }
}
