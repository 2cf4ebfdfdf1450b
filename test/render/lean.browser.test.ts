import { expect, it, onTestFinished, vi } from 'vitest';
import { WebglDevice } from '../../src/backend/webgl2/device/device.ts';
import { WebgpuDevice } from '../../src/backend/webgpu/device/device.ts';
import { FULL_PROGRAMS } from '../../src/render/full-programs.ts';
import { aim, BACKENDS, countPixels, expectSamePicture, makeEngine } from '../support/index.ts';

it.each(BACKENDS)('on %s, `low` runs lean programs, which draw what the whole ones do', async (backend) => {
  const { prototype } = backend === 'webgpu' ? WebgpuDevice : WebglDevice;
  const { createPipeline } = prototype;
  const labels = [new Set(), new Set()];
  let swaps = false;
  const spy = vi.spyOn(prototype, 'createPipeline').mockImplementation(function (spec) {
    const whole = FULL_PROGRAMS.find(({ label }) => label === spec.program.label);
    if (whole) labels[Number(spec.program === whole)].add(whole.label);
    return createPipeline.call(this, swaps && whole ? { ...spec, program: whole } : spec);
  });
  onTestFinished(() => spy.mockRestore());

  const pictures = [];
  for (swaps of [false, true]) {
    const engine = await makeEngine({
      backend,
      quality: 'low',
      effects: true,
      viewDistance: 48,
      world: { preset: 'flat' },
    });
    engine.world.fill([-4, -2, -4], [0, -1, 4], 'water');
    ['glass_red', 'lantern', 'oak_leaves'].forEach((name, i) => engine.world.setBlock(2, 0, 2 * i - 2, name));
    aim(engine, [-6, 3, 0], [2, 0, 0]);
    await engine.settled();
    pictures.push(await engine.capture());
  }
  expect(labels.map(({ size }) => size)).toEqual([FULL_PROGRAMS.length - 1, 0]);
  expect(countPixels(pictures[0], ([red, , blue]) => blue > red + 20)).toBeGreaterThan(100);
  await expectSamePicture(pictures[0], pictures[1]);
});
