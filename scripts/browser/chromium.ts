import { chromium, type Browser, type LaunchOptions } from 'playwright-core';
import { ensureChromium } from './install/find-chromium.ts';
import { chromiumFlags, type GpuMode } from './flags.ts';

export interface ChromiumOptions {
  /** Default `software`. */
  gpu?: GpuMode;
  /** Opens a window. */
  headed?: boolean;
}

/** What Playwright needs to start this machine's Chromium, which is installed first if it is missing. */
export function chromiumLaunchOptions({
  gpu = 'software',
  headed = false,
}: ChromiumOptions = {}): LaunchOptions {
  return { executablePath: ensureChromium(), args: chromiumFlags(gpu), headless: !headed };
}

export function launchChromium(options: ChromiumOptions = {}): Promise<Browser> {
  return chromium.launch(chromiumLaunchOptions(options));
}
