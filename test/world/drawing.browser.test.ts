import { expect, it, onTestFinished, vi } from 'vitest';
import { createWorld, type Engine, type Vec3 } from '../../src/index.ts';
import { Footprint, forgetFootprints } from '../../src/terrain/classic/footprint.ts';
import { cellIndex } from '../../src/world/edits/cells.ts';
import { onBothBackends, pixelAt, takeErrors } from '../support/index.ts';
import { modelOf, plainTile } from './support.ts';

/** Which of red, green and blue stands out in the middle of the picture. */
function hueIn(picture: ImageData) {
  const rgb = [...pixelAt(picture, picture.width >> 1, picture.height >> 1)].slice(0, 3);
  const most = Math.max(...rgb);
  return most > 100 && rgb.filter((part) => part > most / 2).length === 1 ? 'rgb'[rgb.indexOf(most)] : 'none';
}

async function hueOf(engine: Engine) {
  await engine.settled();
  return hueIn(await engine.capture());
}

const VIEW = {
  from: [0.5, 3, 0.6] as Vec3,
  at: [0.5, 0, 0.5] as Vec3,
  debugView: 'albedo',
  size: [32, 32],
} as const;

onBothBackends('a changing world', ({ stage }) => {
  it('draws colours, tiles and shapes that were added after the start', async () => {
    const engine = await stage({ ...VIEW, world: { preset: 'empty' } });
    const { world } = engine;
    world.place(modelOf([{ color: '#ff0000' }], [[0, 0, 0, 0]]), [0, 0, 0]);
    expect(await hueOf(engine)).toBe('r');
    world.addBlocks([{ name: 'mine', tiles: 'mine', shape: 'slab' }], { mine: plainTile(0, 255, 0) });
    world.setBlock(0, 0, 0, 'mine');
    expect(await hueOf(engine)).toBe('g');
    world.addBlocks([], { mine: plainTile(0, 0, 255) });
    expect(await hueOf(engine)).toBe('b');
    world.undo();
    expect(await hueOf(engine)).toBe('r');
  });

  it('shows an edit in the next frame, without generating its chunk on the main thread', async () => {
    const engine = await stage({ ...VIEW, world: { preset: 'flat' } });
    const { world } = engine;
    // WebGL2 has a worker generate the chunks around the camera, which nothing waits for.
    const { workers } = engine.renderer.frames.graphics.geometry;
    while (workers?.isFetchingGrounds) await engine.renderFrame();
    forgetFootprints(world.ground.table);
    const surveys = vi.spyOn(Footprint.prototype, 'survey');
    for (const color of ['#ff0000', '#00ff00', '#0000ff']) {
      world.setBlock(0, 0, 0, color);
      expect(hueIn(await engine.capture())).toBe('rgb'[color.indexOf('ff') >> 1]);
    }
    expect(surveys).not.toHaveBeenCalled();
    surveys.mockRestore();
  });

  it('stays lit while new colours are painted', async () => {
    const engine = await stage({
      ...VIEW,
      world: { preset: 'empty' },
      build: (world) => {
        world.fill([-2, -1, -2], [2, 5, 2], '#ffffff');
        world.fill([0, 0, 0], [0, 4, 0], 'air');
        world.setBlock(1, 0, 0, 'lamp_red');
      },
      debugView: 'light',
      hour: 0,
      effects: { light: true, shadows: false, ssao: false },
    });
    for (let i = 0; i < 3; i++) {
      engine.world.setBlock(2, 5, 2, `#12345${i}`);
      expect(hueIn(await engine.capture())).toBe('r');
    }
  });

  it('loads a view under nothing but a loop of frames, and lets timers run', async () => {
    const engine = await stage({ ...VIEW, world: { preset: 'empty' } });
    engine.world = await createWorld({ preset: 'flat', soil: [{ block: '#00ff00', thickness: 1 }] });
    let hasTimerRun = false;
    setTimeout(() => (hasTimerRun = true));
    for (let frame = 0; frame === 0 || engine.stats().pendingChunks > 0; frame++) {
      expect(frame).toBeLessThan(2000);
      await engine.renderFrame();
    }
    expect([hueIn(await engine.capture()), hasTimerRun]).toEqual(['g', true]);
  });

  it('has no chunks pending while the diorama has paused streaming', async () => {
    const engine = await stage({ ...VIEW, world: { preset: 'empty' } });
    engine.world = await createWorld({ preset: 'flat' });
    engine.view = 'diorama';
    onTestFinished(() => void (engine.view = 'perspective'));
    await engine.renderFrame();
    expect(engine.stats().pendingChunks).toBe(0);
  });

  it('settles while a game goes on editing, with what was asked before', async () => {
    const effects = { light: true, grass: true };
    const engine = await stage({ ...VIEW, world: { preset: 'flat' }, effects });
    let edits = 0;
    // After each update there are new edits, near and far, and new colours.
    const edit = () => {
      for (let i = 0; i < 12; i++, edits++)
        engine.world.setBlock(
          ((edits * 37) % 120) - 60,
          0,
          3 + ((edits * 11) % 50),
          `#80${(4096 + (edits % 4096)).toString(16)}`,
        );
    };
    const stop = engine.on('progress', edit);
    engine.world.fill([-60, 0, -60], [60, 0, 1], '#0000ff');
    await engine.settled();
    stop();
    expect(edits).toBeGreaterThan(12);
    expect(hueIn(await engine.capture())).toBe('b');
  });

  it("draws a source's chunks beside one that fails, after an invalidation, under edits and from afar", async () => {
    const world = await createWorld({ preset: 'empty' });
    let color = '#ff0000';
    world.source = {
      read: async ({ x, z }) => (x === 1 && z === 1 ? Promise.reject(new Error('Offline')) : color),
      bounds: { min: [-64, -32, -64], max: [63, -1, 63] },
    };
    const engine = await stage({ ...VIEW, world });
    expect(await hueOf(engine)).toBe('r');
    color = '#00ff00';
    world.invalidate([-64, -1, -64], [63, -1, 63]);
    expect(await hueOf(engine)).toBe('g');
    world.setBlock(0, -1, 0, '#0000ff');
    expect(await hueOf(engine)).toBe('b');
    await stage({ ...VIEW, from: [-16, 400, -15], at: [-16, 0, -16], viewDistance: 1024 });
    expect(await hueOf(engine)).toBe('g');
    world.source = null;
    expect(await hueOf(engine)).toBe('none');
    expect(String(takeErrors())).toContain('chunk (1, -1, 1) of level 0: Offline');
  });

  it("lights a source's chunks by their own lamps, as they arrive and change", async () => {
    const world = await createWorld({ preset: 'empty' });
    let lamp = 'lamp_red';
    // A sealed shaft, with the lamp in its wall.
    const blocks = new Uint8Array(32768).fill(1);
    for (let y = 16; y < 20; y++) blocks[cellIndex(16, y, 16)] = 0;
    blocks[cellIndex(17, 16, 16)] = 2;
    world.source = {
      read: async () => ({ palette: ['air', '#ffffff', lamp], blocks }),
      bounds: { min: [0, 0, 0], max: [0, 0, 0] },
    };
    const engine = await stage({
      ...VIEW,
      world,
      from: [16.5, 18, 16.6],
      at: [16.5, 16, 16.5],
      debugView: 'light',
      hour: 0,
      effects: { light: true, shadows: false, ssao: false },
    });
    expect(await hueOf(engine)).toBe('r');
    lamp = 'lamp_green';
    world.invalidate([0, 0, 0], [0, 0, 0]);
    expect(await hueOf(engine)).toBe('g');
  });
});
