// Uses a supervised worker from within a worker, and reports how many answers came from one.
import { solveLight } from './solve-light.ts';

let answers = 0;
self.Worker = class extends Worker {
  constructor(...args: ConstructorParameters<typeof Worker>) {
    super(...args);
    this.addEventListener('message', ({ data }) => data.result && answers++);
  }
};
self.onmessage = async ({ data }) => postMessage({ update: await solveLight(data), answers });
