// Gives each save one writer among all the tabs of a site.

/** A page that has just been reloaded may still hold the lock. */
const WAIT_MS = 1000;
/** An engine of this page that is mounted twice over is disposed only once it has started. */
const WAIT_IN_PAGE_MS = 10000;
/** Without Web Locks: how long the holder has to answer. */
const ANSWER_MS = 400;

export interface SaveLock {
  /** False for the fallback, which a frozen tab or two that start together can get past. */
  readonly isCertain: boolean;
  release(): void;
}

const heldInPage = new Set<string>();

/** Rejects where the site may not use locks. */
function takeWebLock(key: string, waitMs: number): Promise<SaveLock | null> {
  return new Promise((resolve, reject) => {
    const hold = (): Promise<void> => new Promise((release) => resolve({ isCertain: true, release }));
    const waitForIt = (): Promise<void> => {
      const signal = AbortSignal.timeout(waitMs);
      return navigator.locks
        .request(key, { signal }, hold)
        .catch((error) => (signal.aborted ? resolve(null) : reject(error))) as Promise<void>;
    };
    // A free lock is taken with no clock running, since a busy page could miss any deadline.
    navigator.locks
      .request(key, { ifAvailable: true }, (lock) =>
        lock ? hold() : waitMs > 0 ? waitForIt() : resolve(null),
      )
      .catch(reject);
  });
}

async function askOtherTabs(key: string): Promise<SaveLock | null> {
  const channel = new BroadcastChannel(key);
  const isHeld = await new Promise((resolve) => {
    channel.onmessage = ({ data }) => data === 'held' && resolve(true);
    channel.postMessage('who');
    setTimeout(resolve, ANSWER_MS, false);
  });
  channel.onmessage = ({ data }) => data === 'who' && channel.postMessage('held');
  if (!isHeld) return { isCertain: false, release: () => channel.close() };
  channel.close();
  return null;
}

/** `null` if another tab has the save. */
export function lockSave(name: string): Promise<SaveLock | null> {
  return takeLock(name, heldInPage.has(name) ? WAIT_IN_PAGE_MS : WAIT_MS);
}

/** As `lockSave`, with no waiting. */
export async function tryLockSave(name: string): Promise<SaveLock | null> {
  return heldInPage.has(name) ? null : takeLock(name, 0);
}

async function takeLock(name: string, waitMs: number): Promise<SaveLock | null> {
  const key = `voxelith save ${name}`;
  const isInPage = heldInPage.has(name);
  heldInPage.add(name);
  const lock = await takeWebLock(key, waitMs)
    .catch(() => askOtherTabs(key))
    .catch((): SaveLock => ({ isCertain: false, release: () => {} }));
  if (!lock) {
    if (!isInPage) heldInPage.delete(name);
    return null;
  }
  heldInPage.add(name);
  return {
    isCertain: lock.isCertain,
    release() {
      heldInPage.delete(name);
      lock.release();
    },
  };
}
