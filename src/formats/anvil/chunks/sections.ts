// The blocks of one chunk, in any of the layouts that Minecraft has used. A world can mix them.
import { damaged } from '../../errors.ts';
import {
  bitsFor,
  longsFor,
  notInPalette,
  packedIndexAt,
  packedIndices,
  type NextIndex,
} from '../../minecraft/nbt/indices.ts';
import { legacyCells, nibbleAt } from '../../minecraft/states/legacy-cells.ts';
import { asBytes, asCompound, asInteger, asList, missing, type Compound } from '../../minecraft/nbt/tags.ts';
import type { BlockPalette } from '../../minecraft/states/palette.ts';
import { stateOfTag } from '../../minecraft/states/state.ts';
import { asRaw, type RawTag } from './skim.ts';

export const SECTION_CELLS = 4096;
const FIRST_PADDED_VERSION = 2529;
const FINISHED = /^(minecraft:)?(full|fullchunk|postprocessed)$/;
/** A finished chunk from before 1.18 starts over, to get its depths, and keeps how far it had come. */
const FINISHED_ABOVE_ZERO = /^(minecraft:)?(heightmaps|spawn|full)$/;
/** Data packs can make a world reach from -2,032 to 2,031. */
const MAX_SECTION = 128;
/** Before Anvil a chunk was one array of this many sections, with y running fastest, then z. */
const MCREGION_SECTIONS = 8;

/** Palette indices or `NO_BLOCK`, with x running fastest, then z, then y. */
export interface SectionCells {
  /** Set if it is known that all are the same. */
  uniform?: number;
  /** It may leave out what only the neighbours tell, such as the corner that old stairs make. */
  at(cell: number): number;
  all(): NextIndex;
}

/** A cube of 16³ blocks, whose lowest is at `16 * y`. */
export interface Section {
  y: number;
  /** Undefined for a section of light alone. */
  cells(palette: BlockPalette): SectionCells | undefined;
}

export function levelOf(chunk: Compound): Compound {
  return asCompound(chunk.Level) ?? chunk;
}

function isFinished(level: Compound): boolean {
  const status = level.Status ?? level.status;
  if (typeof status !== 'string' || FINISHED.test(status)) return true;
  return FINISHED_ABOVE_ZERO.test(String(asCompound(level.below_zero_retrogen)?.target_status));
}

function inOrder(at: SectionCells['at']): SectionCells {
  function all(): NextIndex {
    let cell = 0;
    return () => at(cell++);
  }
  return { at, all };
}

function numericCells(ids: Uint8Array, section: Compound, palette: BlockPalette): SectionCells {
  const [data, high] = [asBytes(section.Data), asBytes(section.Add)];
  if (ids.length < SECTION_CELLS) damaged('a section has too few blocks');
  return {
    at: (cell) => palette.indexOfLegacy(ids[cell] | (nibbleAt(high, cell) << 8), nibbleAt(data, cell)),
    all: () => legacyCells({ ids, high, flip: 0, dataAt: (cell) => nibbleAt(data, cell) }, [16, 16], palette),
  };
}

function packedCells(states: RawTag[], data: unknown, version: number, palette: BlockPalette): SectionCells {
  const indexOf = (state: RawTag): number => palette.indexOfKey(state.key, () => stateOfTag(state.read()));
  if (states.length === 1) {
    const uniform = indexOf(states[0]);
    return { ...inOrder(() => uniform), uniform };
  }
  const longs = asBytes(data) ?? missing('block states');
  // The length tells the layout where the version is missing or wrong, or where more bits are used than needed.
  for (let bits = bitsFor(states.length, 4); bits <= 16; bits++) {
    for (const padded of [version >= FIRST_PADDED_VERSION, version < FIRST_PADDED_VERSION]) {
      if (longs.length !== 8 * longsFor(SECTION_CELLS, bits, padded)) continue;
      const known: number[] = [];
      return {
        at(cell) {
          const own = packedIndexAt(longs, bits, padded, cell);
          return (known[own] ??= indexOf(states[own] ?? notInPalette()));
        },
        all() {
          const [next, indices] = [packedIndices(longs, bits, padded), states.map(indexOf)];
          return () => indices[next()] ?? notInPalette();
        },
      };
    }
  }
  return damaged("a section's blocks do not fit its palette");
}

function sectionCells(section: Compound, version: number, palette: BlockPalette): SectionCells | undefined {
  const states = asCompound(section.block_states);
  const list = asRaw(states?.palette ?? section.Palette)?.items();
  if (list)
    return list.length > 0
      ? packedCells(list, states?.data ?? section.BlockStates, version, palette)
      : undefined;
  const ids = asBytes(section.Blocks);
  return ids && numericCells(ids, section, palette);
}

function tallSections(ids: Uint8Array, data: Uint8Array | undefined): Section[] {
  return Array.from({ length: MCREGION_SECTIONS }, (_, y) => ({
    y,
    cells: (palette) =>
      inOrder((cell) => {
        const at = ((cell & 15) << 11) | (((cell >> 4) & 15) << 7) | (16 * y + (cell >> 8));
        return palette.indexOfLegacy(ids[at] ?? 0, nibbleAt(data, at));
      }),
  }));
}

/** Those that may have blocks, from the lowest up. `null` for a chunk that is not finished, unless it `takesAny`. */
export function sectionsOf(chunk: Compound, takesAny = false): Section[] | null {
  const level = levelOf(chunk);
  if (!takesAny && !isFinished(level)) return null;
  const tall = asBytes(level.Blocks);
  const sections = tall ? tallSections(tall, asBytes(level.Data)) : [];
  const tags = asList(level.sections ?? level.Sections) ?? [];
  if (tags.length > 2 * MAX_SECTION + 2) damaged('a chunk has too many sections');
  const version = asInteger(chunk.DataVersion) ?? 0;
  for (const tag of tags) {
    const section = asCompound(tag) ?? missing('sections');
    const y = asInteger(section.Y ?? section.y) ?? missing('Y');
    if (Math.abs(y) > MAX_SECTION) damaged('a section lies beyond the height of any world');
    if (section.block_states ?? section.Palette ?? section.Blocks)
      sections.push({ y, cells: (palette) => sectionCells(section, version, palette) });
  }
  return sections.sort((a, b) => a.y - b.y);
}
