import type { PaletteEntry } from '../../../world/model.ts';
import { tidy } from '../../errors.ts';
import type { Task } from '../../jobs/task.ts';
import { checkLimit, MAX_PALETTE } from '../../limits.ts';
import type { ModelBuilder } from '../../model/builder.ts';
import type { PackedModel } from '../../model/packed.ts';
import type { BlockNames } from '../../types.ts';
import { legacyState } from './legacy-ids.ts';
import { NAMINGS } from './naming.ts';
import type { BlockState, Properties } from './state.ts';

/** In place of a palette index: the cell is not part of the model. */
export const NO_BLOCK = -1;

const AIRS = ['air', 'cave_air', 'void_air'];
const UNKNOWN = -2;
const MAX_FALLBACK_WARNINGS = 1000;
const MAX_BIOMES = 255;

interface Entry {
  source: string;
  entry: PaletteEntry;
  loss?: string;
  /** The first that was given it. */
  state: BlockState;
}

/** Turns Minecraft's blocks into the palette of one model: an entry for each name and each block it maps to. */
export class BlockPalette {
  private readonly entries: Entry[] = [];
  private readonly byEntry = new Map<string, number>();
  private readonly byState = new Map<string, number>();
  private readonly byKey = new Map<number, number>();
  private readonly byLegacyId = new Map<number, number>();
  /** The same for those with no context, which are nearly all. */
  private plainLegacyIds: Int32Array | undefined;
  private readonly biomeNames: string[] = [];
  private readonly biomeSquares: number[] = [];

  constructor(private readonly names: BlockNames) {}

  get keepsStates(): boolean {
    return this.names === 'minecraft';
  }

  /** Whether it takes no more kinds of block. */
  get isFull(): boolean {
    return this.byState.size > MAX_PALETTE || this.entries.length === MAX_PALETTE;
  }

  indexOf(state: BlockState): number {
    if (AIRS.includes(state.name)) return NO_BLOCK;
    const naming = NAMINGS[this.names];
    const properties = naming.stateOf(state);
    const key = `${state.name} ${Object.entries(properties)}`;
    let index = this.byState.get(key);
    if (index === undefined) {
      const { entry, loss } = naming.name(state.name, properties);
      this.byState.set(key, (index = this.indexOfEntry(state.name, entry, loss, state.properties)));
      checkLimit(this.byState.size, MAX_PALETTE, 'kinds of block');
    }
    return index;
  }

  /** For a state that takes time to read, and always has the same key. */
  indexOfKey(key: number, read: () => BlockState): number {
    let index = this.byKey.get(key);
    if (index === undefined) this.byKey.set(key, (index = this.indexOf(read())));
    return index;
  }

  entryAt(index: number): PaletteEntry {
    return index === NO_BLOCK ? 'air' : this.entries[index].entry;
  }

  stateAt(index: number): BlockState {
    return this.entries[index].state;
  }

  /** As a sentence, if the entry has lost something. */
  lossAt(index: number): string | undefined {
    const { source, loss } = this.entries[index] ?? {};
    return loss && `"${source}" ${loss}.`;
  }

  /** Takes an id of 12 bits and data of 4, and 4 more that the block's neighbours give it. */
  indexOfLegacy(id: number, data: number, context = 0): number {
    const key = (context << 16) | (id << 4) | data;
    const plain = (this.plainLegacyIds ??= new Int32Array(65536).fill(UNKNOWN));
    if (context === 0)
      return plain[key] === UNKNOWN ? (plain[key] = this.indexOf(legacyState(id, data))) : plain[key];
    if (!this.byLegacyId.has(key)) this.byLegacyId.set(key, this.indexOf(legacyState(id, data, context)));
    return this.byLegacyId.get(key)!;
  }

  indexOfEntry(source: string, entry: PaletteEntry, loss?: string, properties: Properties = {}): number {
    const key = JSON.stringify([source, entry, loss]);
    if (!this.byEntry.has(key)) {
      checkLimit(this.entries.length + 1, MAX_PALETTE, 'kinds of block');
      this.byEntry.set(
        key,
        this.entries.push({ source: tidy(source), entry, loss, state: { name: source, properties } }) - 1,
      );
    }
    return this.byEntry.get(key)!;
  }

  /** Of the square of 4 × 4 columns that starts there. */
  addBiome(x: number, z: number, name: string): void {
    const { biomeNames } = this;
    if (!biomeNames.includes(name) && biomeNames.length < MAX_BIOMES) biomeNames.push(name);
    if (biomeNames.includes(name)) this.biomeSquares.push(x, z, biomeNames.indexOf(name));
  }

  /** Adds a warning for each name that has lost something, the commonest first. */
  async finish(builder: ModelBuilder, task: Task, warnings: string[] = []): Promise<PackedModel> {
    const { used, ...cells } = await builder.finish(task);
    const entries = used.map((index) => this.entries[index]);
    const counts = new Float64Array(entries.length);
    for (const run of cells.runs) counts[run >>> 16] += ((run >> 12) & 15) + 1;

    const losses = new Map<string, number>();
    entries.forEach(({ source, loss }, index) => {
      const text = `"${source}" ${loss}`;
      if (loss) losses.set(text, counts[index] + (losses.get(text) ?? 0));
    });
    const lines = [...losses]
      .sort(([, a], [, b]) => b - a)
      .map(([text, count]) => `${text} (${count} ${count === 1 ? 'block' : 'blocks'}).`);
    const more = lines.splice(MAX_FALLBACK_WARNINGS).length;
    if (more > 0) lines.push(`${more} more names have no match.`);
    return {
      ...cells,
      palette: entries.map(({ entry }) => entry),
      sourceNames: entries.map(({ source }) => source),
      warnings: [...warnings, ...lines],
      ...(this.biomeNames.length > 0 && {
        biomes: { names: this.biomeNames, squares: Int32Array.from(this.biomeSquares) },
      }),
    };
  }
}
