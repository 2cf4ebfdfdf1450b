import type { Vec3 } from '../../common/check.ts';
import { CHUNK } from '../../constants.ts';
import type { TerrainColumns } from '../../terrain/load.ts';
import { growBox, type Box } from '../box.ts';
import { LightBlocks } from './blocks.ts';
import { LightGrid } from './grid.ts';
import { REACH, type Optics } from './levels.ts';

export interface SuppliedChunk {
  x: number;
  y: number;
  z: number;
  /** `UNEDITED` where a cell is as generated, and `null` if all are. */
  ids: Uint16Array | null;
}

/** The field's size in chunks. Each is odd, with the camera in the middle. */
export interface FieldSize {
  across: number;
  tall: number;
}

/**
 * The light around the camera, kept up as it moves and as blocks change. Only what lies within `REACH` of a
 * change is worked out again, and the result is always that of starting afresh.
 */
export class LightField {
  readonly grid: LightGrid;
  /** Its lowest chunk. */
  origin: Vec3 | null = null;
  private readonly blocks: LightBlocks;
  private changed: Box[] = [];

  constructor(
    terrain: TerrainColumns,
    optics: Optics,
    private readonly size: FieldSize,
  ) {
    this.grid = new LightGrid(size.across * CHUNK, size.tall * CHUNK, optics);
    this.blocks = new LightBlocks(terrain, optics);
  }

  /**
   * `supplied` has every chunk, at any height in the field's columns, that has changed or is new to those
   * columns, and `altered` the ids whose optics have changed. Returns the boxes of the grid whose light or blocks may
   * differ from before.
   */
  update(origin: Vec3, supplied: readonly SuppliedChunk[], altered: ReadonlySet<number> = new Set()): Box[] {
    const { across, tall } = this.size;
    const old = this.origin;
    const wasIn = (axis: number, at: number): boolean =>
      old !== null &&
      at + origin[axis] >= old[axis] &&
      at + origin[axis] < old[axis] + (axis === 1 ? tall : across);
    this.move(origin);
    for (const { x, y, z, ids } of supplied) this.blocks.supply(x, y, z, ids);
    const edited = new Set(
      supplied.map(({ x, y, z }) => [x - origin[0], y - origin[1], z - origin[2]].join()),
    );
    const editedColumns = new Set(supplied.map(({ x, z }) => [x - origin[0], z - origin[2]].join()));

    for (let z = 0; z < across; z++) {
      for (let x = 0; x < across; x++) {
        const isOldColumn = wasIn(0, x) && wasIn(2, z);
        if (!isOldColumn || editedColumns.has([x, z].join())) this.loadSky(x, z);
        for (let y = 0; y < tall; y++) {
          if (!isOldColumn || !wasIn(1, y) || edited.has([x, y, z].join())) this.loadChunk(x, y, z);
        }
        this.blocks.trim();
      }
    }
    if (altered.size > 0) this.findAltered(altered);
    return this.relight();
  }

  private findAltered(altered: ReadonlySet<number>): void {
    const { ids, width } = this.grid;
    const isAltered = new Uint8Array(1 << 16);
    for (const id of altered) isAltered[id] = 1;
    let box: Box | null = null;
    for (let row = 0; row < ids.length / width; row++) {
      let first = 0;
      let last = width - 1;
      while (first < width && !isAltered[ids[row * width + first]]) first++;
      if (first === width) continue;
      while (!isAltered[ids[row * width + last]]) last--;
      const [y, z] = [Math.floor(row / width), row % width];
      const part: Box = { min: [first, y, z], max: [last, y, z] };
      growBox((box ??= part), part);
    }
    if (box) this.changed.push(box);
  }

