// An orthographic camera may stand anywhere along its line of sight, so its position says nothing of what it shows.
import { MAX_COORDINATE } from '../../constants.ts';
import type { Lens } from './pose.ts';
import type { Scene } from '../scene.ts';
import type { Focus } from './view.ts';

/** The sine of the least angle, below the level, at which a view is taken to look at the ground. */
const MIN_DESCENT = 0.1;
/** Of finding the ground's height under the last guess. */
const ROUNDS = 4;
/** In blocks: how far the tops of mountains, and chunks at the rim, reach beyond twice the view distance. */
const MARGIN = 1024;

const focus: Focus = { distance: 0, before: 0, behind: 0 };

function distanceToGround({ world: { ground }, pose }: Scene, { shiftRight, shiftUp }: Lens): number {
  const { position, right, up, forward } = pose;
  const x = position[0] + right[0] * shiftRight + up[0] * shiftUp;
  const y = position[1] + right[1] * shiftRight + up[1] * shiftUp;
  const z = position[2] + right[2] * shiftRight + up[2] * shiftUp;
  let distance = 0;
  for (let round = 0; round < ROUNDS && forward[1] < -MIN_DESCENT; round++) {
    const top = ground.top(Math.floor(x + forward[0] * distance), Math.floor(z + forward[2] * distance));
    const surface = Math.max(top, ground.seaLevel);
    distance = ((surface > -MAX_COORDINATE ? surface : 0) - y) / forward[1];
  }
  return distance;
}

/** Where the middle of the picture meets the ground. `undefined` with perspective. The result is reused. */
export function findFocus(scene: Scene): Focus | undefined {
  const { lens } = scene.pose;
  if (!lens?.isOrthographic) return undefined;
  focus.distance = lens.focus ?? Math.max(distanceToGround(scene, lens), lens.near);
  focus.behind = 2 * scene.viewDistance + MARGIN;
  focus.before = Math.min(focus.distance - lens.near, focus.behind);
  return focus;
}
