import { serveInWorker } from '../../common/workers/serve.ts';
import type { Volume } from '../../voxel/chunk.ts';
import { createChunkBuilder, type BuiltChunk, type Parcel } from './build.ts';

serveInWorker(createChunkBuilder(), (result: Parcel<BuiltChunk> | (Volume | boolean)[]) =>
  'buffer' in result
    ? [...new Set([result.buffer, ...result.items.map(({ mesh }) => mesh.quads.buffer)])]
    : result.flatMap((one) => (typeof one === 'boolean' ? [] : one.buffer)),
);
