// Minecraft worlds as chunk sources. Each holds a worker and a cache until it is closed.
import { openWorld, type WorldFile } from '../../formats/index.ts';
import type { ChunkSource, Engine, World } from '../../index.ts';

/** The heights that Minecraft's own worlds have. */
export const LOWEST_Y = -64;
export const HIGHEST_Y = 319;

const attached = new Map<World, WorldFile>();

export function sourceOf(
  worldFile: WorldFile,
  file: Blob,
  onWarnings?: (warnings: readonly string[]) => void,
): ChunkSource {
  const { min, max } = worldFile.bounds;
  return {
    file,
    bounds: { min: [min[0], LOWEST_Y, min[1]], max: [max[0], HIGHEST_Y, max[1]] },
    async read({ min, max, signal }) {
      const model = await worldFile.read(min, max, { signal });
      onWarnings?.(model.warnings);
      return model;
    },
  };
}

/** The file stays open for as long as the world is in use. */
export function holdWorldFile(world: World, worldFile: WorldFile): void {
  attached.set(world, worldFile);
}

/** Gives a save that was made from a Minecraft world its source again. */
export async function reattachWorldFile({ world, saves: { sourceFile } }: Engine): Promise<void> {
  if (!sourceFile || world.config.preset !== 'empty' || attached.has(world)) return;
  const worldFile = await openWorld(sourceFile, undefined, { names: world.config.blockSet ?? 'builtin' });
  if (attached.has(world)) return worldFile.close();
  holdWorldFile(world, worldFile);
  world.source = sourceOf(worldFile, sourceFile);
}

export function closeUnusedWorldFiles(inUse: World[]): void {
  for (const [world, worldFile] of attached) {
    if (inUse.includes(world)) continue;
    worldFile.close();
    attached.delete(world);
  }
}
