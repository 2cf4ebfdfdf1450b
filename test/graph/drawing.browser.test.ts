import { expect, it, onTestFinished, vi } from 'vitest';
import { Supervisor } from '../../src/common/workers/supervisor.ts';
import { box, select, x, y } from '../../src/terrain/index.ts';
import { brightness, colorOfPoint, only } from '../render/support.ts';
import { onBothBackends } from '../support/index.ts';

const raft = (width: number) => ({
  terrain: { density: box(width, 3, 21), block: select(x.lt(0), '#ff0000', '#0000ff') },
});
const hueAt = async (engine, point) => {
  await engine.settled();
  const [red, green, blue] = colorOfPoint(engine, await engine.capture(), point);
  return red > green + 40 ? 'red' : blue > green + 90 && green < 90 ? 'blue' : 'none';
};

onBothBackends('a graph', ({ stage }) => {
  it('is drawn, takes edits and a new number with no new kernel, and shows in the diorama', async () => {
    const engine = await stage({ world: raft(9), from: [0, 24, 0.01], at: [0, 0, 0] });
    const hues = async () => [
      await hueAt(engine, [-3, 2, 0]),
      await hueAt(engine, [3, 2, 0]),
      await hueAt(engine, [8, 2, 0]),
    ];
    expect(await hues()).toEqual(['red', 'blue', 'none']);

    const compile = vi.spyOn(GPUDevice.prototype, 'createShaderModule');
    onTestFinished(() => compile.mockRestore());
    engine.world.fill([1, 1, -2], [4, 1, 2], '#ff0000');
    await engine.world.setConfig(raft(21));
    expect(await hues()).toEqual(['red', 'red', 'blue']);
    expect(compile.mock.calls.map(([{ label }]) => label)).toEqual([]);

    engine.view = 'diorama';
    onTestFinished(() => void (engine.view = 'perspective'));
    await engine.settled();
    expect(engine.diorama.stats().voxels).toBeGreaterThan(0);
  });

  it('has the light of its own lamps, which a worker finds', async () => {
    const calls = vi.spyOn(Supervisor.prototype, 'call');
    onTestFinished(() => calls.mockRestore());
    const hall = y.sub(4).abs().sub(4);
    const terrain = {
      density: hall.min(y.neg().add(12)),
      block: select(x.gt(3).and(y.gt(4)), 'lamp', 'snow'),
    };
    const engine = await stage({
      world: { terrain },
      effects: only({ light: true }),
      from: [0, 6, 0.01],
      at: [0, 0, 0],
    });
    await engine.settled();
    const picture = await engine.capture();
    const [near, far] = [3, -4].map((east) => brightness(colorOfPoint(engine, picture, [east, 0, 0])));
    expect(near).toBeGreaterThan(far + 20);
    expect([...new Set(calls.mock.contexts.map(({ isInline }) => isInline))]).toEqual([false]);
  });
});
