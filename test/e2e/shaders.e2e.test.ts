import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/browser/index.ts';
import { compileAllPrograms, linkErrors } from '../shaders/programs.ts';

test("every program links in Chromium's WebGL2, and a broken one does not", async () => {
  const browser = await launchChromium({ gpu: 'software' });
  onTestFinished(() => browser.close());
  const programs = await compileAllPrograms();
  const broken = { ...programs[0], label: 'broken', fragment: `${programs[0].fragment} }` };
  const page = await browser.newPage();
  expect(await page.evaluate(linkErrors, [...programs, broken])).toEqual([
    expect.stringMatching(/^broken: /),
  ]);
});
