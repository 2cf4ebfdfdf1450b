import { boxOfChunk, type Box } from '../../world/box.ts';
import type { ChangeLog } from '../../world/edits/edits.ts';
import type { VoxelWorld } from '../../world/world.ts';
import { Dues } from '../dues.ts';
import type { Scene } from '../scene.ts';
import { COLUMN_CELLS } from '../shader-constants.ts';

const BUDGET_MS = 1.5;
const NEVER = 0x7fffffff;

/** Writes two words of a column into `cells`, from `at` on. The first is 0 where there is nothing. */
export type ColumnSearch = (
  world: VoxelWorld,
  x: number,
  z: number,
  band: number,
  cells: Uint32Array,
  at: number,
) => void;

/** What is known of the columns around the camera: a square that wraps around as the camera moves. */
export class ColumnGrid {
  readonly cells = new Uint32Array(2 * COLUMN_CELLS ** 2);
  readonly dues = new Dues();
  private isComplete = false;
  /** The x, z and band that each cell was found for. */
  private readonly keys = new Int32Array(3 * COLUMN_CELLS ** 2).fill(NEVER);
  private readonly changes: ChangeLog;
  private epoch = -1;
  private unwatchSource?: () => void;
  /** The x, z, band and radius of the last update. */
  private readonly last = new Int32Array(4).fill(NEVER);

  constructor(
    readonly world: VoxelWorld,
    private readonly find: ColumnSearch,
  ) {
    this.changes = world.edits.watch();
  }

  /** Searches the columns that are new, edited or of another `band`, within a budget of time. Says whether any cell changed. */
  update(scene: Scene, radius: number, band: number): boolean {
    const { keys, last, dues } = this;
    const { position } = scene.view;
    if (this.epoch !== this.world.epoch) this.restart();
    const centreX = Math.floor(position[0]);
    const centreZ = Math.floor(position[2]);
    const isSame = centreX === last[0] && centreZ === last[1] && band === last[2] && radius === last[3];
    if (isSame && this.isComplete && this.changes.size === 0) return false;
    last.set([centreX, centreZ, band, radius]);
    if (!isSame) dues.owe();
    if (this.changes.size > 0 && dues.mayTakeEdits(scene)) {
      for (const box of this.changes.values()) this.forget(box);
      this.changes.clear();
    }

    const deadline = performance.now() + BUDGET_MS;
    this.isComplete = true;
    for (let z = centreZ - radius; z <= centreZ + radius; z++) {
      const hasTime = z === centreZ - radius || performance.now() < deadline;
      for (let x = centreX - radius; x <= centreX + radius; x++) {
        const cell = cellOf(x, z);
        const isSameColumn = keys[3 * cell] === x && keys[3 * cell + 1] === z;
        if (isSameColumn && keys[3 * cell + 2] === band) continue;
        if (hasTime) this.search(cell, x, z, band);
        else if (!isSameColumn) this.cells[2 * cell] = 0;
        this.isComplete &&= hasTime;
      }
    }
    if (this.isComplete) dues.finish();
    return true;
  }

  dispose(): void {
    this.world.edits.unwatch(this.changes);
    this.unwatchSource?.();
  }

  private restart(): void {
    this.epoch = this.world.epoch;
    this.keys.fill(NEVER);
    this.dues.owe();
    this.isComplete = false;
    this.unwatchSource?.();
    this.unwatchSource = this.world.supply?.watch({
      arrived: (key) => {
        if (key.level === 0) this.forget(boxOfChunk(key));
        if (!this.isComplete) this.dues.owe();
      },
    });
  }

  /** Has the box's columns searched again. */
  private forget({ min, max }: Box): void {
    const [centreX, centreZ] = this.last;
    for (
      let z = Math.max(min[2], centreZ - COLUMN_CELLS);
      z <= Math.min(max[2], centreZ + COLUMN_CELLS);
      z++
    ) {
      for (
        let x = Math.max(min[0], centreX - COLUMN_CELLS);
        x <= Math.min(max[0], centreX + COLUMN_CELLS);
        x++
      ) {
        this.keys[3 * cellOf(x, z)] = NEVER;
        this.isComplete = false;
      }
    }
  }

  private search(cell: number, x: number, z: number, band: number): void {
    const { world, keys, cells } = this;
    keys[3 * cell] = x;
    keys[3 * cell + 1] = z;
    keys[3 * cell + 2] = band;
    this.find(world, x, z, band, cells, 2 * cell);
  }
}

function cellOf(x: number, z: number): number {
  return (x & (COLUMN_CELLS - 1)) + (z & (COLUMN_CELLS - 1)) * COLUMN_CELLS;
}
