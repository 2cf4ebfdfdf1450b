import { checkPaletteEntry } from '../blocks/color.ts';
import { MAX_BLOCKS, type BlockRegistry } from '../blocks/registry.ts';
import type { Cells } from './cells.ts';
import type { History } from './history.ts';

/** Colours are not swept until there are this many, or twice as many as the last sweep left. */
const FIRST_SWEEP = 1024;

/** Turns names into ids, and takes back the ids of colours that are no longer anywhere. */
export class Palette {
  private sweepAt = FIRST_SWEEP;

  /** `chunks` gives everything that holds ids, apart from the history. */
  constructor(
    private readonly registry: BlockRegistry,
    private readonly history: History,
    private readonly chunks: () => Iterable<Cells>,
  ) {}

  /** The id must be stored before the next call, which may free it. */
  idOf(name: string): number {
    if (!this.registry.has(name) && name?.[0] === '#') this.makeRoom([name]);
    return this.registry.id(name);
  }

  /** As `idOf`, for block names and colours. `name` is the list's, for errors. */
  readonly idsOf = (name: string, entries: readonly unknown[]): number[] => {
    const names = Array.from(entries, (entry, i) => checkPaletteEntry(`${name}[${i}]`, entry));
    this.makeRoom(names);
    return names.map((block) => this.registry.id(block));
  };

  /** 1 at each id that the world holds, or that its history does. */
  usedIds(): Uint8Array {
    const used = new Uint8Array(MAX_BLOCKS + 1);
    this.history.markIds(used);
    for (const cells of this.chunks()) {
      cells.compact();
      for (const id of cells.ids) used[id] = 1;
    }
    return used;
  }

  private makeRoom(names: readonly string[]): void {
    const { registry } = this;
    const needed = new Set(names.filter((name) => name[0] === '#' && !registry.has(name))).size;
    if (needed === 0 || (registry.colorCount < this.sweepAt && needed <= registry.freeCount)) return;
    this.sweep(names);
    if (needed <= registry.freeCount) return;
    this.history.clear();
    this.sweep(names);
  }

  private sweep(kept: readonly string[]): void {
    const { registry } = this;
    const used = this.usedIds();
    for (const name of kept) if (registry.has(name)) used[registry.id(name)] = 1;
    registry.freeColors(used);
    this.sweepAt = Math.max(2 * registry.colorCount, FIRST_SWEEP);
  }
}
