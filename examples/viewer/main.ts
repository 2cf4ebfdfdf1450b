import { createEngine, createWorld } from 'voxelith';
import { readModel } from 'voxelith/formats';

const input = document.querySelector('input')!;
const output = document.querySelector('output')!;
const engine = await createEngine({
  canvas: document.querySelector('canvas')!,
  world: { preset: 'empty' },
  controls: 'orbit',
  background: 'transparent',
  redraw: 'onChange',
});

async function show(file: File): Promise<void> {
  const model = await readModel(file, file.name);
  const [width, height, depth] = model.size;
  const world = await createWorld({ preset: 'empty' });
  world.place(model, [0, 0, 0]);
  engine.world = world;
  engine.camera.position = [1, 0.7, 1.4];
  engine.camera.lookAt([0, 0, 0]);
  engine.camera.frame([0, 0, 0], [width - 1, height - 1, depth - 1]);
  output.textContent = `${model.count} voxels`;
}

input.onchange = () => {
  const file = input.files?.[0];
  if (file) show(file).catch((error: Error) => (output.textContent = error.message));
};

Object.assign(window, { engine }); // to try things in the console
