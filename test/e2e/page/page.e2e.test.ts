import { readFile } from 'node:fs/promises';
import { encode } from 'fast-png';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { exportRegion, readModel } from '../../../src/formats/index.ts';
import { createWorld } from '../../../src/index.ts';
import { CHEAP, dropFiles, press, started, until, usePage } from '../support/page.ts';

const { address, newVisitor } = usePage();

const FLAT = `${CHEAP}&preset=flat&pos=0.5,1.62,0.5&at=0.5,0,-6.5`;

async function downloaded(page: Page, click: () => Promise<void>): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  return readFile(await download.path());
}

async function openMenu(page: Page, tab: string): Promise<void> {
  await page.keyboard.press('Escape');
  await page.getByRole('tab', { name: tab }).click();
}

function alert(page: Page, text: string | RegExp): Promise<void> {
  return page.getByRole('alert').filter({ hasText: text }).waitFor();
}

test('says what to do when no renderer can start', async () => {
  const page = await newVisitor();
  await page.addInitScript(
    `delete Navigator.prototype.gpu; HTMLCanvasElement.prototype.getContext = () => null`,
  );
  await page.goto(address('preset=empty'));
  await alert(page, /cannot start.*WebGPU.*WebGL2.*hardware acceleration/s);
  expect(await page.evaluate('window.engine')).toBeUndefined();
});

test('a wrong link still opens, and a blocked store offers export', async () => {
  const page = await newVisitor();
  await page.addInitScript(`
    delete Navigator.prototype.gpu;
    IDBFactory.prototype.open = () => { throw new DOMException('Denied', 'SecurityError'); };
    navigator.keyboard.getLayoutMap = async () => new Map([['KeyW', 'z'], ['KeyA', 'q']]);`);
  await page.goto(address(`${FLAT.replace('webgl2', 'webgpu')}&seed=x&hour=<b>noon`));
  await started(page);
  await alert(page, 'hour=<b>noon was ignored: it must be a number from 0 to 24');
  await alert(page, 'backend=webgpu was ignored');
  expect(await page.evaluate('[engine.backend, engine.world.config.seed]')).toEqual(['webgl2', 'x']);

  await page.evaluate(`engine.world.setBlock(0, 0, -3, 'bricks')`);
  const offer = page.getByRole('alert').getByRole('button', { name: 'Export' });
  expect((await downloaded(page, () => offer.click())).length).toBeGreaterThan(100);

  await page.locator('#view').focus();
  await page.keyboard.press('F3');
  expect(await page.locator('.vx-overlay canvas').getAttribute('aria-label')).toMatch(
    /WebGL2 on .*Position 0.5 \/ 1.6 \/ 0.5\nChunk 0 \/ 0 \/ 0\nFacing north/s,
  );
  await page.keyboard.press('KeyH');
  expect((await page.locator('.vx-help kbd').allTextContents()).slice(0, 4)).toEqual(['Z', 'Q', 'S', 'D']);
});

test('worlds are made, exported, deleted and imported, and a link leaves them alone', async () => {
  const page = await newVisitor();
  await page.goto(address(FLAT));
  await started(page);
  for (const name of ['First', 'Second']) {
    await openMenu(page, 'Worlds');
    await page.getByLabel('Preset').selectOption('flat');
    await page.getByLabel('Name').fill(name);
    await page.keyboard.press('Enter');
    await until(page, `engine.saves.name === '${name}' && !document.querySelector('dialog[open]')`);
    if (name === 'First') await page.evaluate(`engine.world.setBlock(5, 0, 5, 'lamp')`);
  }
  await openMenu(page, 'Worlds');
  const first = page.getByRole('listitem').filter({ hasText: 'First' });
  const file = await downloaded(page, () => first.getByRole('button', { name: 'Export' }).click());
  await press(page, 'Delete');
  await press(page, 'Delete for good');
  await first.waitFor({ state: 'detached' });
  await dropFiles(page, { 'renamed.bin': file });
  await until(page, `engine.saves.name === 'First' && engine.world.getBlock(5, 0, 5) === 'lamp'`);

  await page.evaluate(`engine.camera.position = [7, 9, -3]; engine.dayLength = 0; engine.hour = 15`);
  await openMenu(page, 'View');
  await press(page, 'Link to this view');
  await page.goto(`${await page.getByRole('textbox').inputValue()}&${CHEAP}`);
  await started(page);
  const state =
    '[engine.saves.name, engine.world.getBlock(5, 0, 5), engine.camera.position, Math.floor(engine.hour)]';
  expect(await page.evaluate(state)).toEqual([null, 'air', [7, 9, -3], 15]);
  await page.evaluate(`engine.world.setBlock(5, 0, 5, 'sand')`);
  await until(page, `engine.saves.name === 'From a link'`);

  await openMenu(page, 'Worlds');
  await first.getByRole('button', { name: 'Open' }).click();
  await until(page, `engine.saves.name === 'First' && engine.world.getBlock(5, 0, 5) === 'lamp'`);
});

