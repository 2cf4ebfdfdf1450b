// Counts the work of each pass in one WebGPU frame, by listening in on the renderer's device.
import cullKernel from '../../../wgsl/culling/cull.wgsl?CULLING&compute';
import { TEXEL_BYTES, textureBytes, type Pipeline, type Texture } from '../../../src/backend/gpu.ts';
import { StructData } from '../../../src/backend/struct.ts';
import type { WebgpuDevice } from '../../../src/backend/webgpu/device/device.ts';
import { BufferUsage, MAP_MODE_READ, TextureUsage } from '../../../src/backend/webgpu/device/flags.ts';
import { TRANSPARENT_TILE } from '../../../src/render/shader-constants.ts';
import type { VoxelRenderer } from '../../../src/renderer/renderer.ts';
import type { Work } from '../../report/estimate.ts';
import { TripCounter, type Use } from './trips.ts';

export interface PassCensus {
  work: Work[];
}

const MAX_DRAWS = 64;
/** A quad and its entry in a list, and a page's record and its entry. */
const [QUAD_BYTES, PAGE_BYTES] = [12, 36];
/** Of the shaders that draw a smaller picture than they read. */
const DIVISORS: Record<string, number> = {
  'render/lights/occlusion': 2,
  'render/lights/occlusion_blur': 2,
  'render/transparent/transparent_tiles': TRANSPARENT_TILE,
  'render/post/bloom FIRST': 4,
  'render/post/bloom': 2,
};
const { Draw } = cullKernel.structs;

/**
 * Bytes that a draw moves to and from its targets, and reads: of each texture, a texel for every pixel of the
 * picture that it covers, and none twice.
 */
function pixelBytes({ pipeline: { spec }, textures, divisor }: Drawn, pixels: number): number {
  const colors = spec.colors.reduce((sum, format) => sum + TEXEL_BYTES[format], 0);
  const depth = spec.depth === 'write' ? 8 : spec.depth ? 4 : 0;
  const read = textures.map((texture) =>
    Math.min(textureBytes(texture.spec), pixels * divisor ** 2 * TEXEL_BYTES[texture.spec.format]),
  );
  return read.reduce((sum, bytes) => sum + bytes, pixels * (colors * (spec.blend ? 2 : 1) + depth));
}

async function readBuffer(gpu: WebgpuDevice, source: GPUBuffer): Promise<Uint32Array> {
  const { device } = gpu;
  const usage = BufferUsage.COPY_DST | BufferUsage.MAP_READ;
  const copy = device.createBuffer({ size: source.size, usage });
  const encoder = device.createCommandEncoder();
  encoder.copyBufferToBuffer(source, 0, copy, 0, source.size);
  device.queue.submit([encoder.finish()]);
  await copy.mapAsync(MAP_MODE_READ);
  const words = new Uint32Array(copy.getMappedRange().slice(0));
  copy.destroy();
  return words;
}

type Resources = Record<string, object | undefined>;

interface Drawn {
  pipeline: Pipeline;
  textures: Texture[];
  query: number;
  /** The picture's width over its target's. */
  divisor: number;
  vertices: number;
  /** Its place among the indirect arguments. */
  indirect?: number;
}

interface Recording {
  passes: { encoder: GPUCommandEncoder; draws: Drawn[]; uses: Use[] }[];
  arguments?: GPUBuffer;
}

/** Makes the next frame record each pass apart, with a query around each draw, and submit nothing. */
function listen(gpu: WebgpuDevice, queries: GPUQuerySet, screen: GPUTextureView): [Recording, object] {
  const recording: Recording = { passes: [] };
  const { betweenPasses, prepareDraw } = gpu;
  let count = 0;
  const listeners = {
    submit: (): unknown => betweenPasses.call(gpu),
    betweenPasses(): GPUCommandEncoder {
      betweenPasses.call(gpu);
      const encoder = gpu.device.createCommandEncoder();
      Object.assign(gpu, { encoder });
      const { beginRenderPass } = encoder;
      recording.passes.push({ encoder, draws: [], uses: [] });
      encoder.beginRenderPass = (descriptor) => {
        // The canvas's texture would expire before its turn.
        if (descriptor.colorAttachments === gpu.screen.colors && !gpu.screenTexture)
          gpu.screen.colors[0].view = screen;
        return beginRenderPass.call(encoder, { ...descriptor, occlusionQuerySet: queries });
      };
      return encoder;
    },
    prepareDraw(
      pipeline: Pipeline,
      shared: Resources,
      own?: Resources,
      builtIn?: Resources,
    ): GPURenderPassEncoder {
      const pass = prepareDraw.call(gpu, pipeline, shared, own, builtIn);
      const bound = Object.keys(pipeline.spec.program.bindings).map((name) => own?.[name] ?? shared[name]);
      const textures = bound.filter((one): one is Texture => one !== undefined && 'spec' in one);
      const divisor = DIVISORS[pipeline.spec.program.label] ?? 1;
      const drawn: Drawn = { pipeline, textures, query: count++, divisor, vertices: 0 };
      recording.passes.at(-1)!.draws.push(drawn);
      const { draw, drawIndexedIndirect } = Object.getPrototypeOf(pass) as GPURenderPassEncoder;
      pass.beginOcclusionQuery(drawn.query);
      pass.draw = (vertices, instances = 1) => {
        drawn.vertices = vertices * instances;
        draw.call(pass, vertices, instances);
        return pass.endOcclusionQuery();
      };
      pass.drawIndexedIndirect = (buffer, offset) => {
        [recording.arguments, drawn.indirect] = [buffer, offset / Draw.bytes];
        drawIndexedIndirect.call(pass, buffer, offset);
        return pass.endOcclusionQuery();
      };
      return pass;
    },
  };
  return [recording, listeners];
}

