import { expect, onTestFinished, test } from 'vitest';
import { createLightSolver } from '../../src/world/light/solver.ts';
import OuterWorker from './nested.worker.ts?worker';
import { lightOrder } from './solve-light.ts';

test('a supervisor within a worker starts a worker of its own', async () => {
  const order = await lightOrder();
  const outer = new OuterWorker();
  onTestFinished(() => outer.terminate());
  const { data } = await new Promise<MessageEvent>((resolve, reject) => {
    outer.onmessage = resolve;
    outer.onerror = reject;
    outer.postMessage(order);
  });
  expect(data).toEqual({ update: createLightSolver().solve(order), answers: 1 });
});
