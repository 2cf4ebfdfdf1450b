// The blocks of one chunk, in any of the layouts that Minecraft has used. A world can mix them.
import { damaged } from '../errors.ts';
import type { Build } from '../minecraft/box.ts';
import { bitsFor, longsFor, notInPalette, packedIndices, type NextIndex } from '../minecraft/indices.ts';
import { legacyCells, nibbleAt } from '../minecraft/legacy.ts';
import { asBytes, asCompound, asInteger, asList, missing, type Compound } from '../minecraft/nbt.ts';
import { NO_BLOCK, type BlockPalette } from '../minecraft/palette.ts';
import { stateOfTag } from '../minecraft/state.ts';
import { biomesOf } from './biomes.ts';

const SECTION_CELLS = 4096;
const FIRST_PADDED_VERSION = 2529;
const FINISHED = /^(minecraft:)?(full|fullchunk|postprocessed)$/;
/** Data packs can make a world reach from -2,032 to 2,031. */
const MAX_SECTION = 128;
/** Before Anvil a chunk was one array of this height, with y running fastest, then z. */
const MCREGION_HEIGHT = 128;

export function levelOf(chunk: Compound): Compound {
  return asCompound(chunk.Level) ?? chunk;
}

function numericCells(ids: Uint8Array, section: Compound, palette: BlockPalette): NextIndex {
  const [data, high] = [asBytes(section.Data), asBytes(section.Add)];
  if (ids.length < SECTION_CELLS) damaged('a section has too few blocks');
  return legacyCells({ ids, high, flip: 0, dataAt: (cell) => nibbleAt(data, cell) }, [16, 16], palette);
}

/** Undefined for a section of air, or of light alone. */
function sectionCells(section: Compound, version: number, palette: BlockPalette): NextIndex | undefined {
  const states = asCompound(section.block_states);
  const list = asList(states?.palette ?? section.Palette);
  if (!list) {
    const ids = asBytes(section.Blocks);
    return ids && numericCells(ids, section, palette);
  }
  const indices = list.map((state) => palette.indexOf(stateOfTag(state)));
  if (indices.every((index) => index === NO_BLOCK)) return undefined;
  if (indices.length === 1) return () => indices[0];

  const longs = asBytes(states?.data ?? section.BlockStates) ?? missing('block states');
  // The length tells the layout where the version is missing or wrong, or where more bits are used than needed.
  for (let bits = bitsFor(indices.length, 4); bits <= 16; bits++) {
    for (const padded of [version >= FIRST_PADDED_VERSION, version < FIRST_PADDED_VERSION]) {
      if (longs.length !== 8 * longsFor(SECTION_CELLS, bits, padded)) continue;
      const next = packedIndices(longs, bits, padded);
      return () => indices[next()] ?? notInPalette();
    }
  }
  return damaged("a section's blocks do not fit its palette");
}

/** Returns false for a chunk that is not finished. */
export function addChunk(
  chunk: Compound,
  columnX: number,
  columnZ: number,
  { builder, palette }: Build,
): boolean {
  const level = levelOf(chunk);
  const status = level.Status ?? level.status;
  if (typeof status === 'string' && !FINISHED.test(status)) return false;
  const [x0, z0] = [16 * columnX, 16 * columnZ];

  if (palette.keepsStates)
    biomesOf(level)?.forEach((name, i) => palette.addBiome(x0 + 4 * (i & 3), z0 + 4 * (i >> 2), name));

  const [tallIds, tallData] = [asBytes(level.Blocks), asBytes(level.Data)];
  tallIds?.subarray(0, 256 * MCREGION_HEIGHT).forEach((id, cell) => {
    const index = palette.indexOfLegacy(id, nibbleAt(tallData, cell));
    if (index !== NO_BLOCK) builder.add(x0 + (cell >> 11), cell & 127, z0 + ((cell >> 7) & 15), index);
  });

  const sections = asList(level.sections ?? level.Sections) ?? [];
  if (sections.length > 2 * MAX_SECTION + 2) damaged('a chunk has too many sections');
  const { min, max } = builder.region;
  for (const tag of sections) {
    const section = asCompound(tag) ?? missing('sections');
    const y0 = 16 * (asInteger(section.Y ?? section.y) ?? missing('Y'));
    if (Math.abs(y0) > 16 * MAX_SECTION) damaged('a section lies beyond the height of any world');
    if (y0 > max[1] || y0 + 15 < min[1]) continue;
    const next = sectionCells(section, asInteger(chunk.DataVersion) ?? 0, palette);
    for (let cell = 0; next && cell < SECTION_CELLS; cell++) {
      const index = next();
      if (index !== NO_BLOCK) builder.add(x0 + (cell & 15), y0 + (cell >> 8), z0 + ((cell >> 4) & 15), index);
    }
  }
  return true;
}
