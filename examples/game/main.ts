import { createEngine, createModel } from 'voxelith';
import { createCrosshair, createTouchControls } from 'voxelith/hud';

const FLOCK = 8;
const canvas = document.querySelector('canvas')!;
const output = document.querySelector('output')!;
const label = document.querySelector<HTMLElement>('.label')!;

const engine = await createEngine({ canvas, world: { preset: 'flat' }, controls: 'walk', viewDistance: 256 });
const { world, player, camera } = engine;
createCrosshair(engine);
createTouchControls(engine);
world.fill([-14, 0, -14], [14, 1, 14], 'stone_bricks');
world.fill([-13, 0, -13], [13, 1, 13], 'air');
player.position = [0, 0, 10];
camera.lookAt([0, 0.5, 0]);

// It faces +z: legs, a fleece, and a dark head with two eyes.
const model = createModel([6, 8, 11], (x, y, z) => {
  if (z > 7)
    return x < 1 || x > 4 || y < 4 ? null : y === 6 && z === 10 && x % 3 === 1 ? '#ffffff' : '#4a3c36';
  if (y < 3) return x % 3 === 1 && z % 5 === 1 ? '#4a3c36' : null;
  return y < 7 ? '#f0ece0' : null;
});
const flock = new Set(
  Array.from({ length: FLOCK }, (_, i) =>
    engine.addEntity({
      model,
      position: [5 * Math.sin(i), 2, 5 * Math.cos(i) - 2],
      rotation: [0, 50 * i, 0],
      scale: 1 / 8,
      body: { width: 1, height: 1 },
    }),
  ),
);

// Sheep graze ahead, and run from a player who comes near. Touch one to catch it.
engine.on('tick', () => {
  for (const sheep of flock) {
    const body = sheep.body!;
    const [dx, , dz] = sheep.position.map((at, axis) => at - player.position[axis]);
    const isScared = Math.hypot(dx, dz) < 4;
    const heading = isScared ? Math.atan2(dx, dz) : (sheep.rotation[1] * Math.PI) / 180 + 0.006;
    const speed = isScared ? 3.5 : 0.6;
    sheep.rotation = [0, (heading * 180) / Math.PI, 0];
    body.targetVelocity = [speed * Math.sin(heading), 0, speed * Math.cos(heading)];
    if (isScared) body.jump();
    if (body.touches(player) && flock.delete(sheep)) sheep.remove();
  }
});

engine.on('frame', () => {
  output.textContent = flock.size > 0 ? `Caught ${FLOCK - flock.size} of ${FLOCK} sheep.` : 'All caught!';
  const [first] = flock;
  const at = first && camera.project([first.position[0], first.position[1] + 1.2, first.position[2]]);
  label.hidden = !at;
  if (at) label.style.translate = `${at.x}px ${at.y}px`;
});

Object.assign(window, { engine, flock }); // to try things in the console
