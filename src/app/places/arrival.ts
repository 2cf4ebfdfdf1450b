// Where the player is put when play begins, and after a leap across the map.
import type { Engine, Town, Vec3, World } from '../../index.ts';
import {
  EYE_HEIGHT,
  findStart,
  footingBelow,
  footingsAround,
  openestHeading,
  startOnTop,
  type Start,
} from './places.ts';
import { along, chosenDistance, goTo, type Viewpoint } from './viewpoint.ts';

/** A world's first view is of things that lie up to this many blocks away. */
const FIRST_VIEW_DEPTH = 384;
/** In blocks: how far a walker is moved to find ground, and to the spawn if there is none. */
const [NEAR, MAX_LEAP] = [48, 1024];
const SQUARE_RADIUS = 7;
/** In blocks: a flyer arrives this far above the highest of these columns, along x and z. */
const OVERLOOK_HEIGHT = 10;
const TREE_SAMPLES = [-12, -6, 0, 6, 12];

type View = Omit<Viewpoint, 'controls'>;

export function viewFrom({ feet, heading }: Start): View {
  const position = along(feet, [0, 1, 0], EYE_HEIGHT);
  return { position, target: along(position, heading, 64) };
}

/** At a short view distance a new game's overlook shows only sky, so the camera comes down near the spawn. */
export function bringGroundIntoView(engine: Engine): void {
  const { camera, player, world, controls } = engine;
  const reach = chosenDistance(engine);
  const [x, y, z] = camera.position;
  const height = y - (world.surfaceAt(x, z) ?? y);
  if (reach >= FIRST_VIEW_DEPTH || (!world.map && height < reach / 3)) return;
  const [dx, , dz] = camera.direction;
  const [backX, , backZ] = along(player.spawn, [dx, 0, dz], -reach / 5);
  const above = Math.max(player.spawn[1] + reach / 8, (world.surfaceAt(backX, backZ) ?? 0) + 4);
  goTo(engine, {
    position: [backX, above, backZ],
    target: along(player.spawn, [dx, 0, dz], reach / 8),
    controls,
  });
}

/** The first view is often from above the sea or a wood, and a walk should begin on the ground. */
export function goAshore({ camera, player, world }: Engine): void {
  const { position } = camera;
  if (footingBelow(world, position) || world.surfaceAt(position[0], position[2]) === null) return;
  const isSpawnNear = Math.hypot(player.spawn[0] - position[0], player.spawn[2] - position[2]) <= MAX_LEAP;
  const feet = footingsAround(world, position, NEAR).next().value ?? (isSpawnNear ? player.spawn : null);
  if (!feet) return;
  player.position = feet;
  camera.lookAt(viewFrom({ feet, heading: openestHeading(world, feet, NEAR).heading }).target);
}

/** In the town's square, looking across its middle and down a street. */
export function viewInTown(world: World, { position: square }: Town): View {
  const eyes = along(square, [0, 1, 0], EYE_HEIGHT);
  const back = along([0, 0, 0], openestHeading(world, square, NEAR).heading, -1);
  const room = (world.raycast(eyes, back, SQUARE_RADIUS)?.distance ?? SQUARE_RADIUS) - 1;
  const [feet] = footingsAround(world, along(eyes, back, room), SQUARE_RADIUS);
  const { position } = viewFrom(feet ? { feet, heading: back } : startOnTop(world, along(square, back, 2)));
  return { position, target: eyes };
}

/** A walker arrives on the ground, and a flyer just above the trees. */
export function viewAtPlace({ world, controls }: Engine, ground: Vec3): View {
  if (controls === 'walk') return viewFrom(findStart(world, ground, NEAR) ?? startOnTop(world, ground));
  const [x, y, z] = ground;
  const tops = TREE_SAMPLES.flatMap((dx) => TREE_SAMPLES.map((dz) => world.surfaceAt(x + dx, z + dz) ?? y));
  const above = Math.max(...tops) + OVERLOOK_HEIGHT;
  return { position: [x, above, z], target: [x, above - 12, z - 50] };
}
