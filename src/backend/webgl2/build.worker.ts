import { serveInWorker } from '../../common/workers/serve.ts';
import type { Volume } from '../../voxel/chunk.ts';
import { createChunkBuilder, type BuiltChunk } from './build.ts';

serveInWorker(createChunkBuilder(), (results: (BuiltChunk | Volume | boolean)[]) =>
  results.flatMap((one) => (typeof one === 'boolean' ? [] : ('mesh' in one ? one.mesh.quads : one).buffer)),
);
