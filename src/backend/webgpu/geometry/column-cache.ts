import { CACHED_COLUMNS } from '../../../constants.ts';
import type { ChunkKey } from '../../../voxel/chunk.ts';

/** Chunks above each other stand on the same ground. This keeps track of which surveys the GPU still holds. */
export class ColumnCache {
  /** The place of each survey, the longest unused first. */
  private readonly places = new Map<string, number>();

  /** Where the survey under a chunk lies. If `isNew`, it is yet to be made there. */
  find({ level, x, z }: ChunkKey): { place: number; isNew: boolean } {
    const { places } = this;
    const name = `${level},${x},${z}`;
    const known = places.get(name);
    const place = known ?? (places.size < CACHED_COLUMNS ? places.size : this.evict());
    places.delete(name);
    places.set(name, place);
    return { place, isNew: known === undefined };
  }

  clear(): void {
    this.places.clear();
  }

  private evict(): number {
    const [[name, place]] = this.places;
    this.places.delete(name);
    return place;
  }
}
