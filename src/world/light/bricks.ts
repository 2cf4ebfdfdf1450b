// The light field as the GPU holds it (wgsl/render/lights/flood.wgsl): a table of cubes of 16³ blocks, of which
// only those whose light varies have a brick.
import type { Vec3 } from '../../common/check.ts';
import { CHUNK } from '../../constants.ts';
import type { Box } from '../box.ts';
import { BRICK, BRICK_PADDED, BRICK_SOLID, BRICK_STORED, BRICK_UNIFORM } from './format.ts';
import type { LightGrid } from './grid.ts';
import { ALL_COVERED, type Optics } from './levels.ts';

export interface BrickUpdate {
  /** The table's lowest chunk. */
  origin: Vec3;
  /** x runs fastest, then z, then y. 0 where the light is not known. */
  table: Uint32Array<ArrayBuffer>;
  bricks: { slot: number; cells: Uint16Array<ArrayBuffer> }[];
}

export class BrickEncoder {
  /** By place in the world. */
  private entries = new Map<string, number>();
  private readonly freeSlots: number[];
  private readonly cells = new Uint16Array(BRICK_PADDED ** 3);

  constructor(
    private readonly grid: LightGrid,
    private readonly optics: Optics,
    capacity: number,
  ) {
    this.freeSlots = Array.from({ length: capacity }, (_, i) => capacity - 1 - i);
  }

  /** Encodes the cubes that touch a changed box, nearest first. Those for which no slot is left stay unknown. */
  encode(origin: Vec3, changed: readonly Box[]): BrickUpdate {
    const [across, tall] = [this.grid.width / BRICK, this.grid.height / BRICK];
    const update: BrickUpdate = { origin, table: new Uint32Array(across * across * tall), bricks: [] };
    const kept = new Map<string, number>();
    const stale: { index: number; cube: number[]; name: string; distance: number }[] = [];
    update.table.forEach((_, index) => {
      const cube = [
        index % across,
        Math.floor(index / (across * across)),
        Math.floor(index / across) % across,
      ];
      const name = cube.map((at, axis) => at + (origin[axis] * CHUNK) / BRICK).join();
      const isChanged = changed.some(({ min, max }) =>
        cube.every((at, axis) => min[axis] <= (at + 1) * BRICK && max[axis] >= at * BRICK - 1),
      );
      const entry = isChanged ? 0 : this.entries.get(name);
      if (!entry)
        return void stale.push({
          index,
          cube,
          name,
          distance: Math.hypot(cube[0] - across / 2, cube[1] - tall / 2, cube[2] - across / 2),
        });
      kept.set(name, (update.table[index] = entry));
      this.entries.delete(name);
    });
    for (const entry of this.entries.values()) if (entry & BRICK_STORED) this.freeSlots.push(entry & 0xffff);

    for (const { index, cube, name } of stale.sort((a, b) => a.distance - b.distance)) {
      let entry = this.gather(cube[0] * BRICK, cube[1] * BRICK, cube[2] * BRICK);
      if (entry === 0 && this.freeSlots.length > 0) {
        const slot = this.freeSlots.pop()!;
        update.bricks.push({ slot, cells: this.cells.slice() });
        entry = BRICK_STORED | slot;
      }
      kept.set(name, (update.table[index] = entry));
    }
    this.entries = kept;
    return update;
  }

  /** Fills `cells`, apron included. Returns the table's entry if all open cells have one light, and otherwise 0. */
  private gather(x0: number, y0: number, z0: number): number {
    const { cells, grid } = this;
    const { covers } = this.optics;
    const { ids, light, width, height } = grid;
    let [all, any] = [0xffff, 0];
    for (let i = 0, y = y0 - 1; y <= y0 + BRICK; y++) {
      for (let z = z0 - 1; z <= z0 + BRICK; z++) {
        const isRowInside = y >= 0 && y < height && z >= 0 && z < width;
        for (let x = x0 - 1, at = grid.index(x, y, z); x <= x0 + BRICK; x++, at++, i++) {
          if (!isRowInside || x < 0 || x === width || covers[ids[at]] === ALL_COVERED) {
            cells[i] = BRICK_SOLID;
            continue;
          }
          cells[i] = Math.min(light[at], BRICK_SOLID - 1);
          all &= light[at];
          any |= light[at];
        }
      }
    }
    return (all & any) === any ? BRICK_UNIFORM | any : 0;
  }
}
