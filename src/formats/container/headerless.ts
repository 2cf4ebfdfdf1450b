// Tells a square of heights that has no header, by its size and by how smooth it is.
import { viewOf } from './data.ts';

export const HGT_VOID = -32768;
/** Of 65,536: the most that neighbours of unnamed RAW heights differ by, on average. Random ones differ by a third. */
const MAX_ROUGHNESS = 1024;
/** By extension: the bytes that a sample may have. */
const RAW_NAMES: [RegExp, number[]][] = [
  [/\.r32$/i, [4]],
  [/\.r8$/i, [1]],
  [/\.raw$/i, [2, 1]],
];

/** From below the deepest trench to above the highest peak. */
export function isEarthly(metres: number): boolean {
  return metres > -11500 && metres < 9000;
}

/** Undefined if the file is no square of them. */
export function rawSampleBytes(size: number, name: string): number | undefined {
  const widths = RAW_NAMES.find(([pattern]) => pattern.test(name))?.[1] ?? [2];
  return widths.find((bytes) => Number.isInteger(Math.sqrt(size / bytes)) && size >= 4 * bytes);
}

/** The sum of the steps from each 16-bit sample to the next, the short way round. Voids count for nothing. */
export function roughnessOf(view: DataView, isLittle: boolean): number {
  let sum = 0;
  for (let at = 2; at + 1 < view.byteLength; at += 2) {
    if (view.getInt16(at) === HGT_VOID || view.getInt16(at - 2) === HGT_VOID) continue;
    sum += Math.abs(((view.getInt16(at, isLittle) - view.getInt16(at - 2, isLittle)) << 16) >> 16);
  }
  return sum;
}

export function startsEarthly(head: Uint8Array, size: number): boolean {
  const view = viewOf(head);
  for (let at = 0; at + 1 < head.length; at += 2)
    if (!isEarthly(view.getInt16(at)) && view.getInt16(at) !== HGT_VOID) return false;
  return rawSampleBytes(size, '') !== undefined;
}

export function isRaw(head: Uint8Array, size: number, name: string): boolean {
  if (rawSampleBytes(size, name) === undefined) return false;
  const roughness = Math.min(roughnessOf(viewOf(head), true), roughnessOf(viewOf(head), false));
  return (
    /\.(raw|r8|r16|r32)$/i.test(name) || (head.length >= 256 && roughness < (MAX_ROUGHNESS * head.length) / 2)
  );
}
