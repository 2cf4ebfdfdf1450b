// Keeps the pages that the view needs: a coarse image of each first, and then a fine one.
import { Watch } from '../../../common/watch.ts';
import type { DioramaState, DioramaStats } from '../state.ts';
import type { DeviceContext } from '../../context.ts';
import { Dues } from '../../dues.ts';
import type { Scene } from '../../scene.ts';
import { boxOfChunk, type Box } from '../../../world/box.ts';
import type { ChangeLog } from '../../../world/edits/edits.ts';
import type { VoxelWorld } from '../../../world/world.ts';
import { Land } from '../recipe/land.ts';
import { CELL_RING } from '../layout.ts';
import { createMakerPipelines, slotBytes, type MakerPipelines } from './maker.ts';
import { hasSurface, ImagePool } from './pool.ts';
import type { Projection } from '../projection.ts';
import type { Lamp } from '../recipe/recipe.ts';
import { MARGIN, PageFinder, type PagePlace } from './visible.ts';

const COARSE_SHIFT = 1;
/** Slots for each column of pages in the picture: what a wood or a town needs, and what a pool gets. */
const [NEEDED_SLOTS, GIVEN_SLOTS] = [2.2, 4];
const MIN_SLOTS = 64;
/** The main thread's time in an update: at least, at most, and between those as a share of a slow frame. */
const [MIN_BUDGET_MS, MAX_BUDGET_MS, BUDGET_SHARE] = [6, 60, 0.25];

export class Pages {
  /** The fine one, and the coarse one. */
  pools: ImagePool[] = [];
  /** Goes up whenever what would be drawn has changed. */
  revision = 0;
  /** Of the pages that are shown, from the picture's middle outward. */
  lamps: Lamp[] = [];
  readonly pipelines: MakerPipelines;
  private land: Land | null = null;
  private finder!: PageFinder;
  private changes!: ChangeLog;
  private unwatch?: () => void;
  /** What the land, the pools and the list of wanted pages were made for. */
  private readonly watches = { land: new Watch(), pools: new Watch(), wanted: new Watch() };
  private isWantedStale = false;
  private wanted: PagePlace[] = [];
  private ranks = new Map<string, number>();
  /** For each pool, how many of the wanted pages it has been through. */
  private readonly done = [0, 0];
  private isListStale = false;
  private pagesMade = 0;
  private voxelsMade = 0;
  private updatedAt = Infinity;
  private dues = new Dues();

  constructor(
    private readonly context: DeviceContext,
    private readonly state: DioramaState,
    private readonly view: Projection,
  ) {
    this.pipelines = createMakerPipelines(context.gpu);
  }

  get isSettled(): boolean {
    return this.done[0] === this.wanted.length;
  }

  get owedSince(): number {
    return this.dues.owedSince;
  }

  get progress(): { done: number; pending: number; settled: boolean } {
    const done = this.done[0] + this.done[1];
    return { done, pending: 2 * this.wanted.length - done, settled: this.isSettled };
  }

  update(scene: Scene): void {
    const { world } = scene;
    const { state, view } = this;
    const { land, pools, wanted } = this.watches;
    land.restart();
    land.see(world.ground);
    land.see(world.epoch);
    land.see(world.registry.lookRevision);
    if (land.hasChanged || world !== this.land?.world) this.adopt(world);

    const shift = this.chooseShift();
    const slots = this.slotsFor(shift);
    pools.restart();
    pools.see(shift);
    pools.see(slots);
    pools.see(state.pageSize);
    pools.see(state.turns);
    pools.see(state.cut ?? Infinity);
    if (pools.hasChanged || this.pools.length === 0) this.createPools(shift, slots);
    if (this.changes.size > 0 && this.dues.mayTakeEdits(scene)) {
      for (const box of this.changes.values()) this.outdate(box);
      this.changes.clear();
    }

    wanted.restart();
    wanted.seeAll(view.corner);
    wanted.see(view.scale);
    wanted.see(view.width);
    wanted.see(view.height);
    if (wanted.hasChanged) this.dues.owe();
    if (wanted.hasChanged || this.isWantedStale) this.findWanted();
    if (!this.isSettled) this.work();
    if (this.isSettled) this.dues.finish();
    if (this.isListStale) this.list();
    this.updatedAt = performance.now();
  }

  stats(): DioramaStats {
    const { pools, pagesMade, voxelsMade } = this;
    const [fine] = pools;
    const pages = this.wanted.filter((place) => {
      const page = fine.pages.get(place.key);
      return page && hasSurface(page) && this.isOnScreen(place);
    }).length;
    return {
      voxelsPerBlock: fine ? 1 << fine.shift : 0,
      pages,
      voxels: pages * (fine?.gatherer.recipe.side ?? 0) ** 3,
      pendingPages: this.wanted.length - this.done[0],
      pagesMade,
      voxelsMade,
      bytes: pools.reduce((sum, { maker }) => sum + maker.bytes, 0),
    };
  }

  /** Frees the pools, and lets go of the world. The next update starts afresh. */
  release(): void {
    for (const pool of this.pools.splice(0)) pool.dispose();
    this.land?.world.edits.unwatch(this.changes);
    this.unwatch?.();
    this.land = null;
    this.wanted = [];
    this.done.fill(0);
    this.dues = new Dues();
  }

  private adopt(world: VoxelWorld): void {
    this.release();
    this.land = new Land(world);
    this.changes = world.edits.watch();
    this.unwatch = world.supply?.watch({
      arrived: (key) => {
        if (key.level > 0) return;
        this.outdate(boxOfChunk(key));
        this.dues.owe();
      },
    });
  }

