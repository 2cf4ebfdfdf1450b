import { expect, test } from 'vitest';
import { CHEAP, press, started, until, usePage } from '../support/page.ts';

const { address, newVisitor } = usePage();

test('a link opens the diorama, the mouse, keys and buttons move it, and one key goes back and forth', async () => {
  const page = await newVisitor();
  await page.addInitScript(`localStorage['voxelith:page'] = '{ "settings": { "quality": "low" } }'`);
  await page.goto(
    address(`${CHEAP.replace('&quality=low', '')}&preset=flat&pos=20.5,9,0.5&at=0,0,-6&view=diorama`),
  );
  await started(page);
  expect(await page.evaluate('engine.settings.quality')).toBe('low');
  await until(page, 'engine.diorama.stats().pages > 0');
  expect(await page.evaluate('engine.diorama.center')).toEqual([0, 0, -6]);

  await page.mouse.move(240, 200);
  await page.mouse.down();
  await page.mouse.move(160, 200);
  await page.mouse.up();
  const [x, , z] = await page.evaluate<number[]>('engine.diorama.center');
  expect([x, z].map((at) => Math.round(at * 10))).toEqual([45, -105]);
  await page.mouse.wheel(0, -600);
  await until(page, 'engine.diorama.span < 45');
  for (const key of ['r', 'c']) await page.keyboard.press(key);
  expect(await page.evaluate('[engine.diorama.turns, engine.diorama.cut]')).toEqual([1, 2]);

  await page.keyboard.press('v');
  expect(await page.evaluate('[engine.view, engine.camera.position]')).toEqual([
    'perspective',
    [20.5, 9, 0.5],
  ]);
  await page.keyboard.press('v');
  expect(await page.evaluate('[engine.view, engine.diorama.center]')).toEqual(['diorama', [20.5, 0, 0.5]]);

  await page.evaluate('engine.stop()');
  for (const name of ['Turn right', 'Zoom in', 'Zoom in', 'Cut away', 'Raise the cut'])
    await press(page, name);
  await press(page, 'Menu');
  await page.getByRole('tab', { name: 'View' }).click();
  await page.getByLabel('Detail').first().selectOption('8');
  const state = '(({ turns, span, cut, detail }) => [turns, span.toFixed(1), cut, detail])(engine.diorama)';
  expect(await page.evaluate(state)).toEqual([2, '22.5', 3, 8]);

  // After a click the picture gets the keys back. After Tab and Enter, the button does.
  await page.keyboard.press('Escape');
  await until(page, `document.activeElement.id === 'view'`);
  await page.getByRole('button', { name: 'Menu' }).focus();
  for (const [name, inside] of [
    ['Help', 'dialog'],
    ['Editor', '#editor'],
  ]) {
    for (const key of ['Shift+Tab', 'Enter']) await page.keyboard.press(key);
    await until(page, `Boolean(document.activeElement.closest('${inside}'))`);
    await page.keyboard.press('Escape');
    await until(page, `document.activeElement.textContent === '${name}'`);
  }
  expect(await page.locator('dialog[open], #editor').count()).toBe(0);
});
