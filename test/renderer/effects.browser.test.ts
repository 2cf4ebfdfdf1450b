import { expect, it, onTestFinished } from 'vitest';
import type { EffectOptions } from '../../src/index.ts';
import {
  colorDistance,
  expectPixels,
  expectSamePicture,
  meanColor,
  onBothBackends,
  pixelAt,
} from '../support/index.ts';
import { recordEvents } from '../engine/scenes.ts';
import { makeYard } from './support.ts';

/** An effect whose body reads the same in both languages, but for the name of the vector. */
const returning = (expression: string) => ({
  wgsl: `fn effect(uv: vec2f) -> vec4f { return ${expression.replaceAll('vec4(', 'vec4f(')}; }`,
  glsl: `vec4 effect(vec2 uv) { return ${expression}; }`,
});

onBothBackends("users' effects", (shared) => {
  const stage = async (more = {}) =>
    shared.stage({
      world: await makeYard(),
      from: [3.3, 9.2, 16.1],
      at: [0, 4, 0],
      effects: { shadows: false, light: false },
      ...more,
    });
  const add = (options: EffectOptions) => {
    const effect = shared.engine.addEffect(options);
    onTestFinished(effect.remove);
    return effect;
  };

  it('run in turn on the finished picture, follow their uniforms, and leave no trace', async () => {
    const engine = await stage();
    const [plain, { gpuBytes }] = [await engine.capture(), engine.stats()];
    const effects = [
      add(returning('sceneColor(1.0 - uv)')),
      add({
        ...returning('vec4(sceneColor(uv).rgb * uniforms.tint * uniforms.gain, uniforms.rest.y)'),
        uniforms: { gain: 1, tint: [1, 0, 1], rest: [0, 1] },
      }),
      add(returning('sceneColor(uv).bgra')),
    ];
    const expectTinted = async (tint: number[]) =>
      expectPixels(await engine.capture(), (color, x, y) => {
        const source = pixelAt(plain, plain.width - 1 - x, plain.height - 1 - y);
        return colorDistance(color, source.map((part, i) => part * tint[i]).reverse()) <= 2;
      });
    await expectTinted([1, 0, 1]);
    Object.assign(effects[1].uniforms, { gain: 0.5, tint: [0, 2, 1] });
    await expectTinted([0, 1, 0.5]);
    for (const effect of effects) effect.remove();
    await expectSamePicture(await engine.capture(), plain);
    expect(engine.stats().gpuBytes).toBe(gpuBytes);
  });

  it('read depth and normals, with the top left corner at 0', async () => {
    const engine = await stage({ debugView: 'normal' });
    const normals = await engine.capture();
    engine.debugView = 'none';
    const effect = add(returning('vec4((sceneNormal(uv) * 0.5 + 0.5) * sign(sceneDepth(uv)), 1.0)'));
    await expectPixels(
      await engine.capture(),
      (color, x, y) => colorDistance(color, pixelAt(normals, x, y)) <= 2,
    );
    effect.remove();
    add(returning('vec4(sceneDepth(uv) / 25.5, uv.y, sceneSize().x / 255.0, 1.0)'));
    const { x, y, depth } = engine.camera.project([0.5, 3, 4.5])!;
    const color = pixelAt(await engine.capture(), Math.floor(x), Math.floor(y));
    expect(colorDistance(color, [10 * depth, (255 * y) / 90, 160])).toBeLessThan(4);
  });

  it('work on light before tone mapping, in the diorama too', async () => {
    const graded = (exposure: number) => ({ effects: { antialias: false, grading: { exposure } } });
    const engine = await stage(graded(2));
    onTestFinished(() => void (engine.view = 'perspective'));
    Object.assign(engine.diorama, { span: 8, detail: 4 });
    for (const view of ['perspective', 'diorama'] as const) {
      engine.view = view;
      engine.configure(graded(2));
      await engine.settled();
      const bright = await engine.capture();
      engine.configure(graded(0.5));
      expect(colorDistance(meanColor(await engine.capture()), meanColor(bright))).toBeGreaterThan(40);
      const effects = [0.5, 8].map((gain) =>
        add({ stage: 'hdr', ...returning('sceneColor(uv) * uniforms.gain'), uniforms: { gain } }),
      );
      await expectPixels(
        await engine.capture(),
        (color, x, y) => colorDistance(color, pixelAt(bright, x, y)) <= 6,
        { label: view },
      );
      for (const effect of effects) effect.remove();
    }
  });

  it("report a mistake once, at the user's own line, and leave the picture as it was", async () => {
    const engine = await stage();
    const plain = await engine.capture();
    const errors = recordEvents(engine, 'error');
    add(returning('\n\nmissing'));
    await engine.settled();
    await expectSamePicture(await engine.capture(), plain);
    expect(errors.map(({ message }) => message)).toEqual([
      expect.stringMatching(/does not compile.*:3:.*missing/s),
    ]);
  });

  it('refuse what is wrong', () => {
    const good = returning('sceneColor(uv)');
    const refused = (options: object) => expect(() => add({ ...good, ...options }));
    refused({ stage: 'last' }).toThrow('effect.stage');
    refused(shared.backend === 'webgpu' ? { wgsl: undefined } : { glsl: undefined }).toThrow(
      `${shared.backend} runs`,
    );
    refused({ uniforms: { 'a: f32 } fn': 1 } }).toThrow('the name of a uniform');
    refused({ uniforms: { tint: [1, 2, 3, 4, 5] } }).toThrow('effect.uniforms.tint');
    const { uniforms } = add({ ...good, uniforms: { tint: [1, 2] } });
    expect(() => (uniforms.tint = [1, 2, 3])).toThrow('effect.uniforms.tint');
    expect(() => (uniforms.other = [1, 2])).toThrow(TypeError);
    expect(() => Array.from({ length: 16 }, () => add(good))).toThrow('at most 16');
  });
});
