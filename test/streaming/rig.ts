// A streamer over flat ground and a fake pool, with the rules that must hold after every update.
import type { Vec3 } from '../../src/common/check.ts';
import { FACING_STEPS } from '../../src/common/facings.ts';
import type { Detail } from '../../src/streaming/detail.ts';
import type { ChunkNode } from '../../src/streaming/node.ts';
import { Streamer } from '../../src/streaming/streamer.ts';
import type { ChunkKey } from '../../src/voxel/chunk.ts';
import type { Box } from '../../src/world/box.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import type { EditChunk } from '../../src/world/edits/edit-chunk.ts';
import { touchesVolume } from '../../src/world/edits/overlay.ts';
import type { VoxelWorld } from '../../src/world/world.ts';
import { Feed } from '../../src/world/source/feed.ts';
import { seededRandom } from '../support/random.ts';
import { FakeGeometry, nameOf, type FakeOptions } from './fake-geometry.ts';

export const KINDS = ['queue', 'workers'] as const;
export const DETAIL: Detail = { viewDistance: 512, splitRatio: 24, fullDetail: 32 };
/** At level 0, a chunk with this block at its centre takes `COSTLY_PAGES`, as a checkerboard would. */
export const COSTLY_BLOCK = 'obsidian';
export const COSTLY_PAGES = 400;

function must(condition: unknown, message: () => string) {
  if (!condition) throw new Error(message());
}

export class Rig {
  readonly random: () => number;
  readonly pool: FakeGeometry;
  streamer!: Streamer;
  readonly viewpoint = { position: [0, 16, 0], forward: [1, 0, 0], spread: Math.PI };
  round = 0;
  private readonly history: [EditChunk, Box][] = [];

  static async create(
    kind: FakeOptions['kind'],
    { top = 0, seed = 1, capacity = 1e6, detail = DETAIL } = {},
  ) {
    return new Rig(
      await createVoxelWorld({ preset: 'flat', height: { layers: [], curve: [[0, top]] } }),
      kind,
      seed,
      capacity,
      detail,
    );
  }

  private constructor(
    readonly world: VoxelWorld,
    kind: FakeOptions['kind'],
    seed: number,
    capacity: number,
    detail: Detail,
  ) {
    // No voxels are made. An overlay holds the number of edits in it, and whether it is costly.
    world.readOverlay = (key, chunks) => {
      const centre = world.getBlock(32 * key.x + 16, 32 * key.y + 16, 32 * key.z + 16);
      return Int32Array.of(
        this.countEdits(key, new Set(chunks)),
        Number(key.level === 0 && centre === COSTLY_BLOCK),
      );
    };
    const pagesOf = ({ y }: ChunkKey, overlay?: Int32Array) =>
      overlay?.[1] ? COSTLY_PAGES : (y === -1 ? 4 : 0) + (overlay?.[0] ? 1 : 0);
    this.random = seededRandom(seed);
    this.pool = new FakeGeometry({ kind, capacity, pagesOf, random: this.random });
    this.restart(detail);
  }

  restart(detail = DETAIL) {
    this.streamer = new Streamer(
      this.world,
      this.pool.asGeometry,
      () => {},
      () => Feed,
    );
    this.streamer.setDetail(detail);
    // Surveys move to the workers after a time, so the seed decides instead.
    this.streamer.surveys.ownMs = this.random() < 0.7 ? Infinity : -Infinity;
  }

  edit(name: string, corner: Vec3, opposite = corner) {
    const log = this.world.edits.watch();
    this.world.fill(corner, opposite, name);
    this.world.edits.unwatch(log);
    this.history.push(...log);
  }

  /** With no time at all, an update takes its smallest step. Neither depends on the clock. */
  update(budgetMs = Infinity) {
    this.streamer.update(this.viewpoint, budgetMs, true, ++this.round);
  }

  settle(afterUpdate?: () => void) {
    for (let round = 0; round < 2000; round++) {
      this.update();
      afterUpdate?.();
      if (this.streamer.isSettled) return this.checkSettled();
      this.pool.report();
    }
    throw new Error('It does not settle.');
  }

  leaves() {
    const leaves = new Map<string, ChunkNode>();
    this.streamer.tree.forEachShown((node) => leaves.set(nameOf(node), node));
    return leaves;
  }

  /** The levels of the drawn chunks that hold a block. */
  levelsAt(x: number, y: number, z: number, drawn = this.pool.drawn()) {
    return Array.from({ length: 12 }, (_, level) => level).filter((level) =>
      drawn.has(nameOf({ level, x: x >> (level + 5), y: y >> (level + 5), z: z >> (level + 5) })),
    );
  }

  /** Only leaves are drawn, so nothing is covered twice, and walls stand just where the level changes. */
  checkCut() {
    const leaves = this.leaves();
    for (const [name, { key, walls }] of this.pool.drawn()) {
      must(leaves.get(name)?.isShown, () => `${name} is drawn, but is no leaf.`);
      FACING_STEPS.forEach(([dx, dy, dz], facing) => {
        const hasPeer = leaves.has(nameOf({ level: key.level, x: key.x + dx, y: key.y + dy, z: key.z + dz }));
        must(Boolean((walls >> facing) & 1) !== hasPeer, () => `${name} has the wrong wall ${facing}.`);
      });
    }
  }

  /** Whether the drawn mesh of a chunk was made from the voxels that it has now. */
  isCurrent(key: ChunkKey, drawn = this.pool.drawn()) {
    return drawn.get(nameOf(key))?.stamp === this.countEdits(key);
  }

  private countEdits(key: ChunkKey, among?: Set<EditChunk>) {
    return this.history.filter(([chunk, box]) => (among?.has(chunk) ?? true) && touchesVolume(key, box))
      .length;
  }

  /** The books agree, and nothing is held that is not drawn. */
  private checkSettled() {
    const { pool, streamer } = this;
    const drawn = pool.drawn();
    this.checkCut();
    must(
      streamer.residency.pages === pool.usedPages,
      () => `${streamer.residency.pages} pages in the books.`,
    );
    must(drawn.size === pool.meshes.size, () => `${pool.meshes.size - drawn.size} meshes are not drawn.`);
  }
}
