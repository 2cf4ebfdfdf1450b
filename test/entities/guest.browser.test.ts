import { expect, it, vi } from 'vitest';
import { createModel, createWorld } from '../../src/index.ts';
import { makeEngine } from '../support/index.ts';

async function running(options) {
  const engine = await makeEngine({ backend: 'webgl2', size: [32, 32], viewDistance: 16, ...options });
  await engine.settled();
  const draw = vi.spyOn(engine.renderer.frames.graphics, 'draw');
  engine.start();
  const frames = (count: number) =>
    new Promise<void>((resolve) => {
      const stop = engine.on('frame', () => --count === 0 && resolve(stop()));
    });
  /** Waits for a run of frames in which nothing is drawn. */
  const rest = () =>
    vi.waitFor(
      async () => {
        draw.mockClear();
        await frames(4);
        expect(draw).not.toHaveBeenCalled();
      },
      { timeout: 30_000, interval: 1 },
    );
  return { engine, draw, frames, rest };
}

it('draws only when something has changed, and not while it is off-screen', async () => {
  const { engine, draw, frames, rest } = await running({ redraw: 'onChange' });
  const entity = engine.addEntity({ model: createModel([1, 1, 1], () => 'stone') });
  const light = engine.addLight({ position: [0, 0, 0] });
  const other = await createWorld({ preset: 'empty' });
  const [x, y, z] = engine.camera.position;
  const changes = [
    () => engine.camera.lookAt([5, 1, 2]),
    () => engine.world.setBlock(x, y, z - 3, 'stone'),
    () => (entity.rotation = [0, 5, 0]),
    () => entity.remove(),
    () => engine.setCrack([x, y, z - 3], 0.5),
    () => engine.addParticles({ kind: 'sparks', position: [x, y, z - 3], seconds: 0.1 }),
    () => (light.intensity = 2),
    () => (engine.hour = 11),
    () => engine.configure({ background: '#000000' }),
    () => (engine.canvas.style.width = '40px'),
    () => (engine.world = other),
  ];
  for (const change of changes) {
    await rest();
    change();
    await frames(2);
    expect(draw, String(change)).toHaveBeenCalled();
  }

  engine.configure({ redraw: 'always' });
  engine.canvas.style.marginTop = '5000px';
  await rest();
  engine.canvas.style.marginTop = '0';
  await vi.waitFor(() => expect(draw.mock.calls.length).toBeGreaterThan(3), { timeout: 30_000 });
});