  /** Columns of pages in the picture and its margin. */
  private get columns(): number {
    const { width, height, scale } = this.view;
    const { pageSize } = this.state;
    const around = 2 * (pageSize + MARGIN);
    return ((width / scale + around) * (height / scale + around)) / pageSize ** 2;
  }

  /** A voxel is about a pixel, unless the pool could not hold the picture at that. */
  private chooseShift(): number {
    const { detail, pageSize, memoryBudget } = this.state;
    if (detail !== 'auto') return Math.log2(detail);
    const finest = this.context.gpu.adapter.capabilities.finestDioramaShift;
    let shift = Math.min(Math.max(Math.round(Math.log2(this.view.scale)), 2), finest);
    while (shift > 2 && NEEDED_SLOTS * this.columns * slotBytes(pageSize, shift) > memoryBudget) shift--;
    return shift;
  }

  /** It moves in large steps, since a new pool starts empty. */
  private get ampleSlots(): number {
    return Math.max(2 ** Math.ceil(Math.log2(GIVEN_SLOTS * this.columns)), MIN_SLOTS);
  }

  private slotsFor(shift: number): number {
    const { pageSize, memoryBudget } = this.state;
    return Math.min(this.ampleSlots, Math.floor(memoryBudget / slotBytes(pageSize, shift)));
  }

  private createPools(shift: number, slots: number): void {
    const { pageSize, cut } = this.state;
    const create = (fineness: number, count: number): ImagePool =>
      new ImagePool(this.context.gpu, this.pipelines, this.land!, pageSize, fineness, count);
    for (const pool of this.pools) pool.dispose();
    this.pools = [create(shift, slots), create(COARSE_SHIFT, this.ampleSlots)];
    this.finder = new PageFinder(this.land!, pageSize, cut ?? Infinity);
    this.dues.owe();
    this.isWantedStale = true;
  }

  private findWanted(): void {
    this.isWantedStale = false;
    const found = this.finder.find(this.view);
    // Those that only cast shadows into the picture come last.
    this.wanted = [true, false].flatMap((shows) => found.filter((place) => this.isOnScreen(place) === shows));
    this.ranks = new Map(this.wanted.map(({ key }, rank) => [key, rank]));
    for (const pool of this.pools) pool.want(this.wanted);
    this.done.fill(0);
    this.isListStale = true;
  }

  /** A page is made from the blocks in its rings too. */
  private outdate({ min, max }: Box): void {
    const size = this.pools[0].gatherer.recipe.size;
    const [low, high] = [min.map((at) => at - CELL_RING), max.map((at) => at + CELL_RING)].map((corner) =>
      corner.map((at) => Math.floor(at / size)),
    );
    for (let z = low[2]; z <= high[2]; z++) for (let x = low[0]; x <= high[0]; x++) this.finder.forget(x, z);
    for (const pool of this.pools) {
      for (const page of pool.pages.values()) {
        const { x, y, z } = page.place;
        page.isStale ||=
          x >= low[0] && x <= high[0] && y >= low[1] && y <= high[1] && z >= low[2] && z <= high[2];
      }
    }
    this.isWantedStale = true;
  }

  private work(): void {
    const { wanted, done, pools, ranks, context } = this;
    const now = performance.now();
    const end = now + Math.min(Math.max((now - this.updatedAt) * BUDGET_SHARE, MIN_BUDGET_MS), MAX_BUDGET_MS);
    let voxels = context.gpu.adapter.capabilities.dioramaVoxels;
    for (let level = 1; level >= 0; level--) {
      const pool = pools[level];
      for (; done[level] < wanted.length; done[level]++) {
        const place = wanted[done[level]];
        if (pool.isFresh(place) || (level === 1 && pools[0].pages.has(place.key))) continue;
        if (voxels <= 0 || performance.now() > end) return void setTimeout(context.wake);
        // A pool that is too small keeps the middle of the picture, and the rest stays coarse.
        const isKept = (key: string): boolean => (ranks.get(key) ?? Infinity) < done[level];
        const cut = this.state.cut ?? Infinity;
        const page = pool.make(place, cut, this.view.toward, isKept);
        this.isListStale = true;
        if (!page || !hasSurface(page)) continue;
        const { side } = pool.gatherer.recipe;
        voxels -= side ** 3;
        if (level === 1) continue;
        this.pagesMade++;
        this.voxelsMade += side ** 3;
      }
    }
  }

  private list(): void {
    const [fine, coarse] = this.pools;
    fine.show(this.wanted);
    coarse.show(this.wanted.filter(({ key }) => !fine.pages.has(key)));
    this.lamps = this.wanted.flatMap(
      ({ key }) => (fine.pages.get(key) ?? coarse.pages.get(key))?.lamps ?? [],
    );
    this.isListStale = false;
    this.revision++;
  }

  /** Whether the page's hexagon meets the picture. */
  private isOnScreen({ x, y, z }: PagePlace): boolean {
    const { view } = this;
    const size = this.pools[0].gatherer.recipe.size;
    const [px, py, pz] = [x, y, z].map((at, axis) => (at + 0.5) * size - view.pose.position[axis]);
    const across = Math.max(Math.abs(view.across(px, pz)) - view.width / view.scale / 2, 0);
    const down = Math.max(Math.abs(view.down(px, py, pz)) - view.height / view.scale / 2, 0);
    return across < size && down + across / 2 < size;
  }
}
