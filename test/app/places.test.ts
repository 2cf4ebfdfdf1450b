import { describe, expect, it } from 'vitest';
import { bringGroundIntoView, goAshore, viewAtPlace, viewInTown } from '../../src/app/places/arrival.ts';
import { firstSpot, spotAlong } from '../../src/app/files/stamp-spot.ts';
import { findWorldStart } from '../../src/app/files/worlds/world-start.ts';
import { findStart } from '../../src/app/places/places.ts';
import { along } from '../../src/app/places/viewpoint.ts';
import { createWorld, type Engine, type Vec3, type World } from '../../src/index.ts';
import { createVoxelWorld } from '../../src/world/create.ts';

const flat = () => createWorld({ preset: 'flat' });

/** A wood around the origin, with snow on some of it. */
function plantWood(world: World, radius: number) {
  world.fill([-radius, 5, -radius], [radius, 7, radius], 'oak_leaves');
  world.fill([-2, 8, -2], [2, 8, 2], 'carpet_white');
  world.fill([0, 0, 0], [0, 5, 0], 'oak_log');
}

/** A flat world with a sea, 10 deep, whose shore is at x = 40. */
async function coast() {
  const world = await createWorld({ preset: 'flat', sea: { level: 10, block: 'water' } });
  world.fill([40, 0, -200], [200, 11, 200], 'sand');
  return world;
}

/** As much of an engine as moves its camera. */
function engineAt(world: World, { position, target }: { position: Vec3; target: Vec3 }, spawn: Vec3) {
  const camera = {
    position,
    direction: [0, 0, 0] as Vec3,
    lookAt(point: Vec3) {
      const way = along(point, camera.position, -1);
      camera.direction = along([0, 0, 0], way, 1 / Math.hypot(...way));
    },
  };
  camera.lookAt(target);
  return { world, camera, player: { spawn }, controls: 'fly' } as unknown as Engine;
}

describe('a stamp', () => {
  it('first lands on the shore, clear of the water, and on the water where there is no shore', async () => {
    const world = await coast();
    const [x, y] = firstSpot(world, [0.5, 40, 0.5], [0, -0.6, -0.8], [10, 4, 10]);
    expect([x - 5 >= 40, x < 70, y]).toEqual([true, true, 12]);
    expect(firstSpot(world, [-999.5, 40, 0.5], [0, -0.6, -0.8], [10, 4, 10])).toEqual([-1000, 10, -40]);
  });

  it('goes where the water was clicked, on the sea floor for a diver, and under trees', async () => {
    const world = await coast();
    expect(spotAlong(world, [0.5, 20, 0.5], [0, -1, -1])).toEqual([0, 10, -10]);
    expect(spotAlong(world, [0.5, 5, 0.5], [0, -1, -1])).toEqual([0, 0, -5]);
    const wood = await flat();
    plantWood(wood, 9);
    expect(spotAlong(wood, [5.5, 20, 0.5], [0, -1, 0])).toEqual([5, 0, 0]);
  });
});

describe('a start', () => {
  it('faces the way out of a pit, and is not looked for under water', async () => {
    const world = await flat();
    world.fill([-80, 0, -80], [80, 30, 80], 'stone');
    world.fill([-2, 0, -20], [80, 30, 20], 'air');
    const { feet, heading } = findStart(world, [0, 0, 0], 64)!;
    expect([feet, heading.map(Math.round).map(Math.abs)]).toEqual([
      [0.5, 0, 0.5],
      [1, 0, 0],
    ]);
    expect(world.raycast(along(feet, [0, 1, 0], 1.62), heading, 48)).toBeNull();
    expect(findStart(await coast(), [0, 0, 0], 30)).toBeNull();
  });

  it('in a Minecraft world is beside the wood that its spawn lies in', async () => {
    const blocks = await flat();
    plantWood(blocks, 40);
    const world = await createWorld({ preset: 'empty' });
    const cell = (i: number): Vec3 => [i & 31, i >> 10, (i >> 5) & 31];
    world.source = {
      bounds: { min: [-64, -32, -32], max: [63, 31, 31] },
      read: ({ min }) => {
        if (min[1] < 0) return 'stone';
        const palette = ['air', 'oak_leaves', 'oak_log', 'carpet_white'];
        const index = (_: unknown, i: number) => palette.indexOf(blocks.getBlock(...along(min, cell(i), 1))!);
        return { palette, blocks: Uint8Array.from({ length: 32 ** 3 }, index) };
      },
    };
    const scene = { world, bounds: world.source.bounds, section: null, ground: [0, 8, 0] };
    const job = { signal: new AbortController().signal, onProgress() {} };
    const { feet } = await findWorldStart(scene as never, { spawn: [0, 9, 0] } as never, job);
    expect([Math.abs(feet[0]) > 40, feet[1]]).toEqual([true, 0]);
  });

  it('on foot is neither on a tree nor in the sea', async () => {
    const wood = await flat();
    plantWood(wood, 9);
    const feet = [wood, await coast()].map((world) => {
      const engine = engineAt(world, { position: [0.5, 60, 0.5], target: [0, 0, -99] }, [90, 12, 0]);
      goAshore(engine);
      return engine.player.position[1];
    });
    expect(feet).toEqual([0, 12]);
    expect(viewAtPlace({ world: wood, controls: 'walk' } as Engine, [0, 0, 0]).position[1]).toBe(1.62);
  });
});

it('travel ends in the square of each town, and a short view distance still shows ground', async () => {
  const world = await createVoxelWorld({ preset: 'continent', towns: 4 });
  expect(world.map!.towns).toHaveLength(4);
  for (const town of world.map!.towns) {
    const [dx, dy, dz] = along(viewInTown(world, town).position, town.position, -1);
    expect([Math.hypot(dx, dz) < 10, dy]).toEqual([true, expect.closeTo(1.62)]);
  }
  const sight = (viewDistance?: number) => {
    const engine = engineAt(world, world.ground.firstView(), world.ground.spawn);
    bringGroundIntoView(Object.assign(engine, { settings: { viewDistance } }));
    const { position, direction } = engine.camera;
    return { position, distance: world.raycast(position, direction, (viewDistance ?? 0) / 2)?.distance };
  };
  for (const viewDistance of [32, 64, 256]) expect(sight(viewDistance).distance).toBeGreaterThan(2);
  for (const far of [4096, undefined]) expect(sight(far).position).toEqual(world.ground.firstView().position);
});