test("the editor's terrain lifts a camera that it buries, and makes a link's world a saved one", async () => {
  const page = await newVisitor();
  await page.goto(address(FLAT));
  await started(page);
  await press(page, 'Editor');
  await page.locator('#editor select').first().selectOption('hills');
  await until(page, `engine.saves.name === 'From a link' && !location.search.includes('preset')`);
  await page.reload();
  await started(page);
  const state = '[engine.world.config.preset, engine.camera.position[1] - engine.world.surfaceAt(0, 0) - 1]';
  expect(await page.evaluate(state)).toEqual(['hills', expect.closeTo(1.62)]);
});

test('dropped files are refused, shown, stamped, exported and walked in', async () => {
  const source = await createWorld({ preset: 'empty' });
  source.fill([0, 0, 0], [2, 0, 0], '#ff8000');
  const bar = await exportRegion(source, [0, 0, 0], [2, 0, 0], 'vox');
  const page = await newVisitor({ viewport: { width: 480, height: 560 } });
  await page.goto(address(FLAT));
  await started(page);
  await page.evaluate('window.home = engine.world, 0');

  await dropFiles(page, { 'cut.vox': bar.slice(0, 40) });
  await alert(page, 'cut.vox');
  expect(await page.evaluate('engine.world === home && !home.canUndo')).toBe(true);

  const name = '<img src=x>.TXT';
  await dropFiles(page, { [name]: bar });
  await page.getByRole('heading', { name }).waitFor();
  expect(
    await page.evaluate(`[engine.controls, engine.world === home, engine.world.getBlock(1, 0, 0)]`),
  ).toEqual(['orbit', false, '#ff8000']);
  expect(await page.locator('img').count()).toBe(0);

  await page.setViewportSize({ width: 700, height: 320 });
  await page.evaluate(`document.querySelectorAll('#card details').forEach((each) => (each.open = true))`);
  await dropFiles(page, { 'cut.vox': bar.slice(0, 40) });
  await alert(page, 'cut.vox');
  const [card, close, notice] = await Promise.all(
    ['#card', '#card button:text("Close")', '.notice.problem'].map((part) =>
      page.locator(part).boundingBox(),
    ),
  );
  expect(close.y + close.height, 'the buttons stay in sight').toBeLessThan(card.y + card.height);
  expect(notice.x, 'a notice is beside the card').toBeGreaterThan(card.x + card.width);
  await press(page, 'Dismiss');
  expect(await page.evaluate('document.activeElement.id')).toBe('view');
  await page.setViewportSize({ width: 480, height: 560 });

  const stamped = `[[1, 0, -7], [0, 0, -8]].map((at) => home.getBlock(...at))`;
  await press(page, 'Stamp into my world');
  expect(await page.evaluate(stamped)).toEqual(['#ff8000', 'air']);
  await press(page, 'Turn');
  await press(page, 'Keep');
  expect(await page.evaluate(stamped)).toEqual(['air', '#ff8000']);

  await openMenu(page, 'Files');
  await page.getByLabel('From y').fill('0');
  expect((await readModel(await downloaded(page, () => press(page, 'Save .vox')))).size).toEqual([1, 1, 3]);
  await page.keyboard.press('Escape');
  await page.keyboard.press('KeyZ');
  await until(page, `String(${stamped}) === 'air,air'`);

  const tile = encode({ width: 16, height: 16, data: new Uint8Array(1024).fill(255) });
  const pack = JSON.stringify({ tiles: ['chalk'], blocks: [{ name: 'chalk_block', tiles: 'chalk' }] });
  await dropFiles(page, { 'tiles.png': tile, 'blocks.json': pack });
  await page.getByRole('button', { name: 'Slot 1: Chalk block' }).waitFor();

  const slope = Uint8Array.from({ length: 32 * 32 }, (_, i) => 8 * (i % 32));
  await dropFiles(page, { 'slope.png': encode({ width: 32, height: 32, channels: 1, data: slope }) });
  await page.getByLabel('Sea level').fill('200');
  await page.keyboard.press('Tab');
  await until(page, `engine.world.getBlock(0, engine.world.surfaceAt(0, 0), 0) === 'water'`);
  await press(page, 'Walk in it');
  await until(page, `engine.saves.name === 'slope' && engine.player.mode === 'standing'`);
});
