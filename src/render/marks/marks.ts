import { checkNumber, checkVec3, VoxelithError } from '../../common/check.ts';
import { MAX_COORDINATE } from '../../constants.ts';
import type { VoxelWorld } from '../../world/world.ts';
import { checkBurst, type Burst, type Particles } from './particles.ts';

const MAX_BURSTS = 1024;
const MAX_CRACKS = 256;

/** The scene's particles and cracks. A particle has no state: the GPU finds its place from its burst and the time. */
export class Marks {
  /** The oldest first. */
  readonly bursts = new Set<Burst>();
  readonly cracks = new Map<string, { cell: Int32Array; progress: number }>();
  /** Goes up when the picture of them changes. */
  revision = 0;
  private made = 0;
  private time = 0;

  constructor(private readonly scene: { readonly world: VoxelWorld; readonly time: number }) {}

  /** Where there is no room, the oldest burst makes way. */
  addParticles(options: unknown): Particles {
    const { bursts, scene } = this;
    const burst = { ...checkBurst(options, scene.world.registry), since: scene.time, seed: this.made++ };
    if (bursts.size === MAX_BURSTS && !bursts.delete([...bursts].find(({ repeat }) => !repeat)!))
      throw new VoxelithError(`There can be at most ${MAX_BURSTS} streams of particles.`);
    bursts.add(burst);
    this.revision++;
    return { remove: () => void (bursts.delete(burst) && this.revision++) };
  }

  setCrack(position: unknown, progress: number): void {
    const cell = Int32Array.from(checkVec3('position', position, MAX_COORDINATE), Math.floor);
    checkNumber('progress', progress, 0, 1);
    this.cracks.delete(String(cell));
    if (progress > 0 && this.cracks.size === MAX_CRACKS)
      throw new VoxelithError(`At most ${MAX_CRACKS} blocks can have cracks.`);
    if (progress > 0) this.cracks.set(String(cell), { cell, progress });
    this.revision++;
  }

  update(): void {
    const { time } = this.scene;
    if (time !== this.time && this.bursts.size > 0) this.revision++;
    this.time = time;
    for (const burst of this.bursts)
      if (!burst.repeat && time > burst.since + burst.seconds) this.bursts.delete(burst);
  }

  clear(): void {
    this.bursts.clear();
    this.cracks.clear();
  }
}
