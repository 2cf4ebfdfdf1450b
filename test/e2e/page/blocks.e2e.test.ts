// The page with a visitor's own art: sheets of tiles, and resource packs.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { BLUE, GREEN, RED, WHITE } from '../../blocks/support.ts';
import { spongeRow } from '../../formats/support/minecraft-files.ts';
import { packOf, png, showing } from '../../minecraft/support.ts';
import { CHEAP, dropFiles, press, started, until, usePage } from '../support/page.ts';

const { address, newVisitor } = usePage('software');

async function visit(query = `${CHEAP}&preset=flat`): Promise<Page> {
  const page = await newVisitor({ viewport: { width: 640, height: 560 } });
  await page.goto(address(query));
  await started(page);
  return page;
}

const bytesOf = async (files: object) => new Uint8Array(await packOf(files).arrayBuffer());

/** The colour of a block that is put high above the ground. */
const colorOf = (page: Page, block: string) =>
  page.evaluate(`(async () => {
    engine.stop();
    engine.world.setBlock(0, 20, 0, '${block}');
    engine.debugView = 'albedo';
    engine.camera.position = [0.5, 20.5, 2];
    engine.camera.lookAt([0.5, 20.5, 0]);
    await engine.settled();
    const { data, width, height } = await engine.capture();
    return [...data.slice(4 * ((height >> 1) * width + (width >> 1)))].slice(0, 3);
  })()`);

test.each(['webgpu', 'webgl2'])(
  'asks for the tile size of a sheet, with a guess and a preview, on %s',
  async (backend) => {
    const page = await visit(`${CHEAP.replace('webgl2', backend)}&preset=flat`);
    const sheet = png(64, 64, (x, y) => [RED, GREEN, BLUE, WHITE][(x >> 5) + 2 * (y >> 5)]);
    await dropFiles(page, { 'sheet.png': sheet });
    await press(page, 'Use as textures');
    await page.getByText('64 × 64 pixels: 4 tiles.').waitFor();
    const preview = () => page.locator('canvas.sheet').evaluate((canvas) => canvas.toDataURL());
    const guessed = await preview();
    await page.getByLabel('Tile size').selectOption('16');
    await page.getByText('16 tiles.').waitFor();
    expect(await preview()).not.toBe(guessed);
    await page.getByLabel('Tile size').selectOption('32');
    await press(page, 'Add blocks');
    await until(page, 'engine.world.config.blocks.length === 4');
    const third = await page.evaluate('engine.world.config.blocks[2].name');
    expect(await page.evaluate('Object.values(engine.world.config.tiles)[0].width')).toBe(32);
    expect(await colorOf(page, third)).toEqual(BLUE);
  },
);

test('shows a Minecraft file with the packs that were dropped, remembers them, and lets them go', async () => {
  const page = await visit();
  await dropFiles(page, { 'red.zip': await bytesOf({ 'textures/block/stone.png': png(32, 32, RED) }) });
  await page.getByText('Using the resource pack red.zip').waitFor();
  await dropFiles(page, { 'row.schem': await spongeRow(['minecraft:stone', 'minecraft:rail']) });
  await press(page, 'Walk in it');
  await until(page, `engine.saves.name === 'row'`);
  expect(await colorOf(page, 'minecraft:stone')).toEqual(RED);

  const faulty = {
    'textures/block/stone.png': png(16, 16, BLUE),
    'demo:blockstates/cog.json': showing('demo:<b>gone'),
  };
  await dropFiles(page, { 'blue.zip': await bytesOf(faulty) });
  await page.getByText('Using the resource pack blue.zip').waitFor();
  await page.getByText('"demo:<b>gone"').waitFor({ state: 'attached' });
  await page.evaluate('engine.world.flush()');

  await page.goto(address(CHEAP));
  await started(page);
  await expect.poll(() => colorOf(page, 'minecraft:stone'), { timeout: 60_000 }).toEqual(BLUE);
  await press(page, 'Menu');
  await page.getByRole('tab', { name: 'Files' }).click();
  await press(page, 'Raise red.zip');
  await expect.poll(() => colorOf(page, 'minecraft:stone'), { timeout: 60_000 }).toEqual(RED);
  await press(page, 'Remove red.zip');
  await expect.poll(() => colorOf(page, 'minecraft:stone'), { timeout: 60_000 }).toEqual(BLUE);
});
