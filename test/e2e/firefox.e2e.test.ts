import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ensureFirefox } from '../../scripts/browser/install/find-firefox.ts';
import { launchFirefox, type Firefox } from '../../scripts/browser/firefox.ts';
import {
  FRAME_CHECK_PAGE,
  frameCheckExpression,
  frameProblems,
  type FrameReport,
} from '../../scripts/browser/frame-check/report.ts';
import { serveProject, type ProjectServer } from '../../scripts/browser/serve.ts';
import { compileAllPrograms, linkErrors } from '../shaders/programs.ts';

const { path, hasWebGpu, problem } = ensureFirefox();
if (problem && process.env.CI) throw new Error(problem);
if (problem) {
  // Written past the reporter, which may hide the console of a file whose tests are all skipped.
  const rule = '!'.repeat(80);
  process.stderr.write(
    `\n${rule}\nNOT RUN: Firefox on ${path ? 'WebGPU' : 'both back ends'}.\n${problem}\n${rule}\n\n`,
  );
}

describe.skipIf(!path)('Firefox', () => {
  let server: ProjectServer;
  let firefox: Firefox;

  beforeAll(async () => {
    server = await serveProject();
    firefox = await launchFirefox(path!);
  });

  afterAll(async () => {
    await firefox?.close();
    await server?.close();
  });

  test('links every program', async () => {
    const page = await firefox.browser.newPage();
    expect(await page.evaluate(linkErrors, await compileAllPrograms())).toEqual([]);
    await page.close();
  });

  test.for(['webgl2', 'webgpu'] as const)('draws on %s what rays see', async (backend, { skip }) => {
    skip(backend === 'webgpu' && !hasWebGpu, problem);
    const page = await firefox.browser.newPage();
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.goto(server.url + FRAME_CHECK_PAGE);

    const report = (await page.evaluate(frameCheckExpression(backend))) as FrameReport;

    expect([...errors, ...frameProblems(report, backend)]).toEqual([]);
    await page.close();
  });
});
