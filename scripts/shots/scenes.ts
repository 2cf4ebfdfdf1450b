// The standard pictures. Each sets up the engine, starting from the first view of its preset.
import { exportRegion, readModel } from '../../src/formats/index.ts';
import { createWorld, type Engine, type Vec3, type World, type WorldConfig } from '../../src/index.ts';
import { minecraftBlocks, ownBlocks } from './blocks.ts';
import { characters, waterfall } from './game.ts';
import { bestPlace, clearestLook, groundAt, nearestTown, offset, westShore } from './places.ts';

export interface Scene {
  preset: WorldConfig['preset'];
  hour: number;
  /** A close view loads much sooner with less of the world. */
  viewDistance?: number;
  arrange?(engine: Engine): void | Promise<void>;
}

function aim({ camera }: Engine, from: Vec3, at: Vec3): void {
  camera.position = from;
  camera.lookAt(at);
}

function peak(engine: Engine): void {
  const { world, camera } = engine;
  const start = camera.position;
  const top = bestPlace(world, start, 4000, 64, (x, z) => groundAt(world, x, z));
  aim(engine, offset(top, 0, 40, 0), [
    start[0],
    top[1] - 0.18 * Math.hypot(start[0] - top[0], start[2] - top[2]),
    start[2],
  ]);
}

function aboveClouds(engine: Engine): void {
  const { world, camera } = engine;
  const top = bestPlace(world, camera.position, 4000, 64, (x, z) => groundAt(world, x, z));
  const eye = offset(camera.position, 0, top[1] + 1500, 0);
  aim(engine, eye, offset(eye, -60, -22, 80));
}

function forestShafts(engine: Engine): void {
  forestFloor(engine);
  const eye = offset(engine.camera.position, -3, 0.5, -2);
  aim(engine, eye, offset(eye, 10, 2.5, 2));
}

function overcast(engine: Engine): void {
  engine.configure({ effects: { clouds: { coverage: 1 } } });
}

function inWeather(weather: Engine['weather'], arrange: (engine: Engine) => void): Scene['arrange'] {
  return (engine) => {
    engine.weather = weather;
    arrange(engine);
  };
}

function forestFloor(engine: Engine): void {
  const { world, camera } = engine;
  const around = [
    [0, 0],
    [40, 0],
    [-40, 0],
    [0, 40],
    [0, -40],
  ];
  const spot = bestPlace(world, nearestTown(world, camera.position), 1500, 50, (x, z) => {
    const wooded = around.filter(([dx, dz]) => /broadleaf/.test(world.map!.biomeAt(x + dx, z + dz))).length;
    return (
      wooded -
      around.reduce(
        (sum, [dx, dz]) => sum + Math.abs(groundAt(world, x + dx, z + dz) - groundAt(world, x, z)),
        0,
      ) /
        40
    );
  });
  const isFree = (x: number, z: number): boolean => world.getBlock(x, groundAt(world, x, z) + 2, z) === 'air';
  const eye = offset(
    bestPlace(world, spot, 4, 1, (x, z) => Number(isFree(x, z))),
    0.5,
    2,
    0.5,
  );
  aim(engine, eye, clearestLook(world, eye, 40));
}

function street(engine: Engine): void {
  const eye = offset(nearestTown(engine.world, engine.camera.position), 0, 2.2, 0);
  const at = clearestLook(engine.world, eye, 70);
  aim(engine, offset(eye, (at[0] - eye[0]) * 0.4, 0, (at[2] - eye[2]) * 0.4), at);
}

function overTown(engine: Engine): void {
  const square = nearestTown(engine.world, engine.camera.position);
  const from = offset(square, 26, 0, 30);
  aim(engine, [from[0], Math.max(square[1], groundAt(engine.world, from[0], from[2])) + 22, from[2]], square);
}

/** From the tower in the square to the boat at the pier, at a pixel a voxel where the picture is large enough. */
function townDiorama(engine: Engine): void {
  const center = offset(nearestTown(engine.world, engine.camera.position), 27, 0, -14);
  Object.assign(engine.diorama, { center, span: 112.5, detail: 8, memoryBudget: 256e6, cut: null });
  engine.view = 'diorama';
}

function dioramaClose(engine: Engine): void {
  engine.camera.lookAt(nearestTown(engine.world, engine.camera.position));
  Object.assign(engine.diorama, { span: engine.canvas.clientHeight / 16, detail: 16 });
  engine.view = 'diorama';
}

