import { checkPaletteEntry } from '../../blocks/color.ts';
import { MAX_BLOCKS, refuseId, type BlockRegistry } from '../../blocks/registry.ts';
import type { Cells } from './cells.ts';
import type { History } from './history.ts';

/** Colours are not swept until there are this many, or twice as many as the last sweep left. */
const FIRST_SWEEP = 1024;

/** Turns names into ids, and takes back the ids of colours and states that are no longer anywhere. */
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
    if (!this.registry.has(name)) this.makeRoom([this.registry.canonicalName(name)]);
    return this.registry.id(name);
  }

  /**
   * As `idOf`, for what a file may hold: block names of any version, and colours. `name` is the list's, for errors. If there is room only without the
   * history, `mayForget` is asked first.
   */
  readonly idsOf = (name: string, entries: readonly unknown[], mayForget?: () => boolean): number[] => {
    const names = Array.from(entries, (entry, i) =>
      this.registry.canonicalName(checkPaletteEntry(`${name}[${i}]`, entry), 'block', false),
    );
    this.makeRoom(names, mayForget);
    return names.map((block) => this.registry.id(block, 'block', false));
  };

  /** 1 at each id that the world holds, or that its history does. */
  usedIds(withUndo = true): Uint8Array {
    const used = new Uint8Array(MAX_BLOCKS + 1);
    this.history.markIds(used, withUndo);
    for (const cells of this.chunks()) {
      cells.compact();
      for (const id of cells.ids) used[id] = 1;
    }
    return used;
  }

  /** Takes canonical names. Whatever it refuses, it refuses before the history is given up. */
  private makeRoom(names: readonly string[], mayForget = (): boolean => true): void {
    const { registry } = this;
    const fresh = new Set(names.filter((name) => !registry.has(name)));
    const known = names.filter((name) => !fresh.has(name)).map((name) => registry.id(name));
    const fits = (): boolean => fresh.size <= registry.freeCount;
    if (fresh.size === 0 || (registry.passing.size < this.sweepAt && fits())) return;
    const held = (withUndo: boolean): Uint8Array => {
      const used = this.usedIds(withUndo);
      for (const id of known) used[id] = 1;
      return used;
    };
    const used = held(true);
    this.sweep(used, false);
    if (!fits()) this.sweep(used, true);
    if (fits()) return;
    const needed = held(false);
    const spare = [...registry.passing].filter(
      (id) => used[id] > needed[id] && !registry.generated.has(id),
    ).length;
    if (fresh.size > registry.freeCount + spare || !mayForget()) refuseId([...fresh][registry.freeCount]);
    this.history.clear();
    this.sweep(needed, true);
  }

  private sweep(used: Uint8Array, withStates: boolean): void {
    this.registry.sweep(used, withStates);
    this.sweepAt = Math.max(2 * this.registry.passing.size, FIRST_SWEEP);
  }
}
