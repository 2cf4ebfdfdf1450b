import type { Vec3 } from '../../common/check.ts';
import { handleOf } from '../../common/handle.ts';
import type { VoxelWorld } from '../../world/world.ts';
import { Collider } from '../../world/physics/collider.ts';
import type { PlayHost } from '../play.ts';
import type { EnginePlayer } from '../player.ts';
import type { Arrival } from './crossing.ts';
import { findLit, isPortal } from './frame.ts';
import { bringBlocks, Portals } from './portals.ts';

/** A player who starts to walk higher above the ground than this is set down on it. */
const LONGEST_DROP = 48;
/** A fall this long, with nothing below, has left the world. */
const FALL_OUT = 128;

/** The player's leaps: through portals, down from a height, and back to the spawn. */
export class Travel {
  portals: Portals;
  /** Set while the far side of a portal is made. The player stands still meanwhile. */
  crossing: Promise<void> | null = null;
  /** A portal takes only a player who has come from outside one. */
  private wasInPortal = true;
  private fallFrom = -Infinity;
  private readonly leftGames = new WeakMap<VoxelWorld, { portals: Portals; spawn: Vec3 | null }>();

  constructor(
    private readonly host: PlayHost,
    private readonly player: EnginePlayer,
  ) {
    this.portals = new Portals(host.scene.world);
  }

  /** A player who has fallen out of the world, and would again from the spawn, waits there for ground or flight. */
  get isStranded(): boolean {
    const { mode, position } = this.player.motion;
    if (mode !== 'waiting' || !this.hasNoSurfaceBelow()) return false;
    return !new Collider(this.host.scene.world.knownAt, this.player).sweep(position.slice(), 1, -FALL_OUT);
  }

  /** A world that is neither of the game's two takes up its own game again, or begins one. */
  onWorld(world: VoxelWorld): void {
    this.cancel();
    if (world === this.portals.home || world === this.portals.far) return;
    const game = this.leftGames.get(world);
    this.beginGame(game?.portals ?? new Portals(world), game?.spawn ?? null);
  }

  beginGame(portals: Portals, spawn: Vec3 | null): void {
    const left = { portals: this.portals, spawn: this.player.chosenSpawn };
    for (const world of [left.portals.home, left.portals.far]) if (world) this.leftGames.set(world, left);
    this.portals = portals;
    this.player.chosenSpawn = spawn;
    this.cancel();
  }

  cancel(): void {
    this.crossing = null;
    this.wasInPortal = true;
    this.fallFrom = -Infinity;
  }

  respawn(): void {
    const { home, far } = this.portals;
    if (this.host.scene.world === far) bringBlocks(far, home);
    this.host.showWorld(home);
    this.cancel();
    this.player.position = this.player.spawn;
  }

  /** From beside a model that floats in empty space, the player lands on the point last looked at. */
  setDown(): void {
    const { world } = this.host.scene;
    const [x, y, z] = this.player.position;
    const [centreX, , centreZ] = this.host.centre;
    const below = world.surfaceAt(x, z);
    const beside = below === null ? world.surfaceAt(centreX, centreZ) : null;
    if (beside !== null) this.player.position = [centreX, beside + 1, centreZ];
    else if (below !== null && y - below > LONGEST_DROP) this.player.position = [x, below + 1, z];
  }

  afterStep(): void {
    const { world } = this.host.scene;
    const { position, mode } = this.player.motion;
    const x = Math.floor(position[0]);
    const y = Math.floor(position[1] + this.player.height / 2);
    const z = Math.floor(position[2]);
    const isInPortal = isPortal(world.knownAt(x, y, z));
    const enters = isInPortal && !this.wasInPortal && this.player.creative;
    this.wasInPortal = isInPortal;
    if (enters) return this.cross(x, y, z);

    this.fallFrom = mode === 'airborne' ? Math.max(this.fallFrom, y) : -Infinity;
    if (this.fallFrom - y < FALL_OUT) return;
    this.fallFrom = y;
    if (!this.hasNoSurfaceBelow()) return;
    this.respawn();
    this.player.motion.mode = 'waiting';
  }

  private hasNoSurfaceBelow(): boolean {
    const [x, y, z] = this.player.position;
    return (this.host.scene.world.surfaceAt(x, z) ?? Infinity) > y + this.player.height / 2;
  }

  private cross(x: number, y: number, z: number): void {
    const { world: from, pose } = this.host.scene;
    const opening = findLit(from, [x, y, z])!;
    const across = 2 - opening.axis;
    const heading = this.player.motion.velocity[across] || pose.forward[across];
    const { portals } = this;
    const crossing: Promise<void> = import('./crossing.ts')
      .then(({ cross }) => cross(portals, from, opening, heading > 0 ? -1 : 1))
      .then((arrival) => this.crossing === crossing && this.arrive(from, arrival))
      .catch((error: Error) => this.host.onError(error))
      .then(() => {
        if (this.crossing === crossing) this.crossing = null;
      });
    this.crossing = crossing;
  }

  private arrive(from: VoxelWorld, { world, position, yaw }: Arrival): void {
    const { scene, events } = this.host;
    // Someone who backs into a portal comes out backward too, or the same key would take them straight home.
    const [vx, , vz] = this.player.velocity;
    const isBackward = vx * scene.pose.forward[0] + vz * scene.pose.forward[2] < 0;
    this.player.position = position;
    scene.pose.turnTo(yaw + (isBackward ? Math.PI : 0), scene.pose.pitch);
    this.host.showWorld(world);
    events.emit('portal', { from: handleOf(from), to: handleOf(world), position });
  }
}
