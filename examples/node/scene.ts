// What to draw for each kind of file, and from where.
import { openAsBlob } from 'node:fs';
import { identify, openWorld, readHeightmap, readModel, type Model } from 'voxelith/formats';
import { createWorld, type Camera, type Settings, type World, type WorldConfig } from 'voxelith/renderer';

export interface Scene {
  world: World | WorldConfig;
  settings?: Settings;
  /** Without it, the camera stays at the world's first view. */
  aim?(camera: Camera): void;
}

/** A Minecraft world is shown this far on each side of its spawn point. */
const WORLD_REACH_BLOCKS = 96;
const LANDSCAPE_WIDTH_BLOCKS = 1024;
const LANDSCAPE_RELIEF_BLOCKS = 200;

async function sceneOfModel(model: Model): Promise<Scene> {
  const [width, height, depth] = model.size;
  const world = await createWorld({ preset: 'empty' });
  world.place(model, [0, 0, 0]);
  return {
    world,
    settings: { background: 'transparent' },
    aim(camera) {
      camera.fov = 40;
      camera.position = [1, 0.7, 1.4];
      camera.lookAt([0, 0, 0]);
      camera.frame([0, 0, 0], [width - 1, height - 1, depth - 1]);
    },
  };
}

async function readAroundSpawn(data: Blob, name: string): Promise<Model> {
  const file = await openWorld(data, name);
  const columns: [number, number, number][] = [];
  file.forEachColumn((x, z) => columns.push([16 * x, 0, 16 * z]));
  // A lone region file has no spawn point.
  const [x, , z] = file.spawn ?? columns[columns.length >> 1];
  const reach = WORLD_REACH_BLOCKS;
  return file.read([x - reach, -64, z - reach], [x + reach, 319, z + reach]).finally(() => file.close());
}

async function sceneOfHeightmap(data: Blob, name: string): Promise<Scene> {
  const { width, height, heights, min, max } = await readHeightmap(data, name);
  const heightmap = {
    width,
    height,
    heights: heights.map((sample) => sample - min),
    horizontalScale: LANDSCAPE_WIDTH_BLOCKS / Math.max(width, height),
    verticalScale: LANDSCAPE_RELIEF_BLOCKS / (max - min || 1),
  };
  return {
    world: { preset: 'landscape', heightmap },
    aim(camera) {
      camera.position = [0, 2 * LANDSCAPE_RELIEF_BLOCKS, 0.4 * LANDSCAPE_WIDTH_BLOCKS];
      camera.lookAt([0, LANDSCAPE_RELIEF_BLOCKS / 2, 0]);
    },
  };
}

export async function sceneOfFile(path: string): Promise<Scene> {
  // The readers take from a Blob only the parts that they need.
  const data = await openAsBlob(path);
  const kind = await identify(data, path);
  if (kind === 'heightmap') return sceneOfHeightmap(data, path);
  return sceneOfModel(await (kind === 'world' ? readAroundSpawn : readModel)(data, path));
}
