// A Minecraft world as a chunk source.
import type { Vec3 } from '../common/check.ts';
import { AbortError } from '../common/jobs.ts';
import type { Emitter } from '../common/emitter.ts';
import { TOP_LEVEL } from '../world/source/answer.ts';
import type { ChunkData, ChunkRequest } from '../world/source/types.ts';
import type { RegionPlace } from './anvil/directory.ts';
import type { Connection } from './jobs/connection.ts';
import { runJob } from './jobs/job.ts';
import type { Overview } from './overview/overview.ts';
import type { BlockNames, Region, WorldFile, WorldFileEvents } from './types.ts';

/** Finer levels are made from every block. */
const FIRST_OVERVIEW_LEVEL = 2;
/** A coarse chunk can take hundreds of regions, and what is shown meanwhile is right. */
const PATIENCE_MS = 600_000;

export interface SourceParts {
  reader: Connection<'minecraft'>;
  file: Blob;
  names: BlockNames;
  isKept: boolean;
  /** How errors start. */
  failure: string;
  bounds: Region<Vec3>;
  regions: RegionPlace[];
  events: Emitter<WorldFileEvents>;
}

export function createSource(parts: SourceParts): { source: WorldFile['source']; close(): void } {
  const { reader, file, names, isKept, failure, bounds, regions, events } = parts;
  let overview: Promise<Overview> | undefined;
  let isClosed = false;

  async function readNear({ level, x, y, z, min, signal }: ChunkRequest): Promise<ChunkData> {
    const input = { key: { level, x, y, z }, names };
    const { palette, blocks, biomes, warnings } = await runJob(failure, { signal }, (job) =>
      reader.call('cube', input, job),
    );
    for (const warning of warnings) events.emit('warning', warning);
    if (blocks.length === 0) return 'air';
    const forEachBiome = (visit: (x: number, z: number, biome: string) => void): void =>
      biomes.forEach(([u, w, biome]) => visit(u, w, biome));
    return { palette, blocks, ...(biomes.length > 0 && { origin: min, forEachBiome }) };
  }

  async function readFar(request: ChunkRequest): Promise<ChunkData> {
    if (isClosed) throw new AbortError(`${failure} The file is closed.`);
    const onProgress = (done: number, pending: number): void => events.emit('progress', { done, pending });
    overview ??= import('./overview/overview.ts').then(
      (module) => new module.Overview({ file, regions, names, isKept, onProgress }),
    );
    return runJob(failure, {}, async () => (await overview!).read(request));
  }

  return {
    source: {
      file,
      bounds,
      maxLevel: TOP_LEVEL,
      reachChunks: 0,
      timeoutMs: PATIENCE_MS,
      patienceMs: PATIENCE_MS,
      read: (request) => (request.level < FIRST_OVERVIEW_LEVEL ? readNear(request) : readFar(request)),
    },
    close() {
      isClosed = true;
      overview?.then((open) => open.close()).catch(() => {});
    },
  };
}
