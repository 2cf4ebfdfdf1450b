// The world, the renderer and the frame loop all live here, so a busy page drops no frame.
import { createRenderer, type Renderer, type Vec3 } from 'voxelith/renderer';
import type { Size, Start } from './messages.ts';

const TOWER_HEIGHT = 32;
const ORBIT_BLOCKS = 20;
const RADIANS_A_SECOND = 0.2;

/** The page's last word on it. It can arrive while the renderer is starting. */
let size: Size | undefined;

/** Builds it where the camera starts, and returns a point just under its top. */
function buildTower({ world, camera }: Renderer): Vec3 {
  const [x, , z] = camera.position.map(Math.round);
  const ground = world.surfaceAt(x, z) ?? 0;
  const top = ground + TOWER_HEIGHT;
  world.fill([x - 2, ground, z - 2], [x + 2, top, z + 2], '#d02020');
  world.setBlock(x, top + 1, z, 'lantern');
  return [x + 0.5, top - 3, z + 0.5];
}

async function run({ canvas, backend, viewDistance }: Start): Promise<void> {
  const renderer = await createRenderer({ canvas, backend, viewDistance, world: { seed: 42 } });
  renderer.on('error', (error) => postMessage(error.message));
  renderer.on('progress', ({ pending, settled }) =>
    postMessage(settled ? `Loaded on ${renderer.backend}` : `${pending} to go`),
  );
  const [x, y, z] = buildTower(renderer);

  let lastMs = performance.now();
  for (;;) {
    const nowMs = await new Promise(requestAnimationFrame);
    const angle = (RADIANS_A_SECOND * nowMs) / 1000;
    renderer.camera.position = [
      x + ORBIT_BLOCKS * Math.sin(angle),
      y + 4,
      z + ORBIT_BLOCKS * Math.cos(angle),
    ];
    renderer.camera.lookAt([x, y, z]);
    if (size) renderer.resize(size.width, size.height);
    await renderer.renderFrame(Math.max(nowMs - lastMs, 0) / 1000);
    lastMs = nowMs;
  }
}

onmessage = ({ data }: MessageEvent<Start | Size>) => {
  if ('canvas' in data) run(data).catch((error: Error) => postMessage(error.message));
  else size = data;
};
