// Which pages a view needs.
import { columnKey } from '../../../world/edits/edits.ts';
import type { Land } from '../recipe/land.ts';
import type { Projection } from '../projection.ts';

/** Counted in pages. */
export interface PagePlace {
  readonly key: string;
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** In blocks above and below the centre: what lies beyond is left out. */
const HEIGHT_REACH = 160;
/** In blocks: how far the ground of a page's column is taken to lie from that at its middle, and trees to rise. */
const RELIEF = 40;
/** In blocks around the picture: what stands there can cast its shadow into it. */
export const MARGIN = 5;
const MAX_KEPT_COLUMNS = 32768;

export class PageFinder {
  private readonly middles = new Map<number, number>();
  private readonly columns = new Map<number, PagePlace[]>();

  constructor(
    private readonly land: Land,
    private readonly size: number,
    private readonly cut: number,
  ) {}

  /** Call when the column of pages may have gained some. */
  forget(x: number, z: number): void {
    this.columns.delete(columnKey(x, z));
  }

  /** Those that may show a surface, from the picture's middle outward. */
  find(view: Projection): PagePlace[] {
    const { size } = this;
    const [cx, cy, cz] = view.pose.position;
    const wide = view.width / view.scale / 2 + size + MARGIN;
    const tall = view.height / view.scale / 2 + size + MARGIN;
    const reach = wide / 2 + tall + HEIGHT_REACH;
    if (this.middles.size > MAX_KEPT_COLUMNS) for (const kept of [this.middles, this.columns]) kept.clear();
    const found: { place: PagePlace; distance: number }[] = [];
    for (let z = Math.floor((cz - reach) / size); z * size < cz + reach; z++) {
      for (let x = Math.floor((cx - reach) / size); x * size < cx + reach; x++) {
        const across = view.across((x + 0.5) * size - cx, (z + 0.5) * size - cz);
        // The height at which this column crosses the picture's middle row.
        const level = view.down((x + 0.5) * size - cx, -cy, (z + 0.5) * size - cz);
        if (Math.abs(across) > wide || Math.abs(level - cy) > tall + HEIGHT_REACH) continue;
        if (this.isPlain(x, z) && Math.abs(this.middleOf(x, z) - level) > tall + RELIEF) continue;
        for (const place of this.pagesOf(x, z)) {
          const down = level - (place.y + 0.5) * size;
          if (Math.abs(down) <= tall) found.push({ place, distance: across * across + down * down });
        }
      }
    }
    return found.sort((a, b) => a.distance - b.distance).map(({ place }) => place);
  }

  /** Whether all that the column shows lies near its ground. */
  private isPlain(x: number, z: number): boolean {
    const { size, land } = this;
    if (!land.hasGround || land.hasRoof || land.structuresOver(x * size, z * size, size).length > 0)
      return false;
    for (let corner = 0; corner < 4; corner++)
      if (
        land.world.edits.column(((x + (corner & 1)) * size) >> 5, ((z + (corner >> 1)) * size) >> 5).length >
        0
      )
        return false;
    return this.middleOf(x, z) >= land.world.ground.seaLevel;
  }

  private middleOf(x: number, z: number): number {
    const { size, land } = this;
    let top = this.middles.get(columnKey(x, z));
    if (top === undefined) {
      top = Math.min(land.bare.column(x * size + (size >> 1), z * size + (size >> 1)).top, this.cut);
      this.middles.set(columnKey(x, z), top);
    }
    return top;
  }

  private pagesOf(x: number, z: number): PagePlace[] {
    const { size } = this;
    let places = this.columns.get(columnKey(x, z));
    if (places) return places;
    const levels = new Set<number>();
    for (const [low, high] of this.land.heightsOver(x * size, z * size, size, this.cut))
      for (let y = Math.floor(low / size); y * size <= high; y++) levels.add(y);
    places = Array.from(levels, (y) => ({ key: `${x} ${y} ${z}`, x, y, z }));
    this.columns.set(columnKey(x, z), places);
    return places;
  }
}
