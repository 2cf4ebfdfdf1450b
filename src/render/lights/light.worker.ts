import { LightSolver, type LightOrder } from './solver.ts';

const solver = new LightSolver();

self.onmessage = ({ data }: MessageEvent<LightOrder>): void => {
  const update = solver.solve(data);
  self.postMessage(update, {
    transfer: [update.table.buffer, ...update.bricks.map(({ cells }) => cells.buffer)],
  });
};
