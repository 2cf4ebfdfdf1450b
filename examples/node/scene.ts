// What to draw for each kind of file, and from where.
import { openAsBlob } from 'node:fs';
import { identify, openWorld, readHeightmap, readModel } from 'voxelith/formats';
import type { Renderer, Settings, World, WorldConfig } from 'voxelith/renderer';
import { createScene } from 'voxelith/viewer';

export interface Scene {
  world: World | WorldConfig;
  settings?: Settings;
  /** Without it, the camera stays at the world's first view. */
  arrange?(renderer: Renderer): void;
}

const READERS = { model: readModel, pack: readModel, world: openWorld, heightmap: readHeightmap };

export async function sceneOfFile(path: string): Promise<Scene> {
  // The readers take from a Blob only the parts that they need.
  const data = await openAsBlob(path);
  const kind = await identify(data, path);
  const scene = await createScene(await READERS[kind](data, path), { floor: false });
  return {
    world: scene.world,
    settings: { ...scene.settings, background: kind === 'model' ? 'transparent' : 'sky' },
    arrange(renderer) {
      const { camera } = renderer;
      renderer.hour = scene.hour;
      renderer.section = scene.section;
      camera.fov = scene.fov ?? camera.fov;
      camera.position = [0, 0, 0];
      camera.lookAt(scene.direction);
      camera.frame(scene.framed.min, scene.framed.max);
    },
  };
}
