// Light and surveys both need the generator, so they share one script. Each worker that runs it does just one of them.
import { serveInWorker } from '../../../common/workers/serve.ts';
import { createSurveyor } from '../../../terrain/surveyor.ts';
import type { BrickUpdate } from '../../../world/light/bricks.ts';
import { buffersOf, createLightSolver } from '../../../world/light/solver.ts';

serveInWorker({ ...createLightSolver(), ...createSurveyor() }, (result: BrickUpdate | boolean[]) =>
  Array.isArray(result) ? [] : buffersOf(result),
);
