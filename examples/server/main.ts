import { createEngine, createWorld } from 'voxelith';
import { createTouchControls } from 'voxelith/hud';

const world = await createWorld({ preset: 'empty' });
world.source = {
  bounds: { min: [-512, 0, -512], max: [511, 31, 511] },
  maxLevel: 5,
  async read({ level, x, y, z, signal }) {
    const response = await fetch(`/chunks/${level}/${x}/${y}/${z}`, { signal });
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    return { palette: ['air', 'sandstone', 'sand'], blocks: new Uint8Array(await response.arrayBuffer()) };
  },
};

const engine = await createEngine({ canvas: document.querySelector('canvas')!, world, controls: 'fly' });
createTouchControls(engine);
engine.camera.position = [0, 44, 0];
engine.camera.lookAt([40, 16, -40]);

const output = document.querySelector('output')!;
engine.on(
  'progress',
  ({ pending, settled }) => (output.textContent = settled ? 'Loaded' : `${pending} to go`),
);
engine.on('error', (error) => (output.textContent = error.message));

Object.assign(window, { engine }); // to try things in the console
