import { checkBoolean, checkChoice, checkNumber, checkRecord } from '../common/check.ts';
import type { Pose } from '../meshing/skeleton.ts';
import type { RiggedCharacter } from '../meshing/triangles.ts';

/** An animation under way, or the rest pose. */
interface Run {
  name: string | null;
  /** Its frames in the skeleton's table. */
  first: number;
  steps: number;
  seconds: number;
  loop: boolean;
  speed: number;
  /** At the scene's time `since`, it had played for `played` of its own seconds. */
  since: number;
  played: number;
}

const REST: Run = { name: null, first: 0, steps: 0, seconds: 0, loop: false, speed: 1, since: 0, played: 0 };

function playedAt(run: Run, time: number): number {
  return run.played + (time - run.since) * run.speed;
}

function frameAt(run: Run, time: number): number {
  const share = run.seconds > 0 ? playedAt(run, time) / run.seconds : 0;
  return run.first + run.steps * (run.loop ? share % 1 : Math.min(share, 1));
}

/** What an entity plays. All follows from the scene's time, so nothing has to be advanced. */
export class Playback {
  private run = REST;
  private before = REST;
  private fade = 0;
  private fadeEnd = -Infinity;

  nameAt(time: number): string | null {
    const { run } = this;
    return run.loop || playedAt(run, time) < run.seconds ? run.name : null;
  }

  /** Whether its pose goes on changing. */
  movesAt(time: number): boolean {
    return time < this.fadeEnd || (this.nameAt(time) !== null && this.run.speed * this.run.seconds > 0);
  }

  play(character: RiggedCharacter | undefined, name: string | null, options: unknown, time: number): void {
    const given = checkRecord('options', options, ['fade', 'loop', 'speed']);
    const fade = checkNumber('options.fade', given.fade ?? 0, 0, 3600);
    const loop = checkBoolean('options.loop', given.loop ?? true);
    const speed = checkNumber('options.speed', given.speed ?? 1, 0, 1000);
    const names = character?.animations.map((animation) => animation.name) ?? [];
    const index = name === null ? -1 : names.indexOf(checkChoice('animation', name, names));
    const resumes = (run: Run): boolean => run.name === name && (name === null || (run.loop && loop));
    const from = (played: number): Run =>
      index < 0
        ? REST
        : {
            ...character!.animations[index],
            ...character!.skeleton.clips[index],
            loop,
            speed,
            since: time,
            played,
          };
    if (resumes(this.run)) return void (this.run = from(playedAt(this.run, time)));
    // A fade that is turned back goes on from its mix. Any other starts from what shows most.
    const share = this.shareBefore(time);
    const turnsBack = share > 0 && resumes(this.before);
    const next = from(turnsBack ? playedAt(this.before, time) : 0);
    if (turnsBack || share < 0.5) this.before = this.run;
    this.run = next;
    this.fade = fade;
    this.fadeEnd = time + fade * (turnsBack ? 1 - share : 1);
  }

  write(time: number, out: Pose, at = 0): void {
    out[at] = frameAt(this.run, time);
    out[at + 2] = this.shareBefore(time);
    out[at + 1] = out[at + 2] > 0 ? frameAt(this.before, time) : 0;
  }

  private shareBefore(time: number): number {
    return time < this.fadeEnd ? (this.fadeEnd - time) / this.fade : 0;
  }
}
