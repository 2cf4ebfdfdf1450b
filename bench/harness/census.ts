// Counts the work of each pass in one WebGPU frame, by listening in on the renderer's device.
import cullKernel from '../../wgsl/culling/cull.wgsl?CULLING&compute';
import { TEXEL_BYTES, textureBytes, type Pipeline, type Texture } from '../../src/backend/gpu.ts';
import { StructData } from '../../src/backend/struct.ts';
import type { WebgpuDevice } from '../../src/backend/webgpu/device.ts';
import { BufferUsage, MAP_MODE_READ, TextureUsage } from '../../src/backend/webgpu/flags.ts';
import { TRANSPARENT_TILE } from '../../src/render/shader-constants.ts';
import type { VoxelRenderer } from '../../src/renderer/renderer.ts';

/** One draw, or one pass of compute kernels. */
export interface Work {
  /** The name of its shader, and its switches. For kernels, `culling` or `pyramid`. */
  shader: string;
  isKernel?: boolean;
  /** For kernels: the pages and quads that they test, or the texels that they fill. */
  vertices: number;
  pixels: number;
  bytes: number;
}

export interface PassCensus {
  work: Work[];
}

const MAX_DRAWS = 64;
/** A quad and its entry in a list, and a page's record and its entry. */
const [QUAD_BYTES, PAGE_BYTES] = [12, 36];
/** Of the shaders that draw a smaller picture than they read. */
const DIVISORS: Record<string, number> = {
  'render/occlusion': 2,
  'render/occlusion_blur': 2,
  'render/transparent_tiles': TRANSPARENT_TILE,
  'render/bloom FIRST': 4,
  'render/bloom': 2,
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
  passes: { encoder: GPUCommandEncoder; draws: Drawn[]; kernels: string[] }[];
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
      const { beginRenderPass, beginComputePass } = encoder;
      const kernels: string[] = [];
      recording.passes.push({ encoder, draws: [], kernels });
      encoder.beginRenderPass = (descriptor) => {
        // The canvas's texture would expire before its turn.
        if (descriptor.colorAttachments === gpu.screen.colors && !gpu.screenTexture)
          gpu.screen.colors[0].view = screen;
        return beginRenderPass.call(encoder, { ...descriptor, occlusionQuerySet: queries });
      };
      encoder.beginComputePass = (descriptor) => {
        const pass = beginComputePass.call(encoder, descriptor);
        const { setPipeline } = pass;
        pass.setPipeline = (pipeline) => (kernels.push(pipeline.label), setPipeline.call(pass, pipeline));
        return pass;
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

/** The renderer must run on WebGPU, and be settled. `change` is made just before the frame. */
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
  const [recording, listeners] = listen(gpu, queries, screen.createView());
  change?.();
  renderer.frames.isNextFrameTimed = false;
  Object.assign(gpu, listeners);
  try {
    renderer.frames.drawFrame();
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

  const { pages } = renderer.frames.graphics.streamer.residency;
  let culls = 0;
  const kernelWork = (kernels: string[]): Work => {
    if (kernels[0].includes('reduce'))
      return {
        shader: 'pyramid',
        isKernel: true,
        vertices: (width * height) / 4,
        pixels: 0,
        bytes: 6 * width * height,
      };
    const quads = indirect.get('claimed', 4 * culls++);
    return {
      shader: 'culling',
      isKernel: true,
      vertices: pages + quads,
      pixels: 0,
      bytes: pages * PAGE_BYTES + quads * QUAD_BYTES,
    };
  };
  const drawWork = (drawn: Drawn): Work => {
    const { pipeline, query, vertices, indirect: at } = drawn;
    const quads =
      at === undefined ? 0 : (indirect.get('indexCount', at) / 6) * indirect.get('instanceCount', at);
    const pixels = passed[2 * query];
    const bytes = quads * QUAD_BYTES + pixelBytes(drawn, pixels);
    const shader = pipeline.spec.program.label.replace('render/', '');
    return { shader, vertices: vertices + 4 * quads, pixels, bytes };
  };
  return recording.passes.map(({ draws, kernels }) => ({
    work: kernels.length > 0 ? [kernelWork(kernels)] : draws.map(drawWork),
  }));
}
