import { launch, type Browser } from 'puppeteer-core';
import { openDisplay } from './display.ts';

/** Software drivers are on Firefox's block lists. */
const PREFERENCES = {
  'webgl.force-enabled': true,
  'dom.webgpu.enabled': true,
  'gfx.webgpu.ignore-blocklist': true,
};

export interface Firefox {
  readonly browser: Browser;
  /** Ends the browser and its display. */
  close(): Promise<void>;
}

/** Starts a stock Firefox. Puppeteer drives it, because Playwright needs a patched build. */
export async function launchFirefox(executablePath: string): Promise<Firefox> {
  const display = await openDisplay();
  try {
    const browser = await launch({
      browser: 'firefox',
      executablePath,
      headless: false,
      env: display.env,
      extraPrefsFirefox: PREFERENCES,
      timeout: 120_000,
      protocolTimeout: 300_000,
    });
    return { browser, close: () => browser.close().finally(display.close) };
  } catch (error) {
    display.close();
    throw error;
  }
}
