import type { Motion } from './body.ts';
import type { Collider } from './collider.ts';

/** In blocks. Boxes that overlap by less are left alone, so that a crowd comes to rest. */
const SLACK = 0.01;
/** In blocks: how far one step parts two bodies. It is more than a sprint covers. */
const MAX_PARTING = 0.25;

/** Returns how far it went before a block stopped it. */
function shove(collider: Collider, body: Motion, axis: number, distance: number): number {
  const from = body.position[axis];
  collider.resize(body);
  collider.sweep(body.position, axis, distance);
  return body.position[axis] - from;
}

/** Moves two bodies that overlap apart, sideways by the shorter way and never into a block. False if they do not overlap. */
export function separate(collider: Collider, a: Motion, b: Motion): boolean {
  const [here, there] = [a.position, b.position];
  if (here[1] + SLACK >= there[1] + b.height || there[1] + SLACK >= here[1] + a.height) return false;
  const [dx, dz] = [there[0] - here[0], there[2] - here[2]];
  // Those in one place take turns along x and z, or a heap would part into a single row.
  const isAlongX = dx === dz ? Math.floor(here[0] * 1024) % 3 === 0 : Math.abs(dx) > Math.abs(dz);
  const [axis, apart] = isAlongX ? [0, dx] : [2, dz];
  const overlap = (a.width + b.width) / 2 - Math.abs(apart);
  if (overlap < SLACK) return false;
  const parting = Math.min(overlap, MAX_PARTING) * (apart < 0 ? -1 : 1);
  const [massA, massB] = [a.width * a.width * a.height, b.width * b.width * b.height];
  const gone = shove(collider, b, axis, (parting * massA) / (massA + massB));
  shove(collider, a, axis, gone - parting);
  return true;
}
