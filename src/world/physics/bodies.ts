import { VoxelithError } from '../../common/check.ts';
import type { ChangeLog } from '../edits/edits.ts';
import type { VoxelWorld } from '../world.ts';
import { BodyGrid } from './body-grid.ts';
import type { Motion } from './body.ts';
import { Physics } from './physics.ts';
import { separate } from './separate.ts';
import type { WorldBody } from './world-body.ts';

const MAX_BODIES = 65536;
/** In blocks: an edit this near can change what a body stands on, such as the arms of a fence. */
const EDIT_REACH = 2.5;
/** Of one body in one step, so that a heap takes no quadratic time. */
const MAX_PUSHES = 8;

/** A world's bodies. One that a step leaves as it was sleeps, until it is changed or pushed, or the blocks around it are. */
export class Bodies {
  readonly awake = new Set<WorldBody>();
  private readonly grid = new BodyGrid();
  private readonly physics: Physics;
  private edited: ChangeLog | null = null;
  /** Goes up when blocks may have changed everywhere. */
  private revision = 0;
  /** Those whose velocity this step has changed. */
  private readonly restless = new Set<WorldBody>();

  constructor(private readonly world: VoxelWorld) {
    this.physics = new Physics((x, y, z) => world.knownAt(x, y, z));
  }

  /** From whichever world it is in. */
  add(body: WorldBody): WorldBody {
    if (this.grid.spans.size === MAX_BODIES)
      throw new VoxelithError(`A world can have at most ${MAX_BODIES} bodies.`);
    body.remove();
    body.home = this;
    this.edited ??= this.world.edits.watch();
    this.wake(body);
    return body;
  }

  remove(body: WorldBody): void {
    body.home = null;
    body.previous.set(body.motion.position);
    this.awake.delete(body);
    this.grid.remove(body);
  }

  wake(body: WorldBody): void {
    this.awake.add(body);
    this.grid.put(body);
  }

  wakeAll(): void {
    for (const body of this.grid.spans.keys()) this.awake.add(body);
  }

  step(): void {
    const { awake, physics, restless, world } = this;
    this.wakeEdited();
    physics.hasCurrents = world.hasCurrents;
    for (const body of awake) {
      const { motion, intent, previous } = body;
      const { velocity } = motion;
      const [vx, vy, vz] = velocity;
      previous.set(motion.position);
      physics.step(motion, intent);
      if (intent.jump || vx !== velocity[0] || vy !== velocity[1] || vz !== velocity[2]) restless.add(body);
      intent.jump = false;
      this.grid.put(body);
    }
    // A Set's loop also visits what it gains, so a push goes on through a row.
    for (const { motion } of awake) if (motion.pushes) this.push(motion);
    for (const body of awake) {
      const { position, mode } = body.motion;
      if (body.previous.some((at, axis) => at !== position[axis])) this.grid.put(body);
      else if (!restless.has(body) && mode !== 'waiting') awake.delete(body);
    }
    restless.clear();
  }

  /** Parts a body, or the player, from those that it overlaps. */
  push(motion: Motion): void {
    let left = MAX_PUSHES;
    this.grid.forEachNear(motion.position[0], motion.position[2], motion.width / 2, (bodies) => {
      for (const other of bodies) {
        if (left === 0) return;
        if (
          other.motion === motion ||
          !other.motion.pushes ||
          !separate(this.physics.collider, motion, other.motion)
        )
          continue;
        this.awake.add(other);
        left--;
      }
    });
  }

  private wakeEdited(): void {
    const { world, edited, grid } = this;
    if (!edited) return;
    const revision = world.epoch + world.registry.lookRevision;
    if (revision !== this.revision || edited.size > grid.spans.size) this.wakeAll();
    else
      for (const { min, max } of edited.values()) {
        const middle = min.map((at, axis) => (at + max[axis] + 1) / 2);
        const reach = min.map((at, axis) => middle[axis] - at + EDIT_REACH);
        grid.forEachNear(middle[0], middle[2], Math.max(reach[0], reach[2]), (bodies) => {
          for (const body of bodies) {
            const { position, height } = body.motion;
            if (Math.abs(position[1] + height / 2 - middle[1]) < reach[1] + height / 2) this.awake.add(body);
          }
        });
      }
    this.revision = revision;
    edited.clear();
  }
}
