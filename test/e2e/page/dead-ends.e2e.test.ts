import { encode } from 'fast-png';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { exportRegion } from '../../../src/formats/index.ts';
import { createWorld } from '../../../src/index.ts';
import { CHEAP, dropFiles, press, started, until, usePage } from '../support/page.ts';

const { address, newVisitor } = usePage();

const notice = (page: Page, text: string) => page.locator('.notice').filter({ hasText: text }).waitFor();

async function barOf(color: string): Promise<Uint8Array> {
  const source = await createWorld({ preset: 'empty' });
  source.fill([0, 0, 0], [2, 0, 0], color);
  return exportRegion(source, [0, 0, 0], [2, 0, 0], 'vox');
}

test('a stamp is no edit until it is kept, and a file is walked in from wherever it is shown', async () => {
  const page = await newVisitor({ viewport: { width: 480, height: 560 } });
  await page.goto(address(`${CHEAP}&preset=flat&pos=0.5,1.62,0.5&at=0.5,0,-6.5`));
  await started(page);
  const begin = async (color: string) => {
    await dropFiles(page, { 'bar.vox': await barOf(color) });
    await page.getByRole('button', { name: 'Stamp into my world' }).dblclick();
    await page.getByRole('button', { name: 'Keep' }).waitFor();
  };
  const inMenu = async (name: string) => {
    await press(page, 'Menu');
    await page.getByRole('tab', { name: 'Build' }).click();
    await press(page, name);
    await page.keyboard.press('Escape');
  };
  /** How many blocks there are of the kept colour, and of the other. */
  const counts = () =>
    page.evaluate(`['#ff8000', '#0080ff'].map((color) => Array.from({ length: 41 * 41 * 3 }, (_, i) =>
      engine.world.getBlock(i % 41 - 20, Math.floor(i / 1681), Math.floor(i / 41) % 41 - 30)).filter((name) => name === color).length)`);

  await begin('#ff8000');
  expect(
    await page.evaluate(`[engine.world.getBlock(1, 0, -7), engine.world.canUndo, engine.saves.name]`),
  ).toEqual(['#ff8000', false, null]);
  await press(page, 'Keep');
  await until(page, `engine.saves.name !== null`);

  await begin('#0080ff');
  await inMenu('Undo');
  await press(page, 'Turn');
  expect(await counts()).toEqual([0, 3]);
  await press(page, 'Cancel');
  await inMenu('Redo');
  expect([await counts(), await page.evaluate('engine.world.canRedo')]).toEqual([[3, 0], false]);

  await begin('#0080ff');
  // An edit in the same chunk has that chunk stored.
  await page.evaluate('engine.world.setBlock(9, 0, -9, "sand"), engine.world.flush()');
  await page.reload();
  await started(page);
  expect(await page.evaluate('engine.camera.position')).toEqual([0.5, expect.closeTo(1.62), 0.5]);
  expect([await counts(), await page.evaluate('engine.world.getBlock(9, 0, -9)')]).toEqual([[3, 0], 'sand']);

  await page.evaluate('engine.camera.position = [8.5, 1.62, 0.5]; engine.camera.lookAt([8.5, 0, -4.5])');
  await begin('#0080ff');
  await press(page, 'Diorama');
  expect(await page.evaluate('engine.world.getBlock(8, 0, -5)')).toBe('#0080ff');
  await page.mouse.click(300, 250);
  await until(page, `engine.world.getBlock(8, 0, -5) === 'air'`);
  await expect.poll(counts, { timeout: 90_000 }).toEqual([3, 3]);

  const colors = Uint8Array.from({ length: 32 * 32 * 3 }, (_, i) =>
    i % 3 === 0 ? 255 : (i % 96) * ((i % 3) & 1),
  );
  await dropFiles(page, { 'paint.png': encode({ width: 32, height: 32, channels: 3, data: colors }) });
  await notice(page, 'colour picture');
  expect(await page.getByRole('alert').textContent()).not.toMatch(/encoding|option/);
  await press(page, 'Use its brightness as heights');
  await notice(page, 'bar.vox was not kept');

  await page.getByLabel('Height, blocks').fill('-5');
  await press(page, 'Walk in it');
  expect(await page.evaluate(`[engine.controls, document.activeElement.value]`)).toEqual(['orbit', '-5']);
  await page.getByLabel('Height, blocks').fill('20');
  await page.keyboard.press('Tab');
  await until(page, 'engine.world.surfaceAt(900, 0) < 40');
  await page.evaluate('engine.stop()');
  await press(page, 'Diorama');
  await press(page, 'Walk in it');
  await until(page, `engine.saves.name === 'paint'`);
  expect(await page.evaluate('[engine.view, engine.controls]')).toEqual(['perspective', 'walk']);
});

