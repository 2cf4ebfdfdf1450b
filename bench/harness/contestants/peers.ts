// The other engines, as bench/peers/index.js offers them.
import type { Model, Vec3 } from '../../../src/index.ts';
import type { ChunkKey } from '../../../src/voxel/chunk.ts';
import type { Contestant } from './contestant.ts';

export interface NoaOptions {
  canvas: HTMLCanvasElement;
  /** The address of an image with the tiles one below another. */
  atlasUrl: string;
  /** For each id from 1 up, its top, bottom and side tile. */
  blocks: Vec3[];
  /** In degrees, vertical. */
  fov: number;
  sky: Vec3;
}

/** Coordinates are Voxelith's throughout. */
export interface Noa extends Contestant {
  /**
   * Loads and meshes the chunks. `generate` returns a chunk's 34³ voxels, or `null` for air. Returns the
   * milliseconds that generating took.
   */
  load(chunks: readonly Vec3[], generate: (chunk: Vec3) => Int32Array | null): number;
  unload(): void;
  /** Resolves once the atlas and the shaders of what is loaded are ready. */
  ready(): Promise<void>;
  dispose(): void;
}

export interface Peers {
  /** Converts the 34³ voxels, and returns a function that meshes them and gives the bytes that it made. */
  prepareAoMesher(volume: Int32Array): () => number;
  /** Returns a function that says which of a chunk's 34³ voxels are solid. */
  prepareDeepslateTerrain(layers: readonly object[], curve: number[][]): (chunk: ChunkKey) => Uint8Array;
  createNoa(options: NoaOptions): Noa;
  /** `readJson` takes a path such as `models/block/stone`. Returns a function that meshes the model, and times that. */
  prepareDeepslate(
    model: Model,
    readJson: (path: string) => unknown,
    flagsOf: (block: string) => Record<'opaque' | 'semi_transparent' | 'self_culling', boolean>,
  ): () => { ms: number; quads: number };
}

const bundles = import.meta.glob<string>('../../peers/node_modules/.bundle/peers.js', {
  query: '?url',
  import: 'default',
  eager: true,
  exhaustive: true,
});

/** `null` if the site was built without them. */
export async function loadPeers(): Promise<Peers | null> {
  const [url] = Object.values(bundles);
  return url ? ((await import(/* @vite-ignore */ url)) as Peers) : null;
}
