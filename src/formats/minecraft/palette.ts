import type { PaletteEntry } from '../../world/model.ts';
import { tidy } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { checkLimit, MAX_PALETTE } from '../limits.ts';
import type { ModelBuilder } from '../model/builder.ts';
import type { PackedModel } from '../model/packed.ts';
import { legacyState } from './legacy-ids.ts';
import { mapBlock, USED_PROPERTIES } from './mapping.ts';
import type { BlockState } from './state.ts';

/** In place of a palette index: the cell is not part of the model. */
export const NO_BLOCK = -1;

const AIRS = ['air', 'cave_air', 'void_air'];
const UNKNOWN = -2;
const MAX_FALLBACK_WARNINGS = 1000;

interface Entry {
  source: string;
  entry: PaletteEntry;
  fellBack: boolean;
}

/** Turns Minecraft's blocks into the palette of one model: an entry for each name and each block it maps to. */
export class BlockPalette {
  private readonly entries: Entry[] = [];
  private readonly byEntry = new Map<string, number>();
  private readonly byState = new Map<string, number>();
  private byLegacyId: Int32Array | undefined;

  /** Whether it takes no more kinds of block. */
  get isFull(): boolean {
    return this.byState.size > MAX_PALETTE || this.entries.length === MAX_PALETTE;
  }

  indexOf(state: BlockState): number {
    if (AIRS.includes(state.name)) return NO_BLOCK;
    let key = state.name;
    for (const property of USED_PROPERTIES) {
      const value = state.properties[property];
      if (typeof value === 'string') key += ` ${property}=${value}`;
    }
    let index = this.byState.get(key);
    if (index === undefined) {
      const { block, fellBack } = mapBlock(state);
      this.byState.set(key, (index = this.indexOfEntry(state.name, block, fellBack)));
      checkLimit(this.byState.size, MAX_PALETTE, 'kinds of block');
    }
    return index;
  }

  /** Takes an id of 12 bits and data of 4. */
  indexOfLegacy(id: number, data: number): number {
    const known = (this.byLegacyId ??= new Int32Array(65536).fill(UNKNOWN));
    const key = (id << 4) | data;
    return known[key] === UNKNOWN ? (known[key] = this.indexOf(legacyState(id, data))) : known[key];
  }

  indexOfEntry(source: string, entry: PaletteEntry, fellBack = false): number {
    const key = JSON.stringify([source, entry]);
    if (!this.byEntry.has(key)) {
      checkLimit(this.entries.length + 1, MAX_PALETTE, 'kinds of block');
      this.byEntry.set(key, this.entries.push({ source: tidy(source), entry, fellBack }) - 1);
    }
    return this.byEntry.get(key)!;
  }

  /** Adds a warning for each name that fell back, the commonest first. */
  async finish(builder: ModelBuilder, task: Task, warnings: string[] = []): Promise<PackedModel> {
    const { used, ...cells } = await builder.finish(task);
    const entries = used.map((index) => this.entries[index]);
    const counts = new Float64Array(entries.length);
    for (const run of cells.runs) counts[run >>> 16] += ((run >> 12) & 15) + 1;

    const fallbacks = new Map<string, { shown: string; count: number }>();
    entries.forEach(({ source, entry, fellBack }, index) => {
      if (!fellBack) return;
      const count = counts[index] + (fallbacks.get(source)?.count ?? 0);
      fallbacks.set(source, {
        shown: entry === 'air' ? 'is not drawn' : `is shown as ${String(entry).split('[')[0]}`,
        count,
      });
    });
    const lines = [...fallbacks]
      .sort(([, a], [, b]) => b.count - a.count)
      .map(
        ([source, { shown, count }]) =>
          `"${source}" has no match and ${shown} (${count} ${count === 1 ? 'block' : 'blocks'}).`,
      );
    const more = lines.splice(MAX_FALLBACK_WARNINGS).length;
    if (more > 0) lines.push(`${more} more names have no match.`);
    return {
      ...cells,
      palette: entries.map(({ entry }) => entry),
      sourceNames: entries.map(({ source }) => source),
      warnings: [...warnings, ...lines],
    };
  }
}
