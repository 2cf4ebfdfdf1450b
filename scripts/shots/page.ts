// Runs in the browser: draws one standard picture at a time, with one engine.
import { CAPABILITIES } from '../../src/backend/capabilities.ts';
import { createEngine, createWorld, type Engine, type EngineOptions, type Vec3 } from '../../src/index.ts';
import { SCENES } from './scenes.ts';

export interface Session {
  backend: 'webgpu' | 'webgl2';
  quality: EngineOptions['quality'];
  width: number;
  height: number;
}

const SEED = 42;

// The pictures are those that a GPU draws, whatever draws them here.
CAPABILITIES.software = CAPABILITIES.hardware;

let engine: Engine | undefined;
let firstView: { position: Vec3; direction: Vec3 };

export function sceneNames(): string[] {
  return Object.keys(SCENES);
}

/** Resolves to a PNG, in base 64. */
export async function shoot(name: string, { backend, quality, width, height }: Session): Promise<string> {
  const { preset, hour, viewDistance, arrange } = SCENES[name];
  // Scenes on flat ground build in the same place.
  if (!engine || engine.world.config.preset !== preset || preset === 'flat') {
    engine?.dispose();
    const canvas = document.createElement('canvas');
    canvas.style.cssText = `width: ${width}px; height: ${height}px`;
    document.body.replaceChildren(canvas);
    const world = await createWorld({ preset, seed: SEED });
    engine = await createEngine({ canvas, backend, quality, world, pixelRatio: 1, autoStart: false });
    firstView = { position: engine.camera.position, direction: engine.camera.direction };
  }
  const { position, direction } = firstView;
  engine.camera.position = position;
  engine.camera.lookAt([position[0] + direction[0], position[1] + direction[1], position[2] + direction[2]]);
  engine.hour = hour;
  engine.view = 'perspective';
  engine.configure({ viewDistance, effects: { weather: { seconds: 0 } } });
  engine.weather = 'clear';
  await arrange?.(engine);
  await engine.settled();

  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')!.putImageData(await engine.capture(), 0, 0);
  return canvas.toDataURL().split(',')[1];
}
