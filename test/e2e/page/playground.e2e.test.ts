import { expect, it } from 'vitest';
import { CHEAP, press, started, until, usePage } from '../support/page.ts';

const { address, newVisitor } = usePage();
const code = (height: string) =>
  `const top = constant(${height});\nexport default { terrain: { density: top.sub(y), block: 'sand' } };`;

it('the playground follows the code, names a wrong line, shares a link and keeps its world', async () => {
  const page = await newVisitor({ viewport: { width: 800, height: 500 } });
  await page.goto(address(`${CHEAP}&preset=flat`));
  await started(page);
  await press(page, 'Write terrain');
  await page.getByLabel('Terrain code').fill(code('7'));
  await until(page, 'engine.world.surfaceAt(0, 0) === 6');
  await page.getByLabel('Terrain code').fill(code('seven'));
  await page.getByText('Line 1: seven is not defined.').waitFor();
  await press(page, 'Share');
  const link = await page.getByLabel('Link to this view').inputValue();
  await page.getByText('Terrain playground').click();
  expect(await page.evaluate('engine.canvas.clientWidth'), 'folded').toBe(800);
  await press(page, 'Close');
  expect(await page.evaluate('engine.world.config.preset')).toBe('flat');

  await page.goto(link.replace('?', `?${CHEAP}&preset=flat&`));
  await started(page);
  await until(page, 'engine.world.surfaceAt(0, 0) === 6');
  expect(await page.getByLabel('Terrain code').inputValue()).toContain('const top = constant(7);');
  await page.getByRole('option', { name: 'Your code' }).waitFor({ state: 'attached' });
  await press(page, 'Walk in it');
  await until(page, "engine.saves.name === 'My terrain' && engine.player.mode === 'standing'");
  await page.evaluate("engine.world.setBlock(0, 20, 0, 'lamp'); engine.world.flush()");

  await page.goto(address(CHEAP));
  await started(page);
  expect(await page.evaluate('[6, 7, 20].map((y) => engine.world.getBlock(0, y, 0))')).toEqual([
    'sand',
    'air',
    'lamp',
  ]);
});
