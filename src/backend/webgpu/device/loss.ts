type Listener = (message: string) => void;

/** A promise keeps its listeners for good, so a device that outlives many renderers gets only one. */
const watchers = new WeakMap<GPUDevice, { listeners: Set<Listener>; message?: string }>();

function watcherOf(device: GPUDevice): NonNullable<ReturnType<typeof watchers.get>> {
  if (!watchers.has(device)) {
    watchers.set(device, { listeners: new Set() });
    void device.lost.then(({ message }) => {
      const watcher = Object.assign(watchers.get(device)!, { message });
      for (const listener of watcher.listeners) listener(message);
    });
  }
  return watchers.get(device)!;
}

/** Calls `listener` when the device is lost, or now if that is known. Returns a function that removes it. */
export function watchLoss(device: GPUDevice, listener: Listener): () => void {
  const { listeners, message } = watcherOf(device);
  if (message === undefined) listeners.add(listener);
  else listener(message);
  return () => void listeners.delete(listener);
}
