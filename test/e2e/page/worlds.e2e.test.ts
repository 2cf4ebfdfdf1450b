// The page's worlds: what is stored, copied or asked about, and what belongs to each.
import { readFile } from 'node:fs/promises';
import { encode } from 'fast-png';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { CHEAP, dropFiles, press, started, until, usePage } from '../support/page.ts';

const { address, newVisitor } = usePage();

const FLAT = `${CHEAP}&preset=flat&pos=0.5,1.62,0.5&at=0.5,0,-3.5`;
const NAMES = `engine.saves.list().then((saves) => saves.map(({ name }) => name).sort())`;

const tile = (shade: number) =>
  encode({
    width: 16,
    height: 16,
    data: Uint8Array.from({ length: 1024 }, (_, i) => (i % 4 === 3 ? 255 : shade)),
  });

async function visit(page: Page, url = address(FLAT)): Promise<Page> {
  await page.goto(url);
  await started(page);
  return page;
}

async function reload(page: Page): Promise<void> {
  await page.reload();
  await started(page);
}

async function openMenu(page: Page, tab: string): Promise<void> {
  await press(page, 'Menu');
  await page.getByRole('tab', { name: tab }).click();
}

/** With the Worlds tab open. */
async function createFlat(page: Page, name: string): Promise<void> {
  await page.getByLabel('Preset').selectOption('flat');
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.keyboard.press('Enter');
}

const isIn = (page: Page, name: string) =>
  until(page, `engine.saves.name === ${JSON.stringify(name)} && !document.querySelector('.job')`);
const told = (page: Page, text: string | RegExp) =>
  page.locator('.notice').filter({ hasText: text }).waitFor();
const put = (page: Page, x: number, name: string) =>
  page.evaluate(`engine.world.setBlock(${x}, 0, 5, '${name}')`);
const rowOf = (page: Page) => page.evaluate(`[0, 1, 2].map((x) => engine.world.getBlock(x, 0, 5)).join()`);

test('a second tab builds in a copy, the tab that remains takes over, and a full store asks', async () => {
  const first = await newVisitor();
  await first.addInitScript('navigator.storage.persist = navigator.storage.persisted = async () => false');
  await visit(first, address(FLAT).replace('/?', '//?'));
  await put(first, 0, 'stone');
  await told(first, /Safari.*seven days.*Export/);
  await first.evaluate('engine.stop()');

  const second = await visit(await first.context().newPage(), address(CHEAP));
  await told(second, '"From a link" is open in another tab');
  await put(second, 1, 'sand');
  await told(second, 'Your changes go to a copy, “From a link (copy)”');
  await openMenu(second, 'Worlds');
  await press(second, 'Open');
  await isIn(second, 'From a link');
  await put(first, 2, 'glass');
  await first.close();
  await until(second, `engine.saves.status === 'on'`);
  expect([await rowOf(second), await second.getByText('is open in another tab').count()]).toEqual([
    'stone,air,glass',
    0,
  ]);

  await second.evaluate(
    `IDBObjectStore.prototype.put = () => { throw new DOMException('Full', 'QuotaExceededError'); }, 0`,
  );
  await put(second, 1, 'dirt');
  await openMenu(second, 'Worlds');
  await press(second, 'Open');
  const question = second.getByRole('alertdialog');
  await question.getByRole('button', { name: 'Stay' }).click();
  await isIn(second, 'From a link');
  await press(second, 'Open');
  await question.getByRole('button', { name: 'Leave anyway' }).click();
  await isIn(second, 'From a link (copy)');
  expect(await rowOf(second)).toBe('stone,sand,air');

  await put(second, 2, 'lamp');
  await until(second, `engine.saves.status === 'failed'`);
  const asked: string[] = [];
  second.on('dialog', (dialog) => (asked.push(dialog.type()), dialog.accept()));
  await reload(second);
  expect([asked, await rowOf(second)]).toEqual([['beforeunload'], 'stone,sand,lamp']);
});

