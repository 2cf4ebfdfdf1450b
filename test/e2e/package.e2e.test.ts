import { copyFileSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode } from 'fast-png';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BUILT_BRANCH, commitBuilt } from '../../scripts/build/branch/commit.ts';
import { launchChromium, type GpuMode } from '../../scripts/browser/index.ts';
import { run, viteBuild, withViteServer } from './support/commands.ts';
import {
  copyForImportMap,
  copyLibraryTo,
  createConsumer,
  packSnapshot,
  snapshotProject,
  typeCheck,
  webpackBuild,
} from './support/consumer.ts';

const SUB_PATH = '/games/voxels/';
const PAGE_TIMEOUT_MS = 120_000;
const WEBPACK = 'webpack@5.114.5';

const warningsIn = (printed: string) => printed.split('\n').filter((line) => /warn/i.test(line));

/** Opens a page for as long as `use` takes. An error or a failed request in the page rejects at once. */
async function withPage<T>(url: string, gpu: GpuMode, use: (page: Page) => Promise<T>) {
  const browser = await launchChromium({ gpu });
  try {
    const page = await browser.newPage({ viewport: { width: 160, height: 90 } });
    page.setDefaultTimeout(PAGE_TIMEOUT_MS);
    const failure = new Promise<never>((_, reject) => {
      page.on('pageerror', reject);
      page.on('console', (message) => message.type() === 'error' && reject(new Error(message.text())));
    });
    return await Promise.race([failure, page.goto(url).then(() => use(page))]);
  } finally {
    await browser.close();
  }
}

/** How many colours the canvas shows, as soon as that is more than one or time is up. */
async function canvasColours(page: Page) {
  const deadline = Date.now() + PAGE_TIMEOUT_MS;
  const colours = new Set<string>();
  while (colours.size <= 1 && Date.now() < deadline) {
    await page.waitForTimeout(250);
    const { data, channels } = decode(await page.locator('canvas').first().screenshot());
    colours.clear();
    for (let i = 0; i < data.length; i += channels) colours.add(data.subarray(i, i + channels).join());
  }
  return colours.size;
}

async function expectExampleToDraw(url: string) {
  expect(await withPage(url, 'software', canvasColours)).toBeGreaterThan(1);
}

function expectEveryEntryToWork(url: string) {
  return withPage(url, 'no-webgpu', async (page) => {
    const result = await page.waitForFunction('window.result', undefined, { polling: 100 });
    expect(await result.jsonValue()).toEqual({
      backend: 'webgl2',
      engine: [0, 1, 0],
      slots: 9,
      graph: [0, 1, 0],
      voxels: 1,
      scene: 'function',
      isInThree: true,
    });
    expect(page.workers().length).toBeGreaterThan(0);
  });
}

async function withProductionBuild(project: string, use: (url: string) => Promise<void>) {
  await viteBuild(project, SUB_PATH);
  await withViteServer(project, ['preview', '--base', SUB_PATH], (url) => {
    expect(new URL(url).pathname).toBe(SUB_PATH);
    return use(url);
  });
}

let folder: string;
let gitUrl: string;

beforeAll(async () => {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'voxelith-package-')));
  gitUrl = await snapshotProject(join(folder, 'snapshot'));
});

afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));

describe('installed from npm pack', () => {
  let project: string;

  beforeAll(async () => {
    project = join(folder, 'from-pack');
    const printed = await createConsumer(project, await packSnapshot(join(folder, 'snapshot')), [WEBPACK]);
    expect(warningsIn(printed)).toEqual([]);
  });

  test('the package holds the built library and nothing else', () => {
    const installed = join(project, 'node_modules/voxelith');
    expect(readdirSync(installed).sort()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
    expect(readdirSync(join(installed, 'dist'))).toEqual(['lib']);
  });

  test.each(['Bundler', 'NodeNext'] as const)(
    "the README's example type-checks under %s resolution",
    (resolution) => expect(typeCheck(project, resolution)).resolves.toBeUndefined(),
  );

  test("the README's example draws under the dev server", () =>
    withViteServer(project, ['dev'], expectExampleToDraw));

  describe('every entry works, with workers and no WebGPU adapter,', () => {
    const serve = (site: string) =>
      withViteServer(project, ['preview', '--outDir', site], expectEveryEntryToWork);

    beforeAll(() => {
      for (const name of ['main.ts', 'main.js'])
        copyFileSync(new URL('support/every-entry.js', import.meta.url), join(project, name));
    });

    test("under Vite's dev server", () =>
      withViteServer(project, ['dev', '--force'], expectEveryEntryToWork));

    test("in Vite's production build on a sub-path", () =>
      withProductionBuild(project, expectEveryEntryToWork));

    test('under webpack, which has nothing to warn of', async () => {
      expect(await webpackBuild(project, 'webpacked')).toEqual([]);
      await serve('webpacked');
    });

    test('from an import map', () => {
      copyForImportMap(project, 'mapped');
      return serve('mapped');
    });
  });
});

test('the branch of `npm run build:branch` installs from git with no warning, and holds all of the library', async () => {
  const [snapshot, project] = [join(folder, 'snapshot'), join(folder, 'from-branch')];
  await copyLibraryTo(snapshot);
  const git = (...args: string[]) => run(snapshot, 'git', args);
  const before = await git('status', '--short', '--branch');
  commitBuilt(snapshot);
  commitBuilt(snapshot);
  expect(await git('status', '--short', '--branch')).toBe(before);
  expect((await git('rev-list', '--count', BUILT_BRANCH)).trim()).toBe('2');

  expect(warningsIn(await createConsumer(project, `${gitUrl}#${BUILT_BRANCH}`))).toEqual([]);
  const filesOf = (root: string) => readdirSync(join(root, 'dist/lib'), { recursive: true }).sort();
  expect(filesOf(join(project, 'node_modules/voxelith'))).toEqual(filesOf(snapshot));
  await withProductionBuild(project, expectExampleToDraw);
});

describe('installed from the git URL of the source', () => {
  let project: string;

  beforeAll(async () => {
    project = join(folder, 'from-git');
    const warnings = warningsIn(await createConsumer(project, gitUrl));
    // npm points out the `prepare` script, which builds the library.
    expect(warnings.filter((line) => !line.startsWith('npm warn install-scripts'))).toEqual([]);
  });

  test("the README's example type-checks", () =>
    expect(typeCheck(project, 'Bundler')).resolves.toBeUndefined());

  test("the README's example draws in a production build", () =>
    withProductionBuild(project, expectExampleToDraw));
});
