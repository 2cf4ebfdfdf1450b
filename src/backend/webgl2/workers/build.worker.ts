// Light and chunks both need the generator, so they share one script. Each worker that runs it does just one of them.
import { serveInWorker } from '../../../common/workers/serve.ts';
import type { Volume } from '../../../voxel/chunk.ts';
import type { BrickUpdate } from '../../../world/light/bricks.ts';
import { buffersOf, createLightSolver } from '../../../world/light/solver.ts';
import { createChunkBuilder, type BuiltChunk, type Parcel } from './build.ts';

serveInWorker(
  { ...createLightSolver(), ...createChunkBuilder() },
  (result: Parcel<BuiltChunk> | (Volume | boolean)[] | BrickUpdate) => {
    if (Array.isArray(result)) return result.flatMap((one) => (typeof one === 'boolean' ? [] : one.buffer));
    if ('bricks' in result) return buffersOf(result);
    return [...new Set([result.buffer, ...result.items.map(({ mesh }) => mesh.quads.buffer)])];
  },
);
