// Cells with the numeric ids of Minecraft up to 1.12, as schematics and chunks both hold them.
import { cornerOf, CORNERS } from '../../../blocks/shapes/corners.ts';
import type { NextIndex } from '../nbt/indices.ts';
import { KINDS } from './legacy-ids.ts';
import { legacyProperties } from './legacy-properties.ts';
import type { BlockPalette } from './palette.ts';

/** Half a byte for each cell. `flip` is 0 where even cells take the low half, and 1 where they take the high. */
export function nibbleAt(nibbles: Uint8Array | undefined, cell: number, flip = 0): number {
  return nibbles ? (nibbles[cell >> 1] >> (((cell ^ flip) & 1) << 2)) & 15 : 0;
}

interface LegacyArrays {
  ids: Uint8Array;
  high: Uint8Array | undefined;
  flip: number;
  dataAt(cell: number): number;
  /** By id: the names that the file gives to the blocks of mods. */
  names?: Map<number, string>;
}

/** By the low bits of stairs' data: their facing, counted clockwise from north. */
const STAIR_FACINGS = [1, 3, 2, 0];

/** The cells lie in a box of that width and length. What is beyond it is not known. */
export function legacyCells(
  { ids, high, flip, dataAt, names }: LegacyArrays,
  [width, length]: readonly number[],
  palette: BlockPalette,
): NextIndex {
  const idAt = (cell: number): number => ids[cell] | (nibbleAt(high, cell, flip) << 8);
  const cornerAt = (cell: number, data: number): number => {
    const facingAt = (compass: number): number => {
      const x = (cell % width) + [0, 1, 0, -1][compass];
      const z = (Math.floor(cell / width) % length) + [-1, 0, 1, 0][compass];
      const other = cell + [-width, 1, width, -1][compass];
      const isAlike =
        x >= 0 &&
        x < width &&
        z >= 0 &&
        z < length &&
        KINDS[idAt(other)] === 2 &&
        !((dataAt(other) ^ data) & 4);
      return isAlike ? STAIR_FACINGS[dataAt(other) & 3] : -1;
    };
    return CORNERS.indexOf(cornerOf(STAIR_FACINGS[data & 3], facingAt));
  };
  let cell = -1;
  return () => {
    const id = idAt(++cell);
    const data = dataAt(cell);
    const name = names?.get(id);
    if (name)
      return palette.indexOfKey(16 * id + data, () => ({
        name,
        properties: legacyProperties(name, data, 0),
      }));
    if (KINDS[id] === 0) return palette.indexOfLegacy(id, data);
    const partner = cell + (data & 8 ? -width : width) * length;
    return palette.indexOfLegacy(
      id,
      data,
      KINDS[id] === 2 ? cornerAt(cell, data) : ids[partner] === ids[cell] ? dataAt(partner) : 0,
    );
  };
}
