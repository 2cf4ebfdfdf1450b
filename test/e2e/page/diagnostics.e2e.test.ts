import { expect, it } from 'vitest';
import { press, started, until, usePage } from '../support/page.ts';

const { address, newVisitor } = usePage('software');

it('About copies diagnostics, and shows them where there is no clipboard', async () => {
  const page = await newVisitor({ permissions: ['clipboard-read', 'clipboard-write'] });
  await page.goto(address('preset=empty&backend=webgpu&quality=low&distance=32'));
  await started(page);
  await page.evaluate(`engine.world.source = { read() { throw new Error('the server is down'); } };
    engine.on('error', () => (window.hasFailed = true))`);
  await until(page, 'window.hasFailed');
  await page.evaluate('engine.world.source = null');
  await until(page, 'engine.stats().passMs.terrain > 0');
  await press(page, 'Menu');
  await page.getByRole('tab', { name: 'About' }).click();
  await press(page, 'Copy diagnostics');
  await page.getByText('Copied.').waitFor();
  const copied = await page.evaluate<string>('navigator.clipboard.readText()');
  for (const line of [
    /^Back end: WebGPU\. WebGPU was asked for\.$/m,
    /^Adapter: .*swiftshader.* \(software\)$/im,
    /^Self-check: Passed: \d+ of \d+ voxels/m,
    /^Errors:\n {2}at \d+ s: .*the server is down/m,
    /^ {2}terrain \d+\.\d\d$/m,
    /^ {2}maxTextureDimension2D \d{4,}$/m,
  ])
    expect(copied).toMatch(line);

  await page.evaluate("Object.defineProperty(navigator, 'clipboard', { value: undefined })");
  await press(page, 'Copy diagnostics');
  await page.getByText('Copy the selected text yourself').waitFor();
  expect(await page.getByLabel('Diagnostics').inputValue()).toMatch(/^Voxelith diagnostics\n/);
});
