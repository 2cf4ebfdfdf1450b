// The colour of a tint at a place.
import type { Tint } from '../definition.ts';
import { channelsOf } from './material.ts';

function latticeValue(x: number, z: number): number {
  const mixed = Math.imul(x, 0x3c6ef35f) + Math.imul(z, 0x5bd1e9a7);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 8) / 2 ** 24;
}

const mix = (a: number, b: number, share: number): number => a + (b - a) * share;
const ease = (share: number): number => share * share * (3 - 2 * share);

/** From 0 to 1. */
function smoothNoise(x: number, z: number): number {
  const i = Math.floor(x);
  const j = Math.floor(z);
  const along = (row: number): number => mix(latticeValue(i, row), latticeValue(i + 1, row), ease(x - i));
  return mix(along(j), along(j + 1), ease(z - j));
}

const pack = (channels: number[]): number =>
  channels.reduce((word, byte, i) => word | (Math.round(byte) << (8 * i)), 0);

/** Gives RGBA bytes as a word. `size` is how many blocks the answer stands for: patches much smaller than that even out. */
export function tintSampler(
  tint: Tint,
): (biome: string | undefined, x: number, z: number, size: number) => number {
  const { colors, wavelength = 64, biomes = {} } = tint;
  const byBiome = new Map<unknown, number>(
    Object.entries(biomes).map(([name, color]) => [name, pack(channelsOf(color))]),
  );
  const stops = colors.map(channelsOf);
  const ramp = Array.from({ length: 256 }, (_, i) => {
    const at = (i / 255) * (stops.length - 1);
    return pack(stops[Math.floor(at)].map((low, channel) => mix(low, stops[Math.ceil(at)][channel], at % 1)));
  });
  return (biome, x, z, size) => {
    const isEven = stops.length === 1 || size > wavelength;
    return (
      byBiome.get(biome) ?? ramp[isEven ? 128 : Math.floor(256 * smoothNoise(x / wavelength, z / wavelength))]
    );
  };
}