test('a world has its own blocks, tools and light, and can be renamed and deleted', async () => {
  const page = await visit(await newVisitor({ viewport: { width: 480, height: 560 } }));
  const tools = `[engine.player.hotbar.slice(0, 2), engine.player.brush.radius, Math.floor(engine.hour), engine.dayLength]`;
  const fresh = await page.evaluate(tools);
  await openMenu(page, 'Files');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Add blocks…')]);
  await chooser.setFiles(
    ['кирпич.png', 'камень.png'].map((name, i) => ({
      name,
      mimeType: 'image/png',
      buffer: Buffer.from(tile(10 + i)),
    })),
  );
  await isIn(page, 'From a link');
  const shades = `Object.values(engine.world.config.tiles).map((tile) => tile[0])`;
  expect(await page.evaluate(shades)).toEqual([10, 11]);

  await press(page, 'Editor');
  const oldField = await page.locator('#editor input').first().elementHandle();
  await dropFiles(page, { 'new.png': tile(99), 'pack.json': '// Repaints it\n{ "tiles": ["block_0",], }' });
  await until(page, `${shades}[0] === 99`);
  // The editor makes its controls anew in the next frame.
  await oldField!.waitForElementState('hidden');
  await page.locator('#editor input').first().fill('7');
  await page.keyboard.press('Enter');
  await until(page, `engine.world.config.seed === '7'`);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export JSON')]);
  const exported = await readFile(await download.path(), 'utf8');
  const { blocks, tiles } = JSON.parse(exported);
  expect([blocks.map(({ name }: { name: string }) => name), tiles.block_0[0]]).toEqual([
    ['block_0', 'block_2_0'],
    99,
  ]);

  // The slider turns the effects on again, which must stay cheap.
  await page.evaluate('engine.configure({ pixelRatio: 0.05 })');
  await press(page, 'Light');
  await page.locator('.tp-lblv', { hasText: 'haze' }).locator('input').fill('5');
  await page.keyboard.press('Enter');
  await press(page, 'Editor');
  await page.evaluate(`engine.player.brush = { shape: 'box', radius: 2 }`);
  await openMenu(page, 'View');
  await page.getByLabel('Sun moves').uncheck();
  await page.getByRole('slider', { name: 'Time of day' }).fill('22.75');
  const hour = (await page.getByText('22:45').boundingBox())!;
  expect(hour.height).toBeLessThan((await page.getByText('Time of day').boundingBox())!.height * 1.5);
  await page.reload();
  await until(page, 'Boolean(window.engine)');
  await page.evaluate('engine.configure({ pixelRatio: 0.05 })');
  const own = [['block_0', 'block_2_0'], 2, 22, 0];
  expect(await page.evaluate(`[${tools}, engine.settings.effects, ${shades}]`)).toEqual([
    own,
    { fog: { density: 5 } },
    [99, 11],
  ]);
  expect(await page.getByRole('button', { name: 'Walk', exact: true }).count()).toBe(0);

  await openMenu(page, 'Worlds');
  await createFlat(page, 'Second');
  await isIn(page, 'Second');
  expect(await page.evaluate(`[${tools}, engine.settings.effects]`)).toEqual([fresh, {}]);
  await started(page);

  await dropFiles(page, { 'third.json': `/* exported */ ${exported}` });
  await isIn(page, 'third');
  expect(await page.evaluate(`[engine.world.config.seed, ${shades}]`)).toEqual(['7', [99, 11]]);

  await openMenu(page, 'Worlds');
  const playing = page.getByRole('listitem').first();
  await playing.getByRole('button', { name: 'Rename' }).click();
  await page.keyboard.type('<b>Third');
  await page.keyboard.press('Enter');
  await playing.getByText('<b>Third').waitFor();
  await playing.getByRole('button', { name: 'Delete' }).click();
  await press(page, 'Delete for good');
  await isIn(page, 'Second');
  expect(await page.evaluate(NAMES)).toEqual(['From a link', 'Second']);

  await visit(page);
  await openMenu(page, 'Worlds');
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Second' })
    .getByRole('button', { name: 'Delete' })
    .click();
  await press(page, 'Delete for good');
  await page.getByText('Second', { exact: true }).waitFor({ state: 'detached' });
  await visit(page, address(CHEAP));
  expect(await page.evaluate(`Promise.all([engine.saves.name, ${NAMES}])`)).toEqual([
    'From a link',
    ['From a link'],
  ]);
});

test("a file's world takes nothing from the last, and the editor loses neither its heightmap nor its original", async () => {
  const page = await visit(await newVisitor({ viewport: { width: 800, height: 560 } }));
  await page.evaluate(
    `engine.world.addBlocks([{ name: 'mine', color: '#123456' }]); engine.player.hotbar = ['mine']`,
  );
  await isIn(page, 'From a link');
  const slope = encode({
    width: 32,
    height: 32,
    channels: 1,
    data: Uint8Array.from({ length: 1024 }, (_, i) => 8 * (i % 32)),
  });
  await dropFiles(page, { 'slope.png': slope });
  await press(page, 'Walk in it');
  await isIn(page, 'slope');
  expect(await page.evaluate('[engine.player.hotbar[0], engine.controls]')).toEqual(['stone_bricks', 'walk']);

  await page.evaluate('engine.input.unlock()');
  await press(page, 'Editor');
  await page.locator('#editor select').first().selectOption('flat');
  await until(page, `engine.world.config.preset === 'flat'`);
  await told(page, '“slope” keeps its heightmap');
  await dropFiles(page, { 'other.png': slope });
  await press(page, 'Close');
  await press(page, 'Revert');
  await until(page, `engine.world.config.heightmap?.width === 32`);
  const presets = `engine.saves.list().then((saves) => saves.filter(({ name }) => name === 'slope').map(({ preset }) => preset))`;
  expect(await page.evaluate(`Promise.all([engine.saves.name, ${presets}])`)).toEqual([
    'slope, flat',
    ['landscape'],
  ]);
});
