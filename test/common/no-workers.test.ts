import { expect, test } from 'vitest';
import { createLightSolver } from '../../src/world/light/solver.ts';
import { lightOrder, solveLight } from './solve-light.ts';

test('in Node, which has no `Worker`, a service runs on the calling thread and loses no call', async () => {
  expect(typeof Worker).toBe('undefined');
  const order = await lightOrder();
  const update = await solveLight(order);
  expect(update!.bricks.length).toBeGreaterThan(0);
  expect(update).toEqual(createLightSolver().solve(order));
});
