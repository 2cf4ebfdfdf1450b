// The biomes that have come with models, one for each square of 4 × 4 columns.
import { checkList, checkText, refuse } from '../common/check.ts';
import type { Model } from './model.ts';

/** Squares along the side of a sheet, which is 512 blocks. */
const SIDE = 128;
const MAX_NAMES = 255;
/** Changes whose boxes are kept. Whoever has missed more is told that all may have changed. */
const KEPT_CHANGES = 1024;
const EVERYWHERE = [-Infinity, -Infinity, Infinity, Infinity];

/** Its place counts 512 blocks, and its cells have 1 for the first name. */
interface Sheet {
  x: number;
  z: number;
  cells: Uint8Array;
}

/** The biomes as plain data. */
export interface BiomeRecord {
  names: string[];
  sheets: Sheet[];
}

const keyOf = (sheetX: number, sheetZ: number): number => sheetX * 2 ** 20 + sheetZ;

/** Gives a copy. */
function checkSheet(_name: string, given: unknown): Sheet {
  const { x, z, cells } = Object(given) as Sheet;
  if (!(cells instanceof Uint8Array) || cells.length !== SIDE * SIDE)
    refuse('A sheet of biomes', `${SIDE * SIDE} bytes`, cells);
  return { x, z, cells: cells.slice() };
}

export class Biomes {
  revision = 0;
  private names: string[] = [];
  private sheets = new Map<number, Sheet>();
  private readonly changes: number[][] = [];

  at(x: number, z: number): string | undefined {
    const cells = this.sheets.get(keyOf(x >> 9, z >> 9))?.cells;
    return cells && this.names[cells[((x >> 2) & (SIDE - 1)) + ((z >> 2) & (SIDE - 1)) * SIDE] - 1];
  }

  /** `place` takes a column of the model to its place in the world. */
  lay(model: Model, place: (u: number, w: number) => readonly number[]): void {
    const box = [Infinity, Infinity, -Infinity, -Infinity];
    model.forEachBiome?.((u, w, name) => {
      const [x, z] = place(u + 1, w + 1).map((at) => at & ~3);
      if (this.at(x, z) === checkText("A model's biome", name)) return;
      if (!this.names.includes(name) && this.names.length < MAX_NAMES) this.names.push(name);
      const key = keyOf(x >> 9, z >> 9);
      if (!this.sheets.has(key))
        this.sheets.set(key, { x: x >> 9, z: z >> 9, cells: new Uint8Array(SIDE * SIDE) });
      this.sheets.get(key)!.cells[((x >> 2) & (SIDE - 1)) + ((z >> 2) & (SIDE - 1)) * SIDE] =
        this.names.indexOf(name) + 1;
      box.splice(
        0,
        4,
        Math.min(box[0], x),
        Math.min(box[1], z),
        Math.max(box[2], x + 3),
        Math.max(box[3], z + 3),
      );
    });
    if (box[0] < Infinity) this.changes[this.revision++ % KEPT_CHANGES] = box;
  }

  /** The low x and z and then the high ones of a box around all that has changed, or `null` if nothing has. */
  changedSince(revision: number): readonly number[] | null {
    if (revision === this.revision) return null;
    if (revision > this.revision || revision < this.revision - KEPT_CHANGES) return EVERYWHERE;
    const boxes = Array.from(
      { length: this.revision - revision },
      (_, i) => this.changes[(revision + i) % KEPT_CHANGES],
    );
    return [0, 1, 2, 3].map((i) => Math[i < 2 ? 'min' : 'max'](...boxes.map((box) => box[i])));
  }

  get isEmpty(): boolean {
    return this.sheets.size === 0;
  }

  record(): BiomeRecord {
    return structuredClone({ names: this.names, sheets: [...this.sheets.values()] });
  }

  /** Checks the record, and takes it in place of all that there was. */
  restore(record: BiomeRecord): void {
    const names = checkList('biomes.names', record?.names, [0, MAX_NAMES], checkText);
    const sheets = checkList('biomes.sheets', record.sheets, [0, Infinity], checkSheet);
    this.names = names;
    this.sheets = new Map(sheets.map((sheet) => [keyOf(sheet.x, sheet.z), sheet]));
    this.changes[this.revision++ % KEPT_CHANGES] = EVERYWHERE;
  }
}
