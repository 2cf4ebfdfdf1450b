// MCEdit's .schematic, with the numeric ids of Minecraft up to 1.12.
import { cornerOf, CORNERS } from '../../blocks/shapes/corners.ts';
import { fail, quote } from '../errors.ts';
import { addBox, type Build } from './box.ts';
import type { NextIndex } from './indices.ts';
import { tooFewBlocks } from './indices.ts';
import { KINDS } from './legacy-ids.ts';
import { legacyProperties } from './legacy-properties.ts';
import { asBytes, asCompound, asInteger, missing, type Compound } from './nbt.ts';
import type { BlockPalette } from './palette.ts';
import { schematicSize } from './sponge.ts';
import { parseState } from './state.ts';

/** Half a byte for each cell. `flip` is 0 where even cells take the low half, and 1 where they take the high. */
export function nibbleAt(nibbles: Uint8Array | undefined, cell: number, flip = 0): number {
  return nibbles ? (nibbles[cell >> 1] >> (((cell ^ flip) & 1) << 2)) & 15 : 0;
}

/**
 * WorldEdit and MCEdit pack `AddBlocks` in opposite orders, and a file does not say which it has. The wrong order
 * joins high bits to a neighbour's low bits, which makes more distinct ids, and ids out of air.
 */
function highBitsFlip(ids: Uint8Array, high: Uint8Array): number {
  const [worldEdit, mcEdit] = [0, 1].map((flip) => {
    const seen = new Uint8Array(4096);
    for (let cell = 0; cell < ids.length; cell++) seen[ids[cell] | (nibbleAt(high, cell, flip) << 8)] = 1;
    return seen.reduce((score, isSeen, id) => score + (id > 0 ? isSeen * (id & 255 ? 1 : 2) : 0), 0);
  });
  return mcEdit < worldEdit ? 1 : 0;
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

/** Schematica and MCEdit list the name of each id. The game's own ids are the same everywhere, and tell more. */
function modNamesOf({ SchematicaMapping: idsByName, BlockIDs: namesById }: Compound): Map<number, string> {
  const pairs = [
    ...Object.entries(asCompound(namesById) ?? {}).map(([id, name]) => [Number(id), String(name)] as const),
    ...Object.entries(asCompound(idsByName) ?? {}).map(([name, id]) => [asInteger(id) ?? 0, name] as const),
  ];
  const named = pairs.map(([id, name]) => [id, parseState(name).name] as const);
  return new Map(named.filter(([id, name]) => id > 0 && (id > 255 || name.includes(':'))));
}

export async function addLegacy(root: Compound, build: Build): Promise<void> {
  if (typeof root.Materials === 'string' && root.Materials !== 'Alpha')
    fail(`It is a schematic with ${quote(root.Materials)} blocks, and only Java Edition's are supported.`);
  const size = schematicSize(root);
  const [ids, data, high] = [
    asBytes(root.Blocks) ?? missing('Blocks'),
    asBytes(root.Data),
    asBytes(root.AddBlocks),
  ];
  if (ids.length < size[0] * size[1] * size[2]) tooFewBlocks();
  const flip = high ? highBitsFlip(ids, high) : 0;
  const names = modNamesOf(root);
  await addBox(build, [0, 0, 0], size, () =>
    legacyCells(
      { ids, high, flip, names, dataAt: (cell) => (data ? data[cell] & 15 : 0) },
      [size[0], size[2]],
      build.palette,
    ),
  );
}
