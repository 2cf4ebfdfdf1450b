import type { Vec3 } from '../../common/check.ts';
import { NOWHERE } from '../classic/table/layout.ts';
import { findSpawn, scoreView, type View } from '../classic/map/views.ts';
import type { Ground } from '../ground.ts';
import { heading } from '../heading.ts';
import { GraphProgram } from './program.ts';

/** The land around the origin is surveyed on a grid of so many columns a side, so many blocks apart. */
const [SURVEYED, STEP, LEVEL] = [36, 40, 2];
/** In blocks: how far a view is judged, and the least that the eye is over the ground. */
const [REACH, LIFT] = [480, 24];
/** With less ground than this share of the grid, it is looked at from outside. */
const LEAST_LAND = 0.05;

/** From 0 to 4: how far the ground stays well below the eye, in the middle of the view. */
function openness([x, y, z]: Vec3, turns: number, heightAt: (x: number, z: number) => number): number {
  const free = [-0.04, 0, 0.04].map((offset) => {
    const [dx, dz] = heading(turns + offset);
    let along = STEP;
    while (along < 10 * STEP && heightAt(x + dx * along, z + dz * along) < y - 1.5 * LIFT) along += STEP / 2;
    return along / (10 * STEP);
  });
  return (4 * free.reduce((sum, share) => sum + share)) / free.length;
}

/** A graph's world, with the places that can be found on it. It has no map and no biomes. */
export class GraphGround extends GraphProgram implements Ground {
  readonly plan = null;
  private view: View | undefined;
  private spawnPlace: Vec3 | undefined;

  createMap(): null {
    return null;
  }

  biomeAt(): undefined {
    return undefined;
  }

  firstView(): View {
    return (this.view ??= this.findView());
  }

  get spawn(): Vec3 {
    const { position, target } = this.firstView();
    return (this.spawnPlace ??= this.spawnNear([target[0], position[1], target[2]]));
  }

  spawnNear(place: Vec3): Vec3 {
    const found = this.bounds.highest === NOWHERE ? place : findSpawn(this, place);
    return found[1] === NOWHERE ? place : found;
  }

  private findView(): View {
    const places = Array.from({ length: SURVEYED ** 2 }, (_, i) =>
      [i % SURVEYED, Math.floor(i / SURVEYED)].map((n) => (n - SURVEYED / 2) * STEP),
    );
    const tops = this.topsOf(
      places.map(([x]) => x >> LEVEL),
      places.map(([, z]) => z >> LEVEL),
      LEVEL,
    );
    const land = places.flatMap(([x, z], i): Vec3[] => (tops[i] === NOWHERE ? [] : [[x, tops[i], z]]));
    if (land.length < LEAST_LAND * places.length) {
      const usual = [0, this.top(0, 0) === NOWHERE ? Math.max(this.seaLevel, 0) : this.top(0, 0), 0];
      const [[x, y, z] = usual] = land.sort((a, b) => Math.hypot(a[0], a[2]) - Math.hypot(b[0], b[2]));
      const back = STEP * (1.5 + Math.sqrt(land.length));
      return { position: [x + back / 2, y + back / 3, z + back], target: [x, y - back / 6, z] };
    }
    const indexOf = (at: number): number =>
      Math.min(Math.max(Math.round(at / STEP) + SURVEYED / 2, 0), SURVEYED - 1);
    const heightAt = (x: number, z: number): number =>
      Math.max(tops[indexOf(x) + indexOf(z) * SURVEYED], this.bounds.lowest);
    let best = { score: -Infinity, position: [0, 0, 0] as Vec3, turns: 0 };
    const within = (x: number, z: number, steps: number): number[] =>
      [-1, 0, 1].flatMap((dx) =>
        [-1, 0, 1].map((dz) => heightAt(x + dx * steps * STEP, z + dz * steps * STEP)),
      );
    for (const [x, z] of places.filter((place) => place.every((at) => Math.abs(at) <= 6 * STEP))) {
      // Over low ground and nearly as high as what stands around it, one sees both the foot and the top of things.
      const ground = Math.max(heightAt(x, z), this.seaLevel);
      const around = Math.max(...[2, 3, 4, 6].flatMap((steps) => within(x, z, steps)), ground);
      const position: Vec3 = [
        x + 0.5,
        Math.round(ground + Math.max(0.85 * (around - ground), LIFT)),
        z + 0.5,
      ];
      const crowding = (Math.max(...within(x, z, 1), ground) - ground) / (position[1] - ground);
      for (let turns = 0; turns < 1; turns += 1 / 12) {
        const score =
          scoreView(this.table, position, turns, REACH, heightAt) +
          openness(position, turns, heightAt) -
          crowding +
          Math.min((position[1] - ground) / 50, 2) -
          Math.hypot(x, z) / (100 * STEP);
        if (score > best.score) best = { score, position, turns };
      }
    }
    const [[x, y, z], [dx, dz]] = [best.position, heading(best.turns)];
    const position: Vec3 = [x, Math.max(y, this.top(Math.floor(x), Math.floor(z)) + LIFT), z];
    return { position, target: [x + 100 * dx, position[1] - 18, z + 100 * dz] };
  }
}
