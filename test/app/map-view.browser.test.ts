import { expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { createMapView } from '../../src/app/map/view.ts';
import { createVoxelWorld } from '../../src/world/create.ts';

const SIDE = 320;

test('the map shows sea and land where they are, and a click or Enter travels there', async () => {
  const world = await createVoxelWorld({ preset: 'continent', towns: 3 });
  const { map } = world;
  const onTravel = vi.fn();
  const view = createMapView({ world, camera: { position: [0, 0, 0] } }, { onTravel });
  const frame = document.body.appendChild(document.createElement('div'));
  frame.style.cssText = `position: relative; width: ${SIDE}px; height: ${SIDE}px`;
  frame.append(view.element);
  const [relief, routes] = view.element.querySelectorAll('canvas');
  await expect.poll(() => relief.ariaBusy, { timeout: 60_000 }).toBe('false');

  const blocksAt = (pixel: number, zoom = 1) => ((pixel - SIDE / 2) * 16384) / SIDE / zoom;
  for (let i = 0; i < 256; i++) {
    const [x, y] = [20 * (i & 15), 20 * (i >> 4)];
    const height = map.heightAt(blocksAt(x), blocksAt(y)) - map.seaLevel;
    const [red, , blue] = relief.getContext('2d').getImageData(x, y, 1, 1).data;
    if (Math.abs(height) > 2) expect(blue > red + 40, `at ${x}, ${y}`).toBe(height < 0);
  }

  const [town] = map.towns;
  await page.getByRole('button', { name: town.name }).click();
  const [overTown, target] = onTravel.mock.lastCall;
  expect([target[0], target[2]]).toEqual([town.position[0], town.position[2]]);
  expect(world.getBlock(...overTown)).toBe('air');

  await page.getByRole('button', { name: 'Zoom in' }).click();
  await userEvent.click(routes, { position: { x: 200, y: 100 } });
  const [[x, y, z]] = onTravel.mock.lastCall;
  expect(Math.hypot(x - blocksAt(200, 2), z - blocksAt(100, 2))).toBeLessThan(80);
  expect(y).toBeGreaterThan(world.surfaceAt(x, z));

  view.element.focus();
  await userEvent.keyboard('{+}{ArrowRight}{Enter}');
  const [[east, , south]] = onTravel.mock.lastCall;
  expect(Math.hypot(east - blocksAt(SIDE / 2 + 60, 4), south)).toBeLessThan(80);
  view.dispose();
  frame.remove();
});
