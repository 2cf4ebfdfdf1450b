// From an address to a scene.
import {
  fetchFile,
  identify,
  openWorld,
  readFrames,
  readHeightmap,
  VoxelithError,
} from '../formats/index.ts';
import { createScene } from './scenes/create.ts';
import type { FileScene, SceneContent } from './scenes/types.ts';

export interface Wanted {
  src: string;
  packs: string[];
  dimension?: string;
  floor: boolean;
}

export interface Loaded {
  scene: FileScene;
  frames: number;
  warnings: readonly string[];
}

/** Elements on one page mostly name the same packs. */
const packFiles = new Map<string, WeakRef<Promise<File>>>();

function fetchPack(address: string): Promise<File> {
  const known = packFiles.get(address)?.deref();
  if (known) return known;
  const file = fetchFile(address);
  packFiles.set(address, new WeakRef(file));
  file.catch(() => packFiles.delete(address));
  return file;
}

/** What it opens stays open until `signal` aborts. */
export async function load(
  { src, packs, dimension, floor }: Wanted,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Loaded> {
  const step = (from: number, to: number): { signal: AbortSignal; onProgress(share: number): void } => ({
    signal,
    onProgress: (share) => onProgress(from + (to - from) * share),
  });
  const [file, ...packList] = await Promise.all([fetchFile(src, step(0, 0.5)), ...packs.map(fetchPack)]);
  const kind = await identify(file, undefined, { signal });
  if (kind === 'pack')
    throw new VoxelithError(`"${file.name}" is a resource pack. Name it as pack, beside a build as src.`);
  const options = { ...step(0.5, 0.8), names: 'minecraft', dimension } as const;
  const show = async (content: SceneContent, isMinecraft: boolean): Promise<FileScene> =>
    createScene(content, { ...step(0.8, 0.9), floor, packs: isMinecraft ? packList : undefined });

  if (kind === 'heightmap') {
    const map = await readHeightmap(file, undefined, step(0.5, 0.8));
    return { scene: await show(map, false), frames: 1, warnings: map.warnings };
  }
  if (kind === 'world') {
    const world = await openWorld(file, undefined, options);
    if (signal.aborted) world.close();
    signal.addEventListener('abort', world.close);
    return { scene: await show(world, true), frames: 1, warnings: world.warnings };
  }
  const frames = await readFrames(file, undefined, options);
  const isMinecraft = frames[0].palette.some((entry) => typeof entry === 'string' && entry.includes(':'));
  return { scene: await show(frames, isMinecraft), frames: frames.length, warnings: frames[0].warnings };
}
