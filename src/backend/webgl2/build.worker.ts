import { serveInWorker } from '../../common/workers/serve.ts';
import { createChunkBuilder, type BuiltChunk } from './build.ts';

serveInWorker(createChunkBuilder(), (built: BuiltChunk[]) => built.map(({ mesh }) => mesh.quads.buffer));
