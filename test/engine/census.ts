// Finds what an engine leaves behind.
import { onTestFinished } from 'vitest';
import { cdp } from 'vitest/browser';

export async function collectGarbage() {
  await cdp().send('HeapProfiler.collectGarbage');
}

/** Of the page's objects and buffers that are still in use. */
export async function heapBytes() {
  await collectGarbage();
  const { usedSize, backingStorageSize } = await cdp().send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}

type Method = (this: object, ...args: never[]) => unknown;

/** Calls `after` for each call of a method until the test ends. Unlike a spy, it keeps nothing alive. */
export function observe(
  owner: object,
  name: string,
  after: (result: unknown, args: unknown[], self: object) => void,
) {
  const methods = owner as Record<string, Method>;
  const original = methods[name];
  methods[name] = function (...args) {
    const result = original.apply(this, args);
    after(result, args, this);
    return result;
  };
  onTestFinished(() => void (methods[name] = original));
}

/** The workers that are started until the test ends, and have not been terminated. */
export function trackWorkers() {
  const running = new Set<Worker>();
  const Original = Worker;
  globalThis.Worker = class extends Original {
    constructor(...args: ConstructorParameters<typeof Worker>) {
      super(...args);
      running.add(this);
    }
  };
  onTestFinished(() => void (globalThis.Worker = Original));
  observe(Original.prototype, 'terminate', (_result, _args, worker) => running.delete(worker as Worker));
  return running;
}

/** Returns a function that names all that has been made since, and not freed. */
export function startCensus() {
  const workers = trackWorkers();
  const alive = new Map<unknown, string>();
  for (const kind of [
    'Texture',
    'Buffer',
    'Framebuffer',
    'Renderbuffer',
    'Program',
    'Shader',
    'VertexArray',
  ]) {
    observe(WebGL2RenderingContext.prototype, `create${kind}`, (made) => alive.set(made, `WebGL ${kind}`));
    observe(WebGL2RenderingContext.prototype, `delete${kind}`, (_, [made]) => alive.delete(made));
  }
  // Destroying a device frees all that was made on it.
  observe(GPUAdapter.prototype, 'requestDevice', (device) =>
    (device as Promise<GPUDevice>).then((made) => alive.set(made, 'WebGPU device')),
  );
  observe(GPUDevice.prototype, 'destroy', (_result, _args, device) => alive.delete(device));

  const listeners = new Set<unknown[]>();
  observe(EventTarget.prototype, 'addEventListener', (_, [type, listener, options], target = window) => {
    const { once, signal } = Object(options) as AddEventListenerOptions;
    if (!once && (target instanceof Node || target === window))
      listeners.add([target, type, listener, signal]);
  });
  observe(EventTarget.prototype, 'removeEventListener', (_, [type, listener], target = window) => {
    for (const entry of listeners)
      if (entry[0] === target && entry[1] === type && entry[2] === listener) listeners.delete(entry);
  });

  return () => [
    ...alive.values(),
    ...[...workers].map(() => 'worker'),
    ...[...listeners]
      .filter((entry) => !(entry[3] as AbortSignal)?.aborted)
      .map(([, type]) => `${type} listener`),
  ];
}
