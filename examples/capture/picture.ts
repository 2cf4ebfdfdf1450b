import type { Browser } from 'playwright-core';

/** Opens this example's page, and resolves to the PNG that it makes. */
export async function takePicture(
  browser: Browser,
  url: string,
  width: number,
  height: number,
): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.goto(url);
  const source = await page.locator('img[src]').getAttribute('src', { timeout: 120_000 });
  await page.close();
  return Buffer.from(source!.split(',')[1], 'base64');
}