/** The renderer must run on WebGPU, and be settled. It draws two frames, each just after `change`, and counts the second. */
export async function takeCensus(renderer: VoxelRenderer, change?: () => void): Promise<PassCensus[]> {
  const gpu = renderer.frames.graphics.gpu as WebgpuDevice;
  const { device } = gpu;
  const { width, height } = renderer.frames.size;
  const queries = device.createQuerySet({ type: 'occlusion', count: MAX_DRAWS });
  const usage = BufferUsage.QUERY_RESOLVE | BufferUsage.COPY_SRC;
  const samples = device.createBuffer({ size: 8 * MAX_DRAWS, usage });
  const screen = device.createTexture({
    size: [width, height],
    format: gpu.screenFormat,
    usage: TextureUsage.RENDER_ATTACHMENT,
  });
  const drawFrame = (): void => {
    change?.();
    renderer.frames.isNextFrameTimed = false;
    renderer.frames.drawFrame();
  };
  const counter = new TripCounter(gpu);
  await counter.prepare(drawFrame);
  const [recording, listeners] = listen(gpu, queries, screen.createView());
  Object.assign(gpu, listeners);
  try {
    counter.count(drawFrame, (use) => recording.passes.at(-1)!.uses.push(use));
  } finally {
    for (const name of Object.keys(listeners)) Reflect.deleteProperty(gpu, name);
  }
  device.queue.submit(recording.passes.map(({ encoder }) => encoder.finish()));

  const encoder = device.createCommandEncoder();
  encoder.resolveQuerySet(queries, 0, MAX_DRAWS, samples, 0);
  device.queue.submit([encoder.finish()]);
  const passed = await readBuffer(gpu, samples);
  const indirect = new StructData(Draw, recording.arguments!.size / Draw.bytes);
  indirect.u32.set(await readBuffer(gpu, recording.arguments!));
  for (const object of [queries, samples, screen]) object.destroy();

  let culls = 0;
  const kernelBytes = (shader: string, invocations: number): number => {
    if (shader.startsWith('reduce')) return invocations * (shader.includes('FROM_DEPTH') ? 20 : 68);
    if (shader.startsWith('cull_quads')) return indirect.get('claimed', 4 * (culls - 1)) * QUAD_BYTES;
    culls++;
    return invocations * PAGE_BYTES;
  };
  const drawWork = (drawn: Drawn): Pick<Work, 'vertices' | 'pixels' | 'bytes'> => {
    const { query, vertices, indirect: at } = drawn;
    const quads =
      at === undefined ? 0 : (indirect.get('indexCount', at) / 6) * indirect.get('instanceCount', at);
    const pixels = passed[2 * query];
    return { vertices: vertices + 4 * quads, pixels, bytes: quads * QUAD_BYTES + pixelBytes(drawn, pixels) };
  };
  const census: PassCensus[] = [];
  for (const { draws, uses } of recording.passes) {
    const work: Work[] = [];
    for (const [i, { label, source, counts }] of uses.entries()) {
      const [invocations, ...allTrips] = await readBuffer(gpu, counts.buffer);
      counts.dispose();
      const shader = label.replace(/^[\w/]+\//, '');
      const amounts = draws[i]
        ? drawWork(draws[i])
        : { vertices: 0, pixels: invocations, bytes: kernelBytes(shader, invocations) };
      work.push({ shader, source, trips: allTrips.map((trips) => trips && trips / invocations), ...amounts });
    }
    census.push({ work });
  }
  return census;
}
