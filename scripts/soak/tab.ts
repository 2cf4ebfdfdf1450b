// The page in a Chromium of its own. Puppeteer drives it, because under Playwright a tab is never hidden.
import { launch, type Browser, type CDPSession, type Page } from 'puppeteer-core';
import type { Plugin } from 'vite';
import { ensureChromium } from '../browser/install/find-chromium.ts';
import { chromiumFlags } from '../browser/index.ts';
import type { Sample } from './growth.ts';
import type { Probe } from './page/probe.ts';

/** The longest that one call may take before it counts as a hang. */
const PATIENCE_MS = 240_000;
/** Chromium would otherwise turn the GPU off for good after a few crashes. */
const CRASH_FLAGS = ['--disable-gpu-process-crash-limit', '--disable-domain-blocking-for-3d-apis'];

/** Puts the probe into the page, ahead of its own script. */
export const probePlugin: Plugin = {
  name: 'voxelith:soak-probe',
  transformIndexHtml: {
    order: 'pre',
    handler: () => [{ tag: 'script', attrs: { type: 'module', src: '/scripts/soak/page/probe.ts' } }],
  },
};

async function heapBytes(session: CDPSession): Promise<number> {
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}

/** The part of the heap that is compiled JavaScript, which goes on growing as functions get hot. */
async function codeBytes(session: CDPSession): Promise<number> {
  const chunks: string[] = [];
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.removeAllListeners('HeapProfiler.addHeapSnapshotChunk');
  // The snapshot's object ids would stay in the page.
  await session.send('HeapProfiler.disable');
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [code, size] = [types[0].indexOf('code'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) if (nodes[at] === code) bytes += nodes[at + size];
  return bytes;
}

export class Tab {
  /** `onProblem` hears each error and warning of the page and its workers. */
  static async open(onProblem: (text: string) => void): Promise<Tab> {
    const browser = await launch({
      executablePath: ensureChromium(),
      args: [...chromiumFlags('auto'), ...CRASH_FLAGS, '--no-sandbox'],
      timeout: PATIENCE_MS,
      protocolTimeout: PATIENCE_MS,
    });
    const [cover] = await browser.pages();
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('console', (message) => {
      if (/error|warn|assert/.test(message.type())) onProblem(`${message.type()}: ${message.text()}`);
    });
    page.on('pageerror', (error) => onProblem(String(error)));
    page.on('error', (error) => onProblem(String(error)));
    return new Tab(browser, page, cover, await page.createCDPSession());
  }

  private constructor(
    private readonly browser: Browser,
    readonly page: Page,
    private readonly cover: Page,
    private readonly session: CDPSession,
  ) {}

  call<Name extends keyof Probe>(
    name: Name,
    ...args: Parameters<Probe[Name]>
  ): Promise<Awaited<ReturnType<Probe[Name]>>> {
    // As arguments and not as source, which the page would keep.
    const inPage = (name: string, args: unknown[]): unknown =>
      (window as unknown as { probe: Record<string, (...args: unknown[]) => unknown> }).probe[name](...args);
    return this.page.evaluate(inPage, name, args) as never;
  }

  async until(expression: string): Promise<void> {
    await this.page.waitForFunction(expression, { polling: 100 }).catch((cause: unknown) => {
      throw new Error(`Never became true: ${expression}`, { cause });
    });
  }

  async setHidden(isHidden: boolean): Promise<void> {
    await (isHidden ? this.cover : this.page).bringToFront();
    await this.until(`document.hidden === ${isHidden}`);
  }

  /** Ends this browser's GPU process, as a driver's reset does. */
  async crashGpu(): Promise<void> {
    await this.session.send('Browser.crashGpuProcess');
  }

  async measure(): Promise<Sample> {
    const workers = this.page.workers();
    const workerHeaps = await Promise.all(workers.map(({ client }) => heapBytes(client)));
    // The first collection frees objects, and the census then forgets them.
    await heapBytes(this.session);
    const { listeners, ...gpuObjects } = await this.call('census');
    const code = await codeBytes(this.session);
    const heap = await heapBytes(this.session);
    const { nodes, jsEventListeners } = await this.session.send('Memory.getDOMCounters');
    return {
      heapBytes: heap - code,
      workerHeapBytes: workerHeaps.reduce((sum, bytes) => sum + bytes, 0),
      gpuBytes: (await this.call('state')).gpuBytes,
      ...gpuObjects,
      workers: workers.length,
      listeners: listeners + jsEventListeners,
      nodes,
    };
  }

  close(): Promise<void> {
    return this.browser.close();
  }
}