  /** Slides the grid's contents along. Its old and new edges count as changed. */
  private move(origin: Vec3): void {
    const { grid, origin: old } = this;
    const { across } = this.size;
    this.origin = origin;
    const last: Box['max'] = [grid.width - 1, grid.height - 1, grid.width - 1];
    const shift = origin.map((at, axis) => (old ? (at - old[axis]) * CHUNK : Infinity));
    if (shift.every((by) => by === 0)) return;
    for (let i = 0; old && i < across * across; i++) {
      const [x, z] = [old[0] + (i % across), old[2] + Math.floor(i / across)];
      if (x < origin[0] || x >= origin[0] + across || z < origin[2] || z >= origin[2] + across)
        this.blocks.forgetColumn(x, z);
    }
    if (old) for (let i = 0; i < grid.skyFrom.length; i++) grid.skyFrom[i] -= shift[1];
    const offset = shift[0] + shift[2] * grid.width;
    if (Math.abs(shift[0]) <= last[0] && Math.abs(shift[2]) <= last[2]) slide(grid.skyFrom, offset);
    if (shift.some((by, axis) => Math.abs(by) > last[axis]))
      return void this.changed.push({ min: [0, 0, 0], max: last });
    for (const cells of [grid.ids, grid.light]) slide(cells, offset + shift[1] * grid.width * grid.width);
    shift.forEach((by, axis) => {
      if (by === 0) return;
      for (const [from, to] of [
        [0, Math.max(-by - 1, 0)],
        [last[axis] - Math.max(by - 1, 0), last[axis]],
      ]) {
        this.changed.push({
          min: [0, 0, 0].with(axis, from) as Box['min'],
          max: last.with(axis, to) as Box['max'],
        });
      }
    });
  }

  private loadSky(x: number, z: number): void {
    const { grid } = this;
    const origin = this.origin!;
    let box: Box | null = null;
    this.blocks.skyFrom(origin[0] + x, origin[2] + z).forEach((height, i) => {
      const [gridX, gridZ] = [x * CHUNK + (i & 31), z * CHUNK + (i >> 5)];
      const before = grid.skyFrom[gridX + gridZ * grid.width];
      const now = (grid.skyFrom[gridX + gridZ * grid.width] = height - origin[1] * CHUNK);
      const [low, high] = [
        Math.max(Math.min(before, now), 0),
        Math.min(Math.max(before, now), grid.height) - 1,
      ];
      if (low > high) return;
      const part: Box = { min: [gridX, low, gridZ], max: [gridX, high, gridZ] };
      growBox((box ??= part), part);
    });
    if (box) this.changed.push(box);
  }

  private loadChunk(x: number, y: number, z: number): void {
    const { grid } = this;
    const origin = this.origin!;
    const ids = this.blocks.chunk(origin[0] + x, origin[1] + y, origin[2] + z);
    // A bit for each x, y and z at which a block differs.
    let [xs, ys, zs] = [0, 0, 0];
    for (let row = 0; row < CHUNK * CHUNK; row++) {
      const to = grid.index(x * CHUNK, y * CHUNK + (row >> 5), z * CHUNK + (row & 31));
      for (let i = 0; i < CHUNK; i++) {
        if (grid.ids[to + i] === ids[row * CHUNK + i]) continue;
        grid.ids[to + i] = ids[row * CHUNK + i];
        xs |= 1 << i;
        ys |= 1 << (row >> 5);
        zs |= 1 << row;
      }
    }
    if (xs === 0) return;
    const corner = (pick: (bits: number) => number): Box['min'] => [
      x * CHUNK + pick(xs),
      y * CHUNK + pick(ys),
      z * CHUNK + pick(zs),
    ];
    this.changed.push({
      min: corner((bits) => 31 - Math.clz32(bits & -bits)),
      max: corner((bits) => 31 - Math.clz32(bits)),
    });
  }

  /** Boxes that touch are joined first: one's stale light must not seep into another that is already done. */
  private relight(): Box[] {
    const { width, height } = this.grid;
    const boxes: Box[] = [];
    for (const { min, max } of this.changed) {
      const box: Box = {
        min: min.map((at) => Math.max(at - REACH, 0)) as Box['min'],
        max: max.map((at, axis) => Math.min(at + REACH, (axis === 1 ? height : width) - 1)) as Box['max'],
      };
      for (let i: number; (i = boxes.findIndex((other) => isTouching(box, other))) >= 0;)
        growBox(box, boxes.splice(i, 1)[0]);
      boxes.push(box);
    }
    this.changed = [];
    for (const box of boxes) this.grid.relight(box);
    return boxes;
  }
}

function isTouching(a: Box, b: Box): boolean {
  return a.min.every((min, axis) => min <= b.max[axis] + 1 && b.min[axis] <= a.max[axis] + 1);
}

/** Moves each element `by` places toward the start. */
function slide(cells: Uint16Array | Int32Array, by: number): void {
  cells.copyWithin(Math.max(-by, 0), Math.max(by, 0));
}
