import { describe, expect, it, vi } from 'vitest';
import { createRenderer } from '../../src/renderer/index.ts';
import { BACKENDS, countPixels, expectSamePicture, makeEngine, takeErrors } from '../support/index.ts';
import {
  borrow,
  HEIGHT,
  makeContext,
  makeDevice,
  makeRenderer,
  makeYard,
  settledPicture,
  WIDTH,
} from './support.ts';

const ALL_EFFECTS = { quality: 'medium', effects: true, viewDistance: 96 } as const;

describe.each(BACKENDS)('a renderer on %s', (backend) => {
  it("draws an engine's picture on a borrowed device, and on an OffscreenCanvas", async () => {
    const world = await makeYard();
    const borrowed = await makeRenderer({ ...(await borrow(backend)), ...ALL_EFFECTS, world });
    const engine = await makeEngine({ backend, ...ALL_EFFECTS, world, size: [WIDTH, HEIGHT] });
    engine.hour = borrowed.hour;
    engine.camera.position = borrowed.camera.position;
    engine.camera.lookAt([0, 2, 0]);
    await engine.settled();
    const expected = await engine.capture();
    expect(countPixels(expected, ([red, green]) => red > green + 20)).toBeGreaterThan(50);
    expect(borrowed.backend).toBe(backend);
    // Its depth may be read, so frames add up only on request, and then at the whole size.
    const single = await settledPicture(borrowed);
    engine.configure({ effects: { ...Object(ALL_EFFECTS.effects), temporal: false } });
    await expectSamePicture(single, await engine.capture());
    borrowed.configure({ effects: { ...Object(ALL_EFFECTS.effects), temporal: true } });
    engine.configure({ effects: { ...Object(ALL_EFFECTS.effects), temporal: { scale: 1 } } });
    await expectSamePicture(await settledPicture(borrowed), await engine.capture());

    const canvas = new OffscreenCanvas(1, 1);
    const own = await makeRenderer({ canvas, backend, ...ALL_EFFECTS, world });
    await expectSamePicture(await settledPicture(own), expected);
    expect([canvas.width, canvas.height, own.textures]).toEqual([WIDTH, HEIGHT, null]);
  });

  it('resizes, shows the diorama, and leaves the device fit for the next', async () => {
    const source = await borrow(backend);
    const first = await makeRenderer(source);
    expect(first.textures).toBeNull();
    const before = await settledPicture(first);
    first.resize(33, 47);
    expect(await first.capture()).toMatchObject({ width: 33, height: 47, data: { length: 4 * 33 * 47 } });
    expect(() => first.resize(0, 4)).toThrow('width must be');
    expect(() => first.resize(4, 1e6)).toThrow('height must be');
    first.view = 'diorama';
    Object.assign(first.diorama, { span: 8, detail: 4, center: [-5, 8, -3] });
    expect((await first.settled().then(() => first.diorama.pick(16, 23)))![1]).toBeCloseTo(8, 0);
    first.dispose();
    await expect(first.capture()).rejects.toThrow('The renderer has been disposed.');
    await expectSamePicture(await settledPicture(await makeRenderer(source)), before);
  });

  it('reports the loss of a borrowed device, and does not wait for another', async () => {
    const source = await borrow(backend);
    const renderer = await makeRenderer(source);
    const heard: string[] = [];
    renderer.on('lost', () => heard.push('lost'));
    renderer.on('error', () => heard.push('error'));
    source.device?.destroy();
    source.gl?.getExtension('WEBGL_lose_context')!.loseContext();
    await expect(renderer.settled()).rejects.toThrow('it is borrowed');
    expect(heard).toEqual(['lost', 'error']);
    await expect(makeRenderer(source)).rejects.toThrow('cannot start');
  });
});

it('destroys all that it made on a GPUDevice, and nothing else', async () => {
  const device = await makeDevice();
  const handler = device.onuncapturederror;
  const made = (['createBuffer', 'createTexture'] as const).map((name) => vi.spyOn(device, name));
  const destroyed = [GPUBuffer, GPUTexture].map(({ prototype }) => vi.spyOn(prototype, 'destroy'));
  const renderer = await makeRenderer({ device, ...ALL_EFFECTS });
  await settledPicture(renderer);
  expect(renderer.textures).toMatchObject({
    color: { format: 'rgba8unorm', width: WIDTH },
    depth: { format: 'r32uint' },
  });
  renderer.dispose();
  made.forEach(({ mock }, kind) => {
    const gone = new Set<unknown>(destroyed[kind].mock.contexts);
    expect(mock.results.length).toBeGreaterThan(10);
    expect(mock.results.filter(({ value }) => !gone.has(value)).map(({ value }) => value.label)).toEqual([]);
    destroyed[kind].mockRestore();
  });
  expect(device.onuncapturederror).toBe(handler);
  await expect(device.popErrorScope()).rejects.toThrow();
  await expect(Promise.race([device.lost, device.queue.onSubmittedWorkDone()])).resolves.toBeUndefined();
});

