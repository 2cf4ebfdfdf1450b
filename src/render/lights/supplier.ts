import { AIR } from '../../blocks/registry.ts';
import type { Vec3 } from '../../common/check.ts';
import { CHUNK_CELLS, UNEDITED, type Cells } from '../../world/edits/cells.ts';
import type { ChangeLog } from '../../world/edits/edits.ts';
import type { SuppliedChunk } from '../../world/light/field.ts';
import type { VoxelWorld } from '../../world/world.ts';
import { OpticsFeed } from './optics.ts';

/** Later layers lie over earlier ones. What none of them has is left `UNEDITED`. */
export function flatten(layers: readonly Cells[]): Uint16Array {
  const ids = new Uint16Array(CHUNK_CELLS).fill(UNEDITED);
  for (const cells of layers)
    cells.forEachRun((start, length, id) => id === UNEDITED || ids.fill(id, start, start + length));
  return ids;
}

type Place = Readonly<Record<'x' | 'y' | 'z', number>>;

/** Gathers the blocks that the solver cannot generate itself, a few chunks at a time: edits, and a source's. */
export class ChunkSupplier {
  readonly optics: OpticsFeed;
  private readonly changes: ChangeLog;
  private readonly arrivals: Place[] = [];
  private readonly unwatchSource?: () => void;
  private readonly waiting = new Map<string, Place>();
  private readonly gathered: SuppliedChunk[] = [];
  private origin: Vec3 | null = null;

  constructor(
    readonly world: VoxelWorld,
    private readonly across: number,
  ) {
    this.optics = new OpticsFeed(world.registry);
    this.changes = world.edits.watch();
    // A chunk that the source's cache drops is kept by the solver, as its mesh is kept by the pool.
    this.unwatchSource = world.supply?.watch({
      arrived: (key) => key.level === 0 && this.holds(this.origin, key.x, key.z) && this.arrivals.push(key),
    });
  }

  get hasEdits(): boolean {
    return this.changes.size > 0 || this.optics.hasNews;
  }

  get hasArrivals(): boolean {
    return this.arrivals.length > 0;
  }

  /** Begins an order for a field at `origin`. Edits from now on wait for the next one, so that this one ends. */
  begin(origin: Vec3): void {
    const { edits, supply } = this.world;
    const old = this.origin;
    this.origin = origin;
    const want = (place: Place): void => void this.waiting.set(`${place.x},${place.y},${place.z}`, place);
    for (const place of [...this.changes.keys(), ...this.arrivals.splice(0)])
      if (this.holds(origin, place.x, place.z)) want(place);
    this.changes.clear();
    for (let z = origin[2]; z < origin[2] + this.across; z++) {
      for (let x = origin[0]; x < origin[0] + this.across; x++) {
        if (this.holds(old, x, z)) continue;
        edits.column(x, z).forEach(want);
        supply?.cache.column(0, x, z)?.forEach(want);
      }
    }
  }

  /** Reads for about `budgetMs`, and returns the order's chunks once it has them all. */
  gather(budgetMs: number): SuppliedChunk[] | null {
    const { world } = this;
    const deadline = performance.now() + budgetMs;
    for (const [name, { x, y, z }] of this.waiting) {
      if (performance.now() > deadline) return null;
      const given = world.supply?.cache.get(0, x, y, z)?.cells;
      const layers = [given?.uniform === AIR ? null : given, world.edits.chunkAt(x, y, z)].filter(
        (cells) => !!cells,
      );
      this.gathered.push({ x, y, z, ids: layers.length > 0 ? flatten(layers) : null });
      this.waiting.delete(name);
    }
    return this.gathered.splice(0);
  }

  dispose(): void {
    this.world.edits.unwatch(this.changes);
    this.unwatchSource?.();
  }

  private holds(origin: Vec3 | null, x: number, z: number): boolean {
    if (!origin) return false;
    return x >= origin[0] && x < origin[0] + this.across && z >= origin[2] && z < origin[2] + this.across;
  }
}
