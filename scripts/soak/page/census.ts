// Runs in the page before the engine: counts GPU objects at the browser's API, whatever the engine says of them.

type Method = (this: object, ...args: unknown[]) => unknown;

/** Each object that has been made and not freed. One that is dropped unfreed counts until it is collected. */
const live = new Set<WeakRef<object>>();
const refs = new WeakMap<object, WeakRef<object>>();
/** WebGL's objects stay until they are deleted or the context is lost, as far as a page can know. */
const undeleted = new Set<object>();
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
addEventListener('webglcontextlost', () => undeleted.clear(), { capture: true });

if ('GPUDevice' in globalThis) {
  const KINDS = 'BindGroup Buffer ComputePipeline QuerySet RenderPipeline Sampler ShaderModule Texture';
  for (const kind of KINDS.split(' ')) after(GPUDevice.prototype, `create${kind}`, track);
  for (const kind of ['Compute', 'Render'])
    after(
      GPUDevice.prototype,
      `create${kind}PipelineAsync`,
      (made) => void (made as Promise<unknown>).then(track, () => {}),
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

/** Collect the garbage first. Programs count apart, since the renderer keeps each variant that it has once compiled. */
export function countGpuObjects(): { gpuObjects: number; programs: number; bindGroups: number } {
  for (const ref of live) if (!ref.deref()) live.delete(ref);
  const kinds = [...Array.from(live, (ref) => ref.deref()!), ...undeleted].map(
    (made) => made.constructor.name,
  );
  const count = (pattern: RegExp): number => kinds.filter((kind) => pattern.test(kind)).length;
  const [programs, bindGroups] = [count(/Pipeline|Program|Shader/), count(/BindGroup/)];
  return { gpuObjects: kinds.length - programs - bindGroups, programs, bindGroups };
}

export function destroyDevice(): void {
  device!.deref()!.destroy();
}
