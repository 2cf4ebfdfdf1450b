// Runs in the page before the engine: counts GPU objects at the browser's API, whatever the engine says of them.
import { crc32 } from '../../../src/common/crc.ts';

type Method = (this: object, ...args: unknown[]) => unknown;

/** Each object that has been made and not freed. One that is dropped unfreed counts until it is collected. */
const live = new Set<WeakRef<object>>();
const refs = new WeakMap<object, WeakRef<object>>();
/** WebGL's objects stay until they are deleted or the context is lost, as far as a page can know. */
const undeleted = new Set<object>();
/** What a program was made from, and whose a bind group is. */
const programKeys = new WeakMap<object, string>();
const moduleKeys = new WeakMap<object, string>();
const layouts = new WeakMap<object, object>();
let device: WeakRef<GPUDevice> | undefined;

function after(
  prototype: object,
  name: string,
  then: (result: unknown, first: unknown, self: object) => void,
): void {
  const methods = prototype as Record<string, Method>;
  const original = methods[name];
  methods[name] = function (...args) {
    const result = original.apply(this, args);
    then(result, args[0], this);
    return result;
  };
}

const keyOf = (text = ''): string => String(crc32(new TextEncoder().encode(text)));

function track(made: unknown): void {
  const ref = new WeakRef(made as object);
  refs.set(made as object, ref);
  live.add(ref);
}

const GL_KINDS = 'Buffer Framebuffer Program Query Renderbuffer Sampler Shader Texture VertexArray';
const gl = WebGL2RenderingContext.prototype;
for (const [make, free] of [
  ...GL_KINDS.split(' ').map((kind) => [`create${kind}`, `delete${kind}`]),
  ['fenceSync', 'deleteSync'],
]) {
  after(
    gl,
    make,
    (made, _, context) => (context as typeof gl).isContextLost() || undeleted.add(made as object),
  );
  after(gl, free, (_, made) => undeleted.delete(made as object));
}
after(gl, 'linkProgram', (_, first, self) => {
  const [program, context] = [first as WebGLProgram, self as typeof gl];
  const text = context.getAttachedShaders(program)?.map((shader) => context.getShaderSource(shader));
  programKeys.set(program, keyOf(text?.join()));
});
addEventListener('webglcontextlost', () => undeleted.clear(), { capture: true });

if ('GPUDevice' in globalThis) {
  const KINDS = 'BindGroup Buffer ComputePipeline QuerySet RenderPipeline Sampler ShaderModule Texture';
  for (const kind of KINDS.split(' ')) after(GPUDevice.prototype, `create${kind}`, track);
  for (const kind of ['Compute', 'Render'])
    after(GPUDevice.prototype, `create${kind}PipelineAsync`, async (making, descriptor) => {
      const made = await (making as Promise<object>).catch(() => null);
      if (!made) return;
      track(made);
      programKeys.set(
        made,
        JSON.stringify(descriptor, (_, value: object) => moduleKeys.get(value) ?? value),
      );
    });
  after(GPUDevice.prototype, 'createShaderModule', (made, descriptor) =>
    moduleKeys.set(made as object, keyOf((descriptor as GPUShaderModuleDescriptor).code)),
  );
  after(GPUDevice.prototype, 'createBindGroup', (made, descriptor) =>
    layouts.set(made as object, (descriptor as GPUBindGroupDescriptor).layout),
  );
  after(GPUTexture.prototype, 'createView', track);
  for (const { prototype } of [GPUBuffer, GPUTexture, GPUQuerySet])
    after(prototype, 'destroy', (_result, _first, made) => live.delete(refs.get(made)!));
  after(GPUAdapter.prototype, 'requestDevice', async (request) => {
    const made = await (request as Promise<GPUDevice>).catch(() => null);
    if (!made) return;
    track(made);
    device = new WeakRef(made);
  });
}

/**
 * Collect the garbage first. The renderer keeps each of its shader variants once it has compiled it, with its
 * bind groups. So what would tell a leak is a second copy of a program, or ever more bind groups of one.
 */
export function countGpuObjects(): { gpuObjects: number; programCopies: number; bindGroups: number } {
  for (const ref of live) if (!ref.deref()) live.delete(ref);
  const all = [...Array.from(live, (ref) => ref.deref()!), ...undeleted];
  const programs = all.flatMap((made) => programKeys.get(made) ?? []);
  const groups = all.flatMap((made) => layouts.get(made) ?? []);
  return {
    gpuObjects: all.length - programs.length - groups.length,
    programCopies: programs.length - new Set(programs).size,
    bindGroups: Math.max(0, ...groups.map((layout) => groups.filter((other) => other === layout).length)),
  };
}

export function destroyDevice(): void {
  device!.deref()!.destroy();
}
