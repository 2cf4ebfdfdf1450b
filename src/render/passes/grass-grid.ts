import { boxOfChunk, type Box } from '../../world/box.ts';
import type { ChangeLog } from '../../world/edits.ts';
import type { VoxelWorld } from '../../world/world.ts';
import { Dues } from '../dues.ts';
import type { Scene } from '../scene.ts';
import { GRASS_CELLS } from '../shader-constants.ts';

/** Columns are searched from this far above the camera's band of heights to this far below it, in blocks. */
const ABOVE = 12;
const BELOW = 24;
const BAND = 8;
const BUDGET_MS = 1.5;
const NEVER = 0x7fffffff;

/** Where grass lies open around the camera: a square of columns that wraps around as the camera moves. */
export class GrassGrid {
  /** For each column: the id of its highest open block with blades, or 0, and the height of that block's top. */
  readonly cells = new Uint32Array(2 * GRASS_CELLS ** 2);
  readonly dues = new Dues();
  private isComplete = false;
  /** The x, z and band that each cell was found for. */
  private readonly keys = new Int32Array(3 * GRASS_CELLS ** 2).fill(NEVER);
  private readonly changes: ChangeLog;
  private epoch = -1;
  private unwatchSource?: () => void;
  /** The x, z, band and radius of the last update. */
  private readonly last = new Int32Array(4).fill(NEVER);

  constructor(readonly world: VoxelWorld) {
    this.changes = world.edits.watch();
  }

  /** Searches the columns that are new or edited, within a budget of time. Says whether any cell changed. */
  update(scene: Scene, radius: number): boolean {
    const { keys, last, dues } = this;
    const { position } = scene.view;
    if (this.epoch !== this.world.epoch) this.restart();
    const centreX = Math.floor(position[0]);
    const centreZ = Math.floor(position[2]);
    const band = Math.floor(position[1] / BAND);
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
    for (let z = Math.max(min[2], centreZ - GRASS_CELLS); z <= Math.min(max[2], centreZ + GRASS_CELLS); z++) {
      for (
        let x = Math.max(min[0], centreX - GRASS_CELLS);
        x <= Math.min(max[0], centreX + GRASS_CELLS);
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
    cells[2 * cell] = 0;
    const top = (band + 1) * BAND + ABOVE;
    const isAsGenerated = !world.supply && world.edits.column(x >> 5, z >> 5).length === 0;
    let isOpen = false;
    for (
      let y = isAsGenerated ? Math.min(top, world.ground.ceiling(x, z)) : top;
      y >= band * BAND - BELOW;
      y--
    ) {
      const block = world.blockAt(x, y, z);
      if (isOpen && block.definition.blades) {
        cells[2 * cell] = block.id;
        cells[2 * cell + 1] = y + 1;
        return;
      }
      isOpen = block.shape.covers === 0 && block.fluidHeight === 0;
    }
  }
}

function cellOf(x: number, z: number): number {
  return (x & (GRASS_CELLS - 1)) + (z & (GRASS_CELLS - 1)) * GRASS_CELLS;
}
