// Minecraft worlds as chunk sources. Each holds a worker and a cache until it is closed.
import { openWorld, type WorldFile } from '../../../formats/index.ts';
import type { Engine, World } from '../../../index.ts';

const attached = new Map<World, WorldFile>();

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
  world.source = worldFile.source;
}

export function closeUnusedWorldFiles(inUse: World[]): void {
  for (const [world, worldFile] of attached) {
    if (inUse.includes(world)) continue;
    // Reads that are under way now fail, which is no news.
    world.on('error', () => {});
    worldFile.close();
    attached.delete(world);
  }
}
