// examples/multiplayer, with its real server and two browsers.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { freePort } from '../../scripts/browser/free-port.ts';
import { launchChromium } from '../../scripts/browser/index.ts';
import { PROJECT_ROOT } from '../../scripts/root.ts';
import { until } from './support/page.ts';
import { ensureLibrary } from './support/library.ts';

const folder = mkdtempSync(join(tmpdir(), 'voxelith-multiplayer-'));
const port = await freePort();
const url = `http://127.0.0.1:${port}/`;
const browser = await launchChromium({ gpu: 'no-webgpu' });
const errors: string[] = [];
let server: ChildProcess;

afterAll(async () => {
  server?.kill();
  await browser.close();
  rmSync(folder, { recursive: true, force: true });
});

async function startServer() {
  const args = [
    '--import',
    'tsx',
    'examples/multiplayer/server.ts',
    '--port',
    String(port),
    '--file',
    join(folder, 'world.patch'),
  ];
  server = spawn(process.execPath, args, { cwd: PROJECT_ROOT, stdio: ['ignore', 'pipe', 'inherit'] });
  const [said] = await Promise.race([once(server.stdout!, 'data'), once(server, 'exit')]);
  expect(String(said)).toContain(url);
}

async function arrive() {
  const page = await browser.newPage({ viewport: { width: 96, height: 64 } });
  page.setDefaultTimeout(90_000);
  page.on('pageerror', (error) => errors.push(String(error)));
  // The test draws the frames that it needs.
  await page.addInitScript('window.requestAnimationFrame = () => 0');
  await page.goto(url);
  await page.getByText('You are player').waitFor();
  await page.evaluate('engine.configure({ effects: false, viewDistance: 32 })');
  return page;
}

const holds = (page: Page, place: string, block: string) =>
  until(page, `engine.world.getBlock(${place}) === '${block}'`);

/** Through the player's own hands, on the pillar at x = 5. */
async function build(page: Page, block: string, y: number) {
  await page.evaluate(
    `engine.player.hotbar = ['${block}']; engine.camera.lookAt([5.5, ${y}, 0.5]); engine.input.press('place'); engine.input.release('place')`,
  );
}

it('two players see each other and their edits; a refused one is taken back; a late joiner and a restart are right', async () => {
  await ensureLibrary();
  await startServer();
  const [ann, ben] = [await arrive(), await arrive()];
  const y = await ann.evaluate<number>('engine.world.surfaceAt(5, 0) + 1');
  await ann.evaluate(
    `engine.world.setBlock(5, ${y}, 0, 'bricks'); engine.player.position = [5.5, ${y + 3}, 1.5]`,
  );
  await holds(ben, `5, ${y}, 0`, 'bricks');
  await build(ann, 'planks', y + 1);
  await holds(ben, `5, ${y + 1}, 0`, 'planks');

  await ben.evaluate(
    `window.avatar = () => [...others.values()].find(({ userData }) => userData.kind === 'player'); 0`,
  );
  await until(ben, 'avatar()?.userData.position[0] === 5.5');
  await ben.evaluate('engine.renderFrame(0.05)');
  expect(await ben.evaluate('avatar().animation')).toBe('walk');
  const seen = `(async () => {
    for (let i = 0; i < 3; i++) await engine.renderFrame(0.5);
    const [x, y, z] = avatar().position;
    Object.assign(engine, { controls: 'none', debugView: 'albedo' });
    engine.camera.position = [x, y + 2.6, z];
    engine.camera.lookAt([x, y, z + 0.01]);
    const middle = async () => (await engine.capture()).data.slice(4 * (32 * 96 + 48)).slice(0, 3).join();
    const hat = await middle();
    avatar().visible = false;
    return [avatar().animation, hat !== (await middle())];
  })()`;
  expect(await ben.evaluate(seen)).toEqual(['idle', true]);
  const mob = 'String(others.get(-1).userData.position)';
  await until(ben, `${mob} !== '${await ben.evaluate(mob)}'`);

  await build(ann, 'lava', y + 2);
  await ann.getByText('You have no such block.').waitFor();
  await holds(ann, `5, ${y + 2}, 0`, 'air');
  expect(await ben.evaluate(`engine.world.getBlock(5, ${y + 2}, 0)`)).toBe('air');

  // The server makes sand fall, and drops whoever talks nonsense.
  await ann.evaluate(`engine.world.setBlock(5, ${y + 6}, 0, 'sand')`);
  await holds(ben, `5, ${y + 2}, 0`, 'sand');
  const stranger = new WebSocket(url.replace('http', 'ws'));
  stranger.on('open', () => stranger.send(Buffer.from('no patch')));
  expect((await once(stranger, 'close'))[0]).toBe(1008);

  const edits = 'engine.world.exportEdits().join()';
  await holds(ann, `5, ${y + 2}, 0`, 'sand');
  const built = await ann.evaluate(edits);
  await ben.close();
  const late = await arrive();
  await until(late, `${edits} === '${built}'`);
  await late.close();

  server.kill('SIGTERM');
  await once(server, 'exit');
  await ann.getByText('Connecting').waitFor();
  await ann.evaluate('window.old = engine.world; 0');
  await startServer();
  await until(ann, `engine.world !== old && ${edits} === '${built}'`);
  expect(errors).toEqual([]);
});