function sunset(engine: Engine): void {
  const shore = offset(westShore(engine.world, engine.camera.position), -6, 6, 0);
  aim(engine, shore, offset(shore, -100, 4, -22));
}

/** A place over the water, so far out from the end of the nearest town's pier, and the way back to the town. */
function offPier(
  { world, camera }: Engine,
  distance: number,
  height: number,
): [eye: Vec3, dx: number, dz: number] {
  const square = nearestTown(world, camera.position);
  const dock = world.map!.towns.find(({ position }) => position[0] === square[0])!.dock!;
  const length = Math.hypot(square[0] - dock[0], square[2] - dock[2]);
  const [dx, dz] = [(square[0] - dock[0]) / length, (square[2] - dock[2]) / length];
  return [[dock[0] - dx * distance, world.map!.seaLevel + height, dock[2] - dz * distance - 22], dx, dz];
}

function calmLake(engine: Engine): void {
  const [eye, dx, dz] = offPier(engine, 80, 3);
  aim(engine, eye, offset(eye, 100 * dx, 4, 100 * dz + 14));
}

function stainedRoom(engine: Engine): void {
  const { world } = engine;
  world.fill([-1, -1, -8], [10, 8, 8], 'stone_bricks');
  world.fill([0, -1, -7], [9, -1, 7], 'plaster');
  world.fill([0, 0, -7], [9, 7, 7], 'air');
  ['glass_red', 'glass_yellow', 'glass_green', 'glass_blue'].forEach((glass, i) =>
    world.fill([-1, 1, 3 * i - 5], [-1, 5, 3 * i - 4], glass),
  );
  aim(engine, [9, 3.4, -6], [2, 1, 1]);
}

function pier(engine: Engine): void {
  const [eye, dx, dz] = offPier(engine, 8, 8);
  aim(engine, eye, offset(eye, 30 * dx, -9, 30 * dz));
}

function underWater(engine: Engine): void {
  const { world } = engine;
  const { seaLevel } = world.map!;
  const bed = bestPlace(
    world,
    westShore(world, engine.camera.position),
    200,
    4,
    (x, z) => -Math.abs(groundAt(world, x, z) - seaLevel + 8),
  );
  aim(engine, offset(bed, 0, 3, 0), offset(bed, 10, 4.5, 3));
}

function litCave(engine: Engine): void {
  const { world } = engine;
  const looks: Vec3[] = [
    [1, 0, 0],
    [-1, 0, 0],
    [0, 0, 1],
    [0, 0, -1],
    [0, 1, 0],
  ];
  const room = (at: Vec3): number =>
    looks.reduce((sum, look) => sum + Math.sqrt(world.raycast(at, look, 16)?.distance ?? 16), 0);
  const spots = Array.from({ length: 400 }, (_, i): Vec3 => [
    (i % 20) * 6 + 0.5,
    5.5,
    Math.floor(i / 20) * 6 + 0.5,
  ]);
  const eye = spots.sort((a, b) => room(b) - room(a))[0];
  const at = clearestLook(world, eye, 30);
  ['lamp_blue', 'lantern', 'lamp_green'].forEach((lamp, i) => {
    const look = [
      at[0] - eye[0] + (at[2] - eye[2]) * (i - 1) * 0.7,
      4,
      at[2] - eye[2] - (at[0] - eye[0]) * (i - 1) * 0.7,
    ] as const;
    const hit = world.raycast(eye, look, 24);
    if (hit) world.setBlock(...offset(hit.position, ...hit.normal), lamp);
  });
  aim(engine, eye, at);
}

function stainedGlass(engine: Engine): void {
  const { world } = engine;
  const [x, y, z] = westShore(world, engine.camera.position);
  world.fill([x - 4, y, z - 8], [x + 9, y + 12, z + 8], 'air');
  world.fill([x - 3, y - 4, z - 7], [x + 9, y, z + 7], 'stone_bricks');
  world.fill([x - 2, y + 1, z - 7], [x - 2, y + 6, z + 7], 'stone_bricks');
  const panes = ['glass_red', 'glass_yellow', 'glass', 'glass_blue', 'frosted_glass'];
  panes.forEach((glass, i) =>
    world.fill([x - 2, y + 1, z - 7 + 3 * i], [x - 2, y + 5, z - 6 + 3 * i], glass),
  );
  aim(engine, [x + 7, y + 4.2, z + 2], [x - 2, y + 3, z]);
}