/** Sets all that could spoil a frame of ours. */
function disturb(gl: WebGL2RenderingContext) {
  for (const name of [gl.SCISSOR_TEST, gl.STENCIL_TEST, gl.BLEND, gl.CULL_FACE, gl.RASTERIZER_DISCARD])
    gl.enable(name);
  gl.scissor(0, 0, 1, 1);
  gl.viewport(1, 2, 3, 4);
  gl.colorMask(true, false, true, false);
  gl.depthMask(false);
  gl.depthFunc(gl.NEVER);
  gl.depthRange(0.25, 0.5);
  gl.cullFace(gl.FRONT);
  gl.blendEquationSeparate(gl.MAX, gl.MIN);
  gl.blendFuncSeparate(gl.ZERO, gl.ONE, gl.SRC_ALPHA, gl.DST_ALPHA);
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 7);
  gl.pixelStorei(gl.PACK_SKIP_ROWS, 2);
  gl.getExtension('EXT_clip_control')?.clipControlEXT(0x8ca2, 0x935f);
  gl.bindVertexArray(gl.createVertexArray());
  gl.enableVertexAttribArray(0);
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, gl.createFramebuffer());
  const buffer = (target: number) => {
    const made = gl.createBuffer();
    gl.bindBuffer(target, made);
    gl.bufferData(target, 1024, gl.STATIC_DRAW);
    return made;
  };
  gl.bindBufferRange(gl.UNIFORM_BUFFER, 1, buffer(gl.UNIFORM_BUFFER), 256, 64);
  for (const target of [
    gl.UNIFORM_BUFFER,
    gl.PIXEL_PACK_BUFFER,
    gl.PIXEL_UNPACK_BUFFER,
    gl.ELEMENT_ARRAY_BUFFER,
  ])
    buffer(target);
  for (const unit of [0, 1, 2, 20]) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.bindSampler(unit, gl.createSampler());
  }
}

/** Every parameter that the context answers for. Objects stand as the numbers that `ids` gives them. */
function stateOf(gl: WebGL2RenderingContext, names: number[], ids: Map<unknown, number>) {
  const plain = (value: unknown) => {
    if (typeof value !== 'object' || value === null || 'length' in value) return String(value);
    if (!ids.has(value)) ids.set(value, ids.size);
    return `object ${ids.get(value)}`;
  };
  const state = names.map((name) => `${name.toString(16)} ${plain(gl.getParameter(name))}`);
  const active = gl.getParameter(gl.ACTIVE_TEXTURE);
  for (let i = 0; i < 24; i++) {
    gl.activeTexture(gl.TEXTURE0 + i);
    for (const name of [gl.TEXTURE_BINDING_2D, gl.TEXTURE_BINDING_2D_ARRAY, gl.SAMPLER_BINDING])
      state.push(`unit ${i} ${plain(gl.getParameter(name))}`);
    for (const name of [gl.UNIFORM_BUFFER_BINDING, gl.UNIFORM_BUFFER_START, gl.UNIFORM_BUFFER_SIZE])
      state.push(`block ${i} ${plain(gl.getIndexedParameter(name, i))}`);
  }
  gl.activeTexture(active);
  return state;
}

it('neither minds nor changes the state of a borrowed context', async () => {
  const expected = await settledPicture(await makeRenderer({ gl: makeContext(), ...ALL_EFFECTS }));
  const gl = new OffscreenCanvas(8, 8).getContext('webgl2')!;
  disturb(gl);
  const constants = Object.values(WebGL2RenderingContext).filter((value) => typeof value === 'number');
  const names = [...new Set([...constants, 0x935c, 0x935d])].filter((name) => {
    gl.getParameter(name);
    return gl.getError() === gl.NO_ERROR;
  });
  expect(names.length).toBeGreaterThan(120);
  const ids = new Map();
  const before = stateOf(gl, names, ids);
  const check = () => expect(stateOf(gl, names, ids)).toEqual(before);

  const renderer = await makeRenderer({ gl, ...ALL_EFFECTS });
  check();
  const stop = renderer.on('progress', () => (stop(), check()));
  const frame = renderer.renderFrame();
  check();
  await frame;
  await expectSamePicture(await settledPicture(renderer), expected);
  check();
  renderer.dispose();
  check();
  expect([gl.getError(), gl.isContextLost(), takeErrors()]).toEqual([gl.NO_ERROR, false, []]);
});

it.each([
  [{}, 'exactly one of canvas, device and gl'],
  [{ canvas: new OffscreenCanvas(1, 1), device: {} }, 'exactly one'],
  [{ device: navigator.gpu }, 'device must be a GPUDevice'],
  [{ gl: new OffscreenCanvas(1, 1).getContext('2d') }, 'gl must be a WebGL2 context'],
  [{ canvas: null }, 'canvas must be'],
  [{ canvas: new OffscreenCanvas(1, 1), width: 1.5 }, 'width must be'],
  [{ canvas: new OffscreenCanvas(1, 1), controls: 'walk' }, 'controls'],
])('refuses wrong options: %#', async (options, message) => {
  await expect(createRenderer(options as never)).rejects.toThrow(message);
});
