import { serveInWorker } from '../../common/workers/serve.ts';
import type { BrickUpdate } from '../../world/light/bricks.ts';
import { createLightSolver } from './solver.ts';

serveInWorker(createLightSolver(), ({ table, bricks }: BrickUpdate) => [
  table.buffer,
  ...bricks.map(({ cells }) => cells.buffer),
]);
