import { ID_MASK } from '../../constants.ts';
import { CHUNK_CELLS, PackedCells, type RunVisitor } from './packed-cells.ts';

export { CHUNK_CELLS, type RunVisitor };

/** The value of a cell that holds no block: whatever lies under the edits decides it. */
export const UNEDITED = ID_MASK;

/** A list of this many runs takes at most a quarter of the bytes of the smallest packed chunk. */
const MAX_RUNS = 128;

/** Takes world coordinates as well as a chunk's own. */
export function cellIndex(x: number, y: number, z: number): number {
  return (x & 31) | ((z & 31) << 5) | ((y & 31) << 10);
}

/** Where in the world a cell of a chunk lies. */
export function placeOf(
  { x, y, z }: Record<'x' | 'y' | 'z', number>,
  cell: number,
): [number, number, number] {
  return [(x << 5) | (cell & 31), (y << 5) | (cell >> 10), (z << 5) | ((cell >> 5) & 31)];
}

/** The run that holds the cell. */
function findRun(runs: readonly number[], cell: number): number {
  let low = 0;
  for (let high = runs.length; high - low > 1;) {
    const middle = (low + high) >> 1;
    if (runs[middle] >> 16 <= cell) low = middle;
    else high = middle;
  }
  return low;
}

/** A new list, which has no room to spare: a world can hold a great many. */
function withRun(runs: readonly number[], start: number, end: number, id: number): number[] {
  const first = start > 0 ? findRun(runs, start - 1) + 1 : 0;
  const last = findRun(runs, end);
  const following = runs[last] & ID_MASK;
  const added: number[] = [];
  if (first === 0 || (runs[first - 1] & ID_MASK) !== id) added.push((start << 16) | id);
  if (end < CHUNK_CELLS && following !== id) added.push((end << 16) | following);
  return runs.toSpliced(first, last + 1 - first, ...added);
}

/** The 32³ block ids of a chunk: a list of runs while there are few, and otherwise packed. */
export class Cells {
  /** A run is its first cell, above the 16 bits of its id. A list is never changed, so it can be shared. */
  private form: readonly number[] | PackedCells;

  constructor(id = UNEDITED) {
    this.form = [id];
  }

  /** From the id of every cell. */
  static of(ids: Uint16Array): Cells {
    const runs: number[] = [];
    for (let cell = 0; cell < CHUNK_CELLS && runs.length <= MAX_RUNS; cell++)
      if (cell === 0 || ids[cell] !== ids[cell - 1]) runs.push((cell << 16) | ids[cell]);
    const cells = new Cells();
    cells.form = runs.length <= MAX_RUNS ? runs.slice() : PackedCells.ofIds(ids);
    return cells;
  }

  get isPacked(): boolean {
    return this.form instanceof PackedCells;
  }

  /** The value of every cell, if the chunk is stored as one. */
  get uniform(): number | null {
    const { form } = this;
    return form instanceof PackedCells || form.length > 1 ? null : form[0];
  }

  get bytes(): number {
    const { form } = this;
    return form instanceof PackedCells ? form.bytes : 4 * form.length;
  }

  /** Every value in the chunk, some more than once. Until `compact`, also some that have been overwritten. */
  get ids(): readonly number[] {
    const { form } = this;
    return form instanceof PackedCells ? form.palette : form.map((run) => run & ID_MASK);
  }

  /** Takes the values of `from`. Later changes to either leave the other alone. */
  copy({ form }: Cells): this {
    this.form = form instanceof PackedCells ? form.clone() : form;
    return this;
  }

  get(cell: number): number {
    const { form } = this;
    return form instanceof PackedCells ? form.get(cell) : form[findRun(form, cell)] & ID_MASK;
  }

  setRun(start: number, length: number, id: number): void {
    const { form } = this;
    if (length === CHUNK_CELLS) this.form = [id];
    else if (!(form instanceof PackedCells)) {
      this.form = withRun(form, start, start + length, id);
      if (this.form.length > MAX_RUNS) this.form = PackedCells.of(this, 0);
    } else if (!form.setRun(start, length, id)) {
      // With room to spare, a chunk whose blocks keep changing is not packed again at every edit.
      this.form = PackedCells.of(this, 1 + (form.palette.length >> 2));
      this.form.setRun(start, length, id);
    }
  }

  /** Visits the stretches of equal cells in order. */
  forEachRun(visit: RunVisitor, start = 0, length = CHUNK_CELLS): void {
    const { form } = this;
    const end = start + length;
    if (form instanceof PackedCells) return form.forEachRun(visit, start, end);
    for (let i = findRun(form, start); start < end; i++) {
      const next = i + 1 < form.length ? Math.min(form[i + 1] >> 16, end) : end;
      visit(start, next - start, form[i] & ID_MASK);
      start = next;
    }
  }

  /** Takes the smallest form, with no value that is not in use. */
  compact(): void {
    const { form } = this;
    if (!(form instanceof PackedCells) || form.isFresh) return;
    const runs: number[] = [];
    const used = new Set<number>();
    this.forEachRun((start, _length, id) => {
      used.add(id);
      if (runs.length <= MAX_RUNS) runs.push((start << 16) | id);
    });
    if (runs.length <= MAX_RUNS) this.form = runs.slice();
    else if (used.size < form.palette.length) this.form = PackedCells.of(this, 0);
    else form.isFresh = true;
  }
}
