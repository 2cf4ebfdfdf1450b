// Makes a region's tile. Of a chunk it reads a few columns, from each end to the first ground.
import { SNOW, SOLID, WATER, type Bulks } from '../anvil/source/bulk.ts';
import { ROOF_FROM } from '../anvil/columns.ts';
import { glanceAtChunk, parseTable, readPackedChunk, SECTOR_BYTES } from '../anvil/chunks/region.ts';
import { sectionsOf, type Section, type SectionCells } from '../anvil/chunks/sections.ts';
import { readBytes, sizeOf, type Data } from '../container/data.ts';
import type { Task } from '../jobs/task.ts';
import { NO_BLOCK } from '../minecraft/states/palette.ts';
import * as T from './tile.ts';

/** Of the chunks that one column stands for, so many are tried until one is finished. */
const MAX_TRIES = 3;
/** In blocks below the ground: where `DEEP_BLOCK` is taken. */
const DEPTH = 6;
/** A smaller region is read at once if much of it is needed, which is far quicker than chunk by chunk. */
const WHOLE_BYTES = 2 ** 25;

/** The blocks of one chunk. A section is opened when it is first asked about. */
class Probe {
  readonly lowest: number;
  readonly highest: number;
  private readonly sections: Map<number, Section>;
  private readonly opened = new Map<number, SectionCells | undefined>();

  constructor(
    sections: Section[],
    private readonly bulks: Bulks,
  ) {
    this.sections = new Map(sections.map((section) => [section.y, section]));
    this.lowest = 16 * sections[0].y;
    this.highest = 16 * sections.at(-1)!.y + 15;
  }

  /** `column` is x + 16 z. */
  at(column: number, y: number): number {
    return this.cellsAt(y)?.at(column | ((y & 15) << 8)) ?? NO_BLOCK;
  }

  /** The first height from `y` on, by steps of 1 or -1, whose block's bulk `isWanted`. */
  seek(column: number, y: number, step: number, isWanted: (bulk: number) => boolean): number | undefined {
    while (y >= this.lowest && y <= this.highest) {
      const cells = this.cellsAt(y);
      const end = step > 0 ? (y | 15) + 1 : (y & ~15) - 1;
      const uniform = cells ? cells.uniform : NO_BLOCK;
      if (uniform !== undefined && !isWanted(this.bulks.of(uniform))) y = end;
      for (; y !== end; y += step)
        if (isWanted(this.bulks.of(uniform ?? cells!.at(column | ((y & 15) << 8))))) return y;
    }
    return undefined;
  }

  private cellsAt(y: number): SectionCells | undefined {
    if (!this.opened.has(y >> 4))
      this.opened.set(y >> 4, this.sections.get(y >> 4)?.cells(this.bulks.palette));
    return this.opened.get(y >> 4);
  }
}

const shows = (bulk: number): boolean => bulk >= WATER;
const isSolid = (bulk: number): boolean => bulk === SOLID;

/** Under a roof, the overview shows what lies below it. */
function topOf(probe: Probe, column: number, { palette }: Bulks): number | undefined {
  const top = probe.seek(column, probe.highest, -1, shows);
  if (top === undefined || top < ROOF_FROM || palette.stateAt(probe.at(column, top)).name !== 'bedrock')
    return top;
  const gap = probe.seek(column, top, -1, (bulk) => !shows(bulk));
  return (gap === undefined ? undefined : probe.seek(column, gap, -1, shows)) ?? top;
}

class TileWriter {
  readonly columns: Int16Array;
  readonly used = new Map<number, number>();

  constructor(
    readonly side: number,
    private readonly bulks: Bulks,
  ) {
    this.columns = new Int16Array(side * side * T.COLUMN_WORDS);
  }

  write(x: number, z: number, probe: Probe, column: number): void {
    const { bulks, columns } = this;
    const top = topOf(probe, column, bulks);
    if (top === undefined) return;
    const bottom = probe.seek(column, probe.lowest, 1, shows)!;
    const ground = probe.seek(column, top, -1, isSolid) ?? bottom;
    const deep = probe.seek(column, ground - DEPTH, -1, isSolid) ?? ground;
    const blockAt = (y: number): number => {
      const index = probe.at(column, y);
      if (bulks.of(index) === WATER) return this.placeOf(bulks.indexOf('water'));
      return this.placeOf(bulks.of(probe.at(column, y + 1)) === SNOW ? bulks.indexOf('snow_block') : index);
    };
    const at = (x + z * this.side) * T.COLUMN_WORDS;
    columns[at + T.TOP] = top;
    columns[at + T.TOP_BLOCK] = blockAt(top);
    columns[at + T.GROUND] = ground;
    columns[at + T.GROUND_BLOCK] = blockAt(ground);
    columns[at + T.DEEP_BLOCK] = blockAt(deep);
    columns[at + T.BOTTOM] = bottom;
  }

  private placeOf(index: number): number {
    if (!this.used.has(index)) this.used.set(index, this.used.size + 1);
    return this.used.get(index)!;
  }
}

/** The chunks that exist in a square of them, from its middle on. */
function entriesWithin(table: Uint32Array, x: number, z: number, stride: number): number[] {
  const entries: number[] = [];
  for (let i = 0; i < stride * stride && entries.length < MAX_TRIES; i++) {
    const [u, w] = [i + (stride >> 1), Math.floor(i / stride) + (stride >> 1)];
    const entry = table[x + (u % stride) + 32 * (z + (w % stride))];
    if (entry !== 0) entries.push(entry);
  }
  return entries;
}

/** A chunk that cannot be read is a gap here. It gets its warning when it is read from near by. */
export async function surveyRegion(file: Data, stride: number, bulks: Bulks, task: Task): Promise<T.Tile> {
  const data = stride <= 4 && sizeOf(file) <= WHOLE_BYTES ? await readBytes(file) : file;
  const table = parseTable(await readBytes(data, 0, SECTOR_BYTES));
  const writer = new TileWriter(T.sideOf(stride), bulks);

  async function addChunk(entry: number, x: number, z: number): Promise<boolean> {
    const sections = sectionsOf(await glanceAtChunk(await readPackedChunk(data, entry)));
    if (!sections?.length) return false;
    const probe = new Probe(sections, bulks);
    if (stride > 1) writer.write(x / stride, z / stride, probe, 0x88);
    for (let i = 0; stride === 1 && i < T.FINE_COLUMNS ** 2; i++) {
      const [u, w] = [i & 3, i >> 2];
      writer.write(T.FINE_COLUMNS * x + u, T.FINE_COLUMNS * z + w, probe, 4 * u + 2 + 16 * (4 * w + 2));
    }
    return true;
  }

  for (let z = 0; z < 32; z += stride) {
    for (let x = 0; x < 32; x += stride)
      for (const entry of entriesWithin(table, x, z, stride))
        if (await addChunk(entry, x, z).catch(() => false)) break;
    await task.pace(z / 32);
  }
  const palette = Array.from(writer.used.keys(), (index) => bulks.palette.entryAt(index));
  return { side: writer.side, columns: writer.columns, palette };
}
