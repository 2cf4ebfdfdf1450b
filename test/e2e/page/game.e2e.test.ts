import { expect, it } from 'vitest';
import { FIGURE_BYTES } from '../../support/figure.ts';
import { CHEAP, dropFiles, press, started, until, usePage } from '../support/page.ts';

const { address, newVisitor } = usePage();

it('a new world has living water; survival and the view from behind are in the menu; a glTF file plays', async () => {
  const page = await newVisitor();
  await page.goto(address(`${CHEAP}&preset=flat&pos=0.5,1.62,0.5&at=0.5,0,-2.5`));
  await started(page);
  await page.evaluate('engine.world.setBlock(9, 0, 9, "water"); engine.world.setBlock(-9, 3, 9, "sand")');
  await until(
    page,
    'engine.world.getBlock(10, 0, 9) === "water[level=1]" && engine.world.getBlock(-9, 0, 9) === "sand"',
  );

  await press(page, 'Walk');
  await page.evaluate('engine.input.unlock()');
  await press(page, 'Menu');
  await page.getByRole('tab', { name: 'Build' }).click();
  await page.getByLabel('Survival').check();
  await page.getByLabel('See yourself').check();
  expect(await page.getByRole('button', { name: 'Undo' }).isDisabled()).toBe(true);
  await page.keyboard.press('Escape');
  // The camera is over the right shoulder, and the aim with it.
  await page.evaluate(`engine.player.position = [0.5, 0, 0.5];
    engine.camera.lookAt(engine.camera.position.map((at, axis) => at + [0, -1.62, -3][axis]))`);
  await until(page, 'engine.raycast([0.5, 5, 0.5], [0, -1, 0], 9).entity?.animation === "idle"');
  await until(page, 'engine.input.enabled');
  await page.keyboard.down('KeyU');
  await until(page, 'engine.player.breaking?.block === "grass"');
  await until(page, 'engine.world.getBlock(1, -1, -3) === "air"');
  await page.keyboard.up('KeyU');
  await page.keyboard.down('KeyL');
  await until(page, 'engine.camera.direction[0] > 0.05');
  await page.keyboard.up('KeyL');

  await dropFiles(page, { 'figure.glb': FIGURE_BYTES });
  await page.getByLabel('Animation').selectOption('walk');
  const shown = 'engine.raycast([0, 9, 0], [0, -1, 0], 20).entity';
  await until(page, `${shown}?.animation === "walk"`);
  await press(page, 'Close');
  expect(
    await page.evaluate('[engine.world.getBlock(1, -1, -3), engine.raycast([0, 9, 0], [0, -1, 0], 6)]'),
  ).toEqual(['air', null]);
});
