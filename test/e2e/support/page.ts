import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import type { GpuMode } from '../../../scripts/browser/flags.ts';
import { launchChromium } from '../../../scripts/browser/index.ts';

/** How to draw, and nothing of what: such an address opens the visitor's own world. */
export const CHEAP = 'backend=webgl2&quality=low&distance=32';

const PATIENCE_MS = 90_000;

/** Waits until an expression is true in the page. */
export async function until(page: Page, expression: string): Promise<void> {
  await page.waitForFunction(expression, null, { polling: 25 }).catch((cause) => {
    throw new Error(`Never became true: ${expression}`, { cause });
  });
}

/** Waits for the engine, and makes its frames as cheap as they get. */
export async function started(page: Page): Promise<void> {
  await until(page, 'Boolean(window.engine)');
  await page.evaluate('engine.configure({ effects: false, pixelRatio: 0.25 })');
}

/** Opens a browser for a file of tests. Each visitor has storage of their own, and any page error fails. */
export function usePage(gpu: GpuMode = 'no-webgpu') {
  let browser: Browser;
  const errors: string[] = [];

  beforeAll(async () => {
    browser = await launchChromium({ gpu });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  return {
    address: (query: string) => `${inject('pageUrl')}?${query}`,
    async newVisitor(options: BrowserContextOptions = {}): Promise<Page> {
      const context = await browser.newContext({ viewport: { width: 480, height: 400 }, ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      context.on('weberror', (error) => errors.push(String(error.error())));
      return context.newPage();
    },
  };
}

export function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

export async function dropFiles(page: Page, files: Record<string, Uint8Array | string>): Promise<void> {
  const entries = Object.entries(files).map(([name, data]) => [name, [...Buffer.from(data)]] as const);
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of entries) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, entries);
  await page.dispatchEvent('#view', 'drop', { dataTransfer });
}
