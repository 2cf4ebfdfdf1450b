// Twin of wgsl/terrain/relief.wgsl: seamless tiles, sampled at random places and again at finer scales.
import { hash2 } from '../../hash.ts';
import * as L from '../table/layout.ts';
import { noise2 } from './noise.ts';
import { curveValue, terrainSeed, type TerrainTable } from '../table/table.ts';

/** The height, 0 to 32,767, of the tile, offset and turn that `choice` stands for. */
export function tileHeight(table: TerrainTable, choice: number, x: number, z: number, shift: number): number {
  const relief = table[L.T_RELIEF];
  const tile = (((choice >>> 24) * table[relief + L.RELIEF_TILE_COUNT]) >> 8) * L.RELIEF_TILE * L.RELIEF_TILE;
  const turned = (choice & 0x10000) !== 0;
  const u = turned ? z - (z >> 3) - (x >> 1) : x - (x >> 4) + (z >> 2);
  const v = turned ? x - (x >> 3) + (z >> 1) : z - (z >> 4) - (x >> 2);
  const mask = L.RELIEF_TILE - 1;
  const at = relief + L.RELIEF_TILES + tile + (((u >> shift) + choice) & mask);
  const row = (v >> shift) + (choice >> 8);
  const north = table[at + (row & mask) * L.RELIEF_TILE];
  const south = table[at + ((row + 1) & mask) * L.RELIEF_TILE];
  const tu = (u << (32 - shift)) >>> 20;
  const near = (north & 0xffff) + ((((north >> 16) - (north & 0xffff)) * tu) >> 12);
  const far = (south & 0xffff) + ((((south >> 16) - (south & 0xffff)) * tu) >> 12);
  return near + (((far - near) * ((v << (32 - shift)) >>> 20)) >> 12);
}

/** How far a band has faded into the next, from 0 to 1,024. */
export function bandShare(band: number): number {
  const t = Math.min(Math.max((band & 4095) - 1536, 0), 1024);
  return (t * t * (3072 - 2 * t)) >> 20;
}

/** The relief's full height. Ranges follow the zero line of their noise, and sink toward the open sea. */
export function fullRelief(table: TerrainTable, range: number, sum: number): number {
  const crest = 8192 - ((range * range) >> 8);
  const along = Math.max(crest, -12288) + Math.min(3 * sum, sum >> 1, 4096);
  return curveValue(table, table[L.T_RELIEF] + L.RELIEF_CURVE, along);
}

/** A slow noise is cut into bands. Each band has its own sample, and fades into the next. */
function octaveHeight(table: TerrainTable, octave: number, x: number, z: number, shift: number): number {
  const seed = terrainSeed(table, L.BAND_SALT + octave);
  const band = noise2(seed, x + L.BAND_OFFSET_X, z + L.BAND_OFFSET_Z, shift + L.BAND_SHIFT);
  const share = bandShare(band);
  let height = 0;
  if (share < 1024) height += tileHeight(table, hash2(seed, band >> 12, 0), x, z, shift) * (1024 - share);
  if (share > 0) height += tileHeight(table, hash2(seed, (band >> 12) + 1, 0), x, z, shift) * share;
  return height >> 10;
}

/** What relief adds to the ground, in sixteenths, where the layers sum to `sum`. */
export function reliefHeight(table: TerrainTable, x: number, z: number, level: number, sum: number): number {
  const relief = table[L.T_RELIEF];
  let height = 0;
  for (let i = 0; i < table[relief + L.RELIEF_OCTAVE_COUNT]; i++) {
    const at = relief + L.RELIEF_OCTAVES + i * L.OCTAVE_WORDS;
    const shift = table[at + L.OCTAVE_SHIFT];
    const isTooFine = i > 0 && shift < level + 1;
    height +=
      (isTooFine ? L.USUAL_OCTAVE : octaveHeight(table, i, x, z, shift)) * table[at + L.OCTAVE_WEIGHT];
  }
  const range = noise2(
    terrainSeed(table, L.RANGE_SALT),
    x + L.RANGE_OFFSET_X,
    z + L.RANGE_OFFSET_Z,
    table[relief + L.RELIEF_RANGE_SHIFT],
  );
  return ((height >> 12) * fullRelief(table, range, sum)) >> 13;
}
