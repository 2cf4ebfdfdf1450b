// The part of a world that is drawn. All else counts as air when a chunk is meshed, so what is cut has closed faces.
import { checkPaletteEntry } from '../blocks/color.ts';
import { bareName } from '../blocks/names.ts';
import { AIR, MAX_BLOCKS, type Block } from '../blocks/registry.ts';
import { checkInteger, checkList, checkRecord, frozenVec3, type Vec3 } from '../common/check.ts';
import { CHUNK, ID_MASK, MAX_COORDINATE, PADDED } from '../constants.ts';
import { volumeIndex, type ChunkKey, type Volume } from '../voxel/chunk.ts';
import { checkBox, type Box } from './box.ts';
import type { PaletteEntry } from './model.ts';

export interface Section {
  /** Both corners are included. */
  readonly min: Vec3;
  readonly max: Vec3;
  /** Just these blocks. A name with no state stands for all of its states. */
  readonly only?: readonly PaletteEntry[];
  /** The layers up to this height are left whole, as the ground under a model. */
  readonly floor?: number;
}

/** How much of a chunk and its apron is drawn. */
export const [WHOLE, PARTLY, NOT_AT_ALL] = [0, 1, 2];

const NO_FLOOR = -(2 ** 31);

export class Cut {
  /** As users read it back. */
  readonly section: Section;
  private readonly box: Box;
  private readonly names: Set<string> | null;
  readonly floor: number;

  /** Checks it. */
  constructor(given: Section) {
    checkRecord('section', given, ['min', 'max', 'only', 'floor']);
    this.box = checkBox(given.min, given.max, ['section.min', 'section.max']);
    const only = given.only && checkList('section.only', given.only, [0, MAX_BLOCKS], checkPaletteEntry);
    this.names = only ? new Set(only.map((name) => name.toLowerCase())) : null;
    const { floor } = given;
    this.floor =
      floor === undefined ? NO_FLOOR : checkInteger('section.floor', floor, -MAX_COORDINATE, MAX_COORDINATE);
    this.section = Object.freeze({
      min: frozenVec3(this.box.min),
      max: frozenVec3(this.box.max),
      ...(only && { only: Object.freeze([...given.only!]) }),
      ...(floor !== undefined && { floor }),
    });
  }

  /** Whether that kind of block is drawn at a height. */
  keeps({ name }: Block, y = Infinity): boolean {
    return !this.names || y <= this.floor || this.names.has(name) || this.names.has(bareName(name));
  }

  /** Whether anything is drawn at a place. */
  reaches(x: number, y: number, z: number): boolean {
    const { min, max } = this.box;
    return (
      y <= this.floor ||
      (x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1] && z >= min[2] && z <= max[2])
    );
  }

  shareOf(key: ChunkKey): number {
    const range = this.rangeIn(key);
    const floor = range.pop()!;
    if (floor === CHUNK) return WHOLE;
    if ([0, 1, 2].some((axis) => Math.max(range[axis], 0) > Math.min(range[axis + 3], CHUNK - 1)))
      return floor < 0 ? NOT_AT_ALL : PARTLY;
    return !this.names && range.every((at, i) => at === (i < 3 ? -1 : CHUNK)) ? WHOLE : PARTLY;
  }

  /** Whether both leave the same of a chunk. */
  isAlikeIn(key: ChunkKey, other: Cut): boolean {
    const { names } = this;
    const hasSameNames =
      names?.size === other.names?.size && [...(names ?? [])].every((name) => other.names!.has(name));
    return hasSameNames && this.rangeIn(key).join() === other.rangeIn(key).join();
  }

  apply(key: ChunkKey, volume: Volume, blocks: readonly Block[]): void {
    const [x0, y0, z0, x1, y1, z1, floor] = this.rangeIn(key);
    const kept: boolean[] = [];
    for (let y = floor + 1; y <= CHUNK; y++) {
      for (let z = -1; z <= CHUNK; z++) {
        const row = volumeIndex(-1, y, z);
        const isInside = y >= y0 && y <= y1 && z >= z0 && z <= z1;
        volume.fill(AIR, row, isInside ? row + x0 + 1 : row + PADDED);
        volume.fill(AIR, row + x1 + 2, row + PADDED);
        for (let at = row; this.names && at < row + PADDED; at++) {
          const id = volume[at] & ID_MASK;
          if (id === AIR || !(kept[id] ??= this.keeps(blocks[id]))) volume[at] = AIR;
        }
      }
    }
  }

  /** The first voxel along each axis that reaches into the box, the last, and the floor's, as far as the apron goes. */
  private rangeIn({ level, x, y, z }: ChunkKey): number[] {
    const local = (corner: Box['min']): number[] =>
      [x, y, z].map((chunk, axis) => (corner[axis] >> level) - chunk * CHUNK);
    return [
      ...local(this.box.min).map((at) => Math.min(Math.max(at, -1), CHUNK + 1)),
      ...[...local(this.box.max), (this.floor >> level) - y * CHUNK].map((at) =>
        Math.min(Math.max(at, -2), CHUNK),
      ),
    ];
  }
}