test('an empty world is built in with blocks found by typing, and the Map button follows the terrain', async () => {
  const page = await newVisitor();
  const { keyboard, mouse } = page;
  await page.goto(address(`${CHEAP}&preset=empty&pos=0.5,0.5,0.5&at=0.5,0.5,-9`));
  await started(page);
  await press(page, 'Walk');
  await notice(page, 'nothing under you, so you fly');
  await page.evaluate('engine.camera.position = [0.5, 0.5, 0.5]; engine.camera.lookAt([0.5, 0.5, -9])');

  const take = async (text: string) => {
    await keyboard.press('KeyE');
    await keyboard.type(text);
    await keyboard.press('Enter');
    await until(page, 'engine.input.locked');
    return page.evaluate('[engine.player.hotbar[0], engine.player.brush.radius]');
  };
  const click = async (button: 'left' | 'right', expected: string) => {
    await Promise.all([mouse.down({ button }), mouse.up({ button })]);
    await until(page, `String([-4, -3].map((z) => engine.world.getBlock(0, 0, z))) === '${expected}'`);
  };
  expect(await take('bricks')).toEqual(['bricks', 0]);
  expect(await take('stone bricks')).toEqual(['stone_bricks', 0]);
  await take('obsidian');
  await click('right', 'obsidian,air');
  await notice(page, 'Obsidian makes portals');
  await take('water');
  await click('right', 'obsidian,water');
  await click('left', 'obsidian,air');
  for (const isOpen of [true, false]) {
    await keyboard.press('KeyE');
    expect(await page.getByRole('dialog').isVisible()).toBe(isOpen);
  }

  await until(page, 'engine.input.locked');
  await page.evaluate('engine.input.unlock()');
  const map = page.getByRole('button', { name: 'Map', exact: true });
  await press(page, 'Editor');
  expect(await map.isVisible()).toBe(false);
  await page.evaluate(`engine.world.setConfig({ preset: 'continent', towns: 1 })`);
  await map.waitFor();
  await page.evaluate(`engine.world.setConfig({ preset: 'flat' })`);
  await map.waitFor({ state: 'hidden' });
});

test('on a phone, the hotbar and the picker hear a finger while another holds the stick, and a tap moves a stamp', async () => {
  const page = await newVisitor({ viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true });
  await page.goto(address(`${CHEAP}&preset=flat`));
  await started(page);
  const inSight = 'engine.world.raycast(engine.camera.position, engine.camera.direction, 32)?.distance';
  expect(await page.evaluate(inSight)).toBeGreaterThan(8);
  await page.getByRole('button', { name: 'Walk', exact: true }).tap();
  await notice(page, 'Tap … at the end of the hotbar');

  const devtools = await page.context().newCDPSession(page);
  const middleOf = async (label: string | RegExp, id: number) => {
    const { x, y, width, height } = (await page.getByLabel(label, { exact: true }).first().boundingBox())!;
    return { x: x + width / 2, y: y + height / 2, id };
  };
  const stick = await middleOf('Move', 0);
  stick.y -= 30;
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [stick] });
  const tap = async (label: string | RegExp) => {
    const finger = await middleOf(label, 1);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [stick, finger] });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [finger] });
  };
  await tap(/^Slot 4/);
  await until(page, 'engine.player.selected === 3 && Math.hypot(...engine.player.velocity) > 1');
  await tap('All blocks');
  await tap('Sand');
  await until(page, `engine.player.hotbar[3] === 'sand'`);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

  await page.evaluate(`engine.controls = 'fly'; engine.camera.position = [0.5, 1.62, 0.5]`);
  await page.evaluate('engine.camera.lookAt([0.5, 0, -6.5])');
  await dropFiles(page, { 'bar.vox': await barOf('#ff8000') });
  await page.getByRole('button', { name: 'Stamp into my world' }).tap();
  await until(page, `engine.world.getBlock(0, 0, -7) === '#ff8000'`);
  const { x, y } = await page.evaluate<{ x: number; y: number }>('engine.camera.project([3.5, 0, -4.5])');
  await page.touchscreen.tap(x, y);
  await until(page, `engine.world.getBlock(3, 0, -5) === '#ff8000'`);
});
