// Light and surveys both need the generator, so they share one script. Each worker that runs it does just one of them.
import { serveInWorker } from '../common/workers/serve.ts';
import { createSurveyor } from '../terrain/surveyor.ts';
import type { BrickUpdate } from './light/bricks.ts';
import { createLightSolver } from './light/solver.ts';

serveInWorker({ ...createLightSolver(), ...createSurveyor() }, (result: BrickUpdate | boolean[]) =>
  Array.isArray(result) ? [] : [result.table.buffer, ...result.bricks.map(({ cells }) => cells.buffer)],
);