/** A lighthouse in colours of its own. */
function buildLighthouse(world: World): void {
  for (let y = 0; y < 40; y++) {
    const radius = y < 3 ? 11 - y : y < 28 ? 7 - y / 10 : y < 30 ? 6.5 : y < 35 ? 3.5 : 39.5 - y;
    const stripe = Math.floor((y - 3) / 5) % 2 ? '#d2322d' : '#f2eee4';
    const color = y < 3 ? '#77736b' : y < 28 ? stripe : y >= 30 && y < 35 ? '#ffd95a' : '#2c3440';
    for (let i = 0; i < 23 * 23; i++) {
      const [x, z] = [(i % 23) - 11, Math.floor(i / 23) - 11];
      if (Math.hypot(x, z) <= radius) world.setBlock(x, y, z, color);
    }
  }
}

async function importedModel(engine: Engine): Promise<void> {
  const workshop = await createWorld({ preset: 'empty' });
  buildLighthouse(workshop);
  const model = await readModel(
    await exportRegion(workshop, [-11, 0, -11], [11, 39, 11], 'vox'),
    'lighthouse.vox',
  );
  engine.configure({ effects: { cloudShadows: false } });
  engine.world.place(model, [0, 0, 0]);
  aim(engine, [44, 26, 40], [11, 18, 11]);
}

export const SCENES: Record<string, Scene> = {
  'first-view': { preset: 'continent', hour: 7.75 },
  forenoon: { preset: 'continent', hour: 10.25 },
  islands: { preset: 'islands', hour: 9 },
  canyons: { preset: 'canyons', hour: 9 },
  wilds: { preset: 'wilds', hour: 9 },
  peak: { preset: 'continent', hour: 16, arrange: peak },
  'forest-floor': { preset: 'continent', hour: 10, viewDistance: 1024, arrange: forestFloor },
  'forest-shafts': { preset: 'continent', hour: 8, viewDistance: 1024, arrange: forestShafts },
  'above-clouds': { preset: 'continent', hour: 16.5, arrange: aboveClouds },
  overcast: { preset: 'continent', hour: 11, arrange: overcast },
  'morning-mist': { preset: 'continent', hour: 6.6 },
  'town-street': { preset: 'continent', hour: 10, viewDistance: 4096, arrange: street },
  'rainy-street': { preset: 'continent', hour: 15, viewDistance: 4096, arrange: inWeather('rain', street) },
  'snowy-town': { preset: 'continent', hour: 12, viewDistance: 4096, arrange: inWeather('snow', overTown) },
  shore: { preset: 'continent', hour: 11, viewDistance: 4096, arrange: pier },
  'calm-lake': { preset: 'continent', hour: 17.4, arrange: calmLake },
  'stained-room': { preset: 'flat', hour: 15.5, viewDistance: 256, arrange: stainedRoom },
  'town-night': { preset: 'continent', hour: 22, viewDistance: 4096, arrange: overTown },
  sunset: { preset: 'continent', hour: 17.75, arrange: sunset },
  'under-water': { preset: 'continent', hour: 11, viewDistance: 256, arrange: underWater },
  'stained-glass': { preset: 'continent', hour: 11, viewDistance: 4096, arrange: stainedGlass },
  'diorama-day': { preset: 'continent', hour: 15, arrange: townDiorama },
  'diorama-night': { preset: 'continent', hour: 2.5, arrange: townDiorama },
  'diorama-close': { preset: 'continent', hour: 15, arrange: dioramaClose },
  'lit-cave': { preset: 'hills', hour: 12, viewDistance: 256, arrange: litCave },
  'own-blocks': { preset: 'flat', hour: 15, viewDistance: 2048, arrange: ownBlocks },
  'minecraft-blocks': { preset: 'flat', hour: 10, viewDistance: 2048, arrange: minecraftBlocks },
  characters: { preset: 'flat', hour: 15, viewDistance: 512, arrange: characters },
  waterfall: { preset: 'flat', hour: 10, viewDistance: 512, arrange: waterfall },
  'imported-model': { preset: 'flat', hour: 10, viewDistance: 2048, arrange: importedModel },
};
