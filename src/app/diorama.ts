import type { Engine } from '../index.ts';
import { notify } from './notices.ts';

/** In blocks: how far below the camera the ground is looked for. */
const REACH = 2048;

/** Centres the diorama on what lies under the camera. */
function centreOnPlayer({ camera, world, diorama }: Engine): void {
  const [x, y, z] = camera.position;
  const hit = world.raycast([x, y, z], [0, -1, 0], REACH);
  diorama.center = [x, hit ? hit.position[1] + 1 : y, z];
}

export function toggleDiorama(engine: Engine): void {
  engine.view = engine.view === 'diorama' ? 'perspective' : 'diorama';
  engine.canvas.focus();
  if (engine.view === 'perspective') return;
  centreOnPlayer(engine);
  notify('Drag to pan, and scroll or pinch to zoom. Q and R turn, C cuts the roofs away, and V goes back.', {
    key: 'diorama',
  });
}
