import type { Vec3 } from '../../common/check.ts';
import { PADDED_VOLUME } from '../../constants.ts';
import type { EditChunk } from '../../world/edit-chunk.ts';
import type { ChangeLog } from '../../world/edits.ts';
import { idsOf } from '../../world/light/blocks.ts';
import type { SuppliedChunk } from '../../world/light/field.ts';
import type { VoxelWorld } from '../../world/world.ts';

const volume = new Int32Array(PADDED_VOLUME);

/** Gathers the chunks that the solver cannot generate itself, a few at a time. */
export class ChunkSupplier {
  private readonly changes: ChangeLog;
  private readonly waiting = new Set<EditChunk>();
  private readonly gathered = new Map<EditChunk, SuppliedChunk>();
  private origin: Vec3 | null = null;

  constructor(
    readonly world: VoxelWorld,
    private readonly across: number,
  ) {
    this.changes = world.edits.watch();
  }

  get hasNews(): boolean {
    return this.changes.size > 0 || this.waiting.size > 0;
  }

  /** Begins an order for a field at `origin`. Edits from now on wait for the next one, so that this one ends. */
  begin(origin: Vec3): void {
    const old = this.origin;
    this.origin = origin;
    for (const chunk of this.changes.keys())
      if (this.holds(origin, chunk.x, chunk.z)) this.waiting.add(chunk);
    this.changes.clear();
    for (let z = origin[2]; z < origin[2] + this.across; z++) {
      for (let x = origin[0]; x < origin[0] + this.across; x++) {
        if (!old || !this.holds(old, x, z))
          this.world.edits.column(x, z)?.forEach((chunk) => this.waiting.add(chunk));
      }
    }
  }

  /** Reads for about `budgetMs`, and returns the order's chunks once it has them all. */
  gather(budgetMs: number): SuppliedChunk[] | null {
    const deadline = performance.now() + budgetMs;
    for (const chunk of this.waiting) {
      if (performance.now() > deadline) return null;
      const { x, y, z } = chunk;
      this.gathered.set(chunk, {
        x,
        y,
        z,
        ids: idsOf(this.world.readVolume({ level: 0, x, y, z }, [chunk], volume)),
      });
      this.waiting.delete(chunk);
    }
    const chunks = [...this.gathered.values()];
    this.gathered.clear();
    return chunks;
  }

  dispose(): void {
    this.world.edits.unwatch(this.changes);
  }

  private holds(origin: Vec3, x: number, z: number): boolean {
    return x >= origin[0] && x < origin[0] + this.across && z >= origin[2] && z < origin[2] + this.across;
  }
}
