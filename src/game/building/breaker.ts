import { checkNumber, frozenVec3, type Vec3 } from '../../common/check.ts';
import { STEP_SECONDS } from '../../world/physics/body.ts';
import type { RayHit } from '../../world/types.ts';
import type { Breaking, Player } from '../types.ts';

/** The work on a block that takes time to break. It is lost on looking away or letting go. */
export class Breaker {
  breaking: Breaking | null = null;

  constructor(
    private readonly player: Player,
    private readonly setCrack: (position: Vec3, progress: number) => void,
  ) {}

  secondsFor({ block, position }: RayHit): number {
    const given = this.player.breakSeconds;
    if (typeof given === 'number') return given;
    return checkNumber('The result of player.breakSeconds', given(block, frozenVec3(position)), 0, Infinity);
  }

  /** One step of work on a block, or of rest. True when it is done. */
  step(hit: RayHit | null): boolean {
    const before = this.breaking;
    const isSame = hit?.block === before?.block && String(hit?.position) === String(before?.position);
    const seconds = hit ? this.secondsFor(hit) : 0;
    const progress = seconds > 0 ? (isSame ? before!.progress : 0) + STEP_SECONDS / seconds : 0;
    const isDone = progress > 1 - 1e-9;
    if (before) this.setCrack(before.position, 0);
    this.breaking =
      hit && progress > 0 && !isDone
        ? Object.freeze({ block: hit.block, position: frozenVec3(hit.position), progress })
        : null;
    if (this.breaking) this.setCrack(this.breaking.position, progress);
    return isDone;
  }
}
