import { AIR, type Block, type BlockRegistry } from '../blocks/registry.ts';
import { checkNumber, checkVec3, refuse, VoxelithError, type Vec3 } from '../common/check.ts';
import { CHUNK, ID_MASK, MAX_COORDINATE, MAX_VIEW_DISTANCE } from '../constants.ts';
import { generateVolume, type ChunkKey, type Volume } from '../terrain/generate.ts';
import type { Ground } from '../terrain/ground.ts';
import type { Box } from './box.ts';
import type { ResolvedWorldConfig } from './config.ts';
import { cellIndex, UNEDITED, type EditChunk } from './edit-chunk.ts';
import { Edits } from './edits.ts';
import { overlayEdits } from './overlay.ts';
import { castRay } from './raycast.ts';
import type { RayHit, World } from './types.ts';

const MAX_FILL_CHUNKS = 32768;
const MAX_REACH = 2 * MAX_VIEW_DISTANCE;

function checkCoordinate(name: string, value: unknown): number {
  return Math.floor(checkNumber(name, value, -MAX_COORDINATE, MAX_COORDINATE)) | 0;
}

function checkBox(corner: Vec3, opposite: Vec3): Box {
  const a = checkVec3('corner', corner, MAX_COORDINATE).map(Math.floor);
  const b = checkVec3('the opposite corner', opposite, MAX_COORDINATE).map(Math.floor);
  return {
    min: [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.min(a[2], b[2])],
    max: [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.max(a[2], b[2])],
  };
}

/** A `World`, with the parts that the engine draws it from. */
export class VoxelWorld implements World {
  readonly blockNames: readonly string[];
  readonly edits = new Edits();

  constructor(
    readonly config: ResolvedWorldConfig,
    readonly registry: BlockRegistry,
    readonly ground: Ground,
  ) {
    this.blockNames = Object.freeze(registry.blocks.map(({ name }) => name));
  }

  /** Unchecked: takes whole numbers within range. */
  readonly blockAt = (x: number, y: number, z: number): Block => {
    const edited = this.edits.get(x, y, z);
    return this.registry.blocks[edited === UNEDITED ? this.ground.voxel(x, y, z) & ID_MASK : edited];
  };

  /** Generates a chunk with its apron, and lays the edits of `chunks` over it. */
  readVolume(key: ChunkKey, chunks: Iterable<EditChunk>, out: Volume): Volume {
    overlayEdits(generateVolume(this.ground.table, key, out), key, chunks, this.registry.voxels);
    return out;
  }

  getBlock(x: number, y: number, z: number): string {
    return this.blockAt(checkCoordinate('x', x), checkCoordinate('y', y), checkCoordinate('z', z)).name;
  }

  setBlock(x: number, y: number, z: number, name: string): void {
    const at: Box['min'] = [checkCoordinate('x', x), checkCoordinate('y', y), checkCoordinate('z', z)];
    this.edits.fill({ min: at, max: at }, this.registry.id(name));
  }

  fill(corner: Vec3, opposite: Vec3, name: string): void {
    const box = checkBox(corner, opposite);
    const chunks = box.min.reduce((count, min, axis) => count * ((box.max[axis] >> 5) - (min >> 5) + 1), 1);
    if (chunks > MAX_FILL_CHUNKS) {
      throw new VoxelithError(
        `This fill touches ${chunks} chunks of 32³ blocks, and one fill can touch at most ${MAX_FILL_CHUNKS}.`,
      );
    }
    this.edits.fill(box, this.registry.id(name));
  }

  raycast(origin: Vec3, direction: Vec3, reach: number): RayHit | null {
    const [x, y, z] = checkVec3('direction', direction, Number.MAX_SAFE_INTEGER);
    const length = Math.hypot(x, y, z);
    if (length === 0) refuse('direction', 'longer than zero', direction);
    const from = checkVec3('origin', origin, MAX_COORDINATE);
    return castRay(
      this.blockAt,
      from,
      [x / length, y / length, z / length],
      checkNumber('reach', reach, 0, MAX_REACH),
    );
  }

  surfaceAt(x: number, z: number): number | null {
    [x, z] = [checkCoordinate('x', x), checkCoordinate('z', z)];
    const highest = Math.max(this.highestPlaced(x, z), this.highestGenerated(x, z));
    return highest === -Infinity ? null : highest;
  }

  async load(corner: Vec3, opposite: Vec3): Promise<void> {
    checkBox(corner, opposite);
  }

  private highestPlaced(x: number, z: number): number {
    let highest = -Infinity;
    for (const chunk of this.edits.column(x >> 5, z >> 5)?.values() ?? []) {
      for (let y = chunk.y * CHUNK + 31; y >= chunk.y * CHUNK && y > highest; y--) {
        const id = chunk.get(cellIndex(x, y, z));
        if (id !== UNEDITED && id !== AIR) highest = y;
      }
    }
    return highest;
  }

  private highestGenerated(x: number, z: number): number {
    const top = this.ground.ceiling(x, z);
    // Ground made of air would go on for ever, so the search ends where no shaft or cave can reach.
    const lowest = Math.max(top - MAX_FILL_CHUNKS * CHUNK, -MAX_COORDINATE);
    for (let y = top - 1; y >= lowest; y--) if (this.blockAt(x, y, z).id !== AIR) return y;
    return -Infinity;
  }
}
