// Dawn in Node, with no stand-in for the DOM: examples/node on dist/lib, and the packed bench.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { parseReport } from '../../bench/report/compare.ts';
import { dawnEnvironment } from '../../scripts/browser/install/vulkan.ts';
import { PROJECT_ROOT } from '../../scripts/root.ts';
import { exportRegion } from '../../src/formats/index.ts';
import { createWorld } from '../../src/index.ts';
import { temporaryFolder } from '../tooling/temporary-folder.ts';
import { run } from './support/commands.ts';
import { ensureLibrary } from './support/library.ts';

const runScript = (...args: string[]) => run(PROJECT_ROOT, process.execPath, ['--import', 'tsx', ...args]);

beforeAll(async () => {
  for (const [name, value] of Object.entries(dawnEnvironment('software'))) vi.stubEnv(name, value);
  await ensureLibrary();
});
afterAll(() => void vi.unstubAllEnvs());

/** Returns a reader of the example's picture, which is 64 × 48. */
async function draw(...args: string[]) {
  const out = join(temporaryFolder({}), 'picture.png');
  await runScript('examples/node/main.ts', '--size', '64x48', '--quality', 'low', '--out', out, ...args);
  const { data, width, height } = decode(readFileSync(out));
  expect([width, height]).toEqual([64, 48]);
  return (x: number, y: number) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
}

it('turns a seed into a PNG of sky over grass', async () => {
  const pixel = await draw('--preset', 'flat', '--seed', '7', '--distance', '64');
  const strongest = ([red, green, blue]: number[]) => [red, green, blue].indexOf(Math.max(red, green, blue));
  expect([pixel(32, 0), pixel(32, 47)].map(strongest)).toEqual([2, 1]);
});

it.each([
  ['a PNG', []],
  ['a photo', ['--samples', '4']],
])('turns a file into %s, the right way up and with nothing behind it', async (_, more) => {
  const world = await createWorld({ preset: 'empty' });
  world.fill([0, 0, 0], [3, 3, 3], '#0000ff');
  world.fill([0, 4, 0], [3, 7, 3], '#ff0000');
  const file = join(temporaryFolder({}), 'pillar.vox');
  writeFileSync(file, await exportRegion(world, [0, 0, 0], [3, 7, 3], 'vox'));
  const pixel = await draw('--file', file, '--distance', '64', ...more);
  const [top, bottom] = [pixel(32, 16), pixel(32, 34)];
  expect(top[0]).toBeGreaterThan(top[2] + 40);
  expect(bottom[2]).toBeGreaterThan(bottom[0] + 40);
  expect([top[3], bottom[3], pixel(0, 0)[3]]).toEqual([255, 255, 0]);
});

it('packs the bench into under 30 MB, which runs away from the project', async () => {
  const folder = temporaryFolder({});
  await runScript('scripts/bench/run.ts', '--pack', folder);
  const bytes = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  expect(bytes).toBeLessThan(30e6);

  const options = ['--smoke', '--only', 'meshing,frame', '--json', 'report.json'];
  await run(folder, process.execPath, ['bench.mjs', ...options]);
  const report = parseReport(readFileSync(join(folder, 'report.json'), 'utf8'), 'report.json');
  expect(report).toMatchObject({ errors: [], backend: 'webgpu', browser: expect.stringContaining('Dawn') });
  expect(report.chunksPerSecond).toBeGreaterThan(0);
  const [picture] = readdirSync(join(folder, 'pictures'));
  expect(new Set(decode(readFileSync(join(folder, 'pictures', picture))).data).size).toBeGreaterThan(50);
});
