import { CHUNK, PADDED_VOLUME } from '../../../constants.ts';
import { fillChunk } from '../../../terrain/load.ts';
import type { TerrainData } from '../../../terrain/program.ts';
import type { ChunkKey, Volume } from '../../../voxel/chunk.ts';
import { forEachAround } from '../../../world/source/cache.ts';
import { nameOfKey } from '../../../world/source/loader.ts';

/** At 157 kB each: the 27 around the camera, and those of the latest edits elsewhere. */
const KEPT_VOLUMES = 64;

/** Generated voxels for the main thread, which must mesh an edit before the next frame. */
export class Grounds {
  /** The longest unused first. */
  private readonly volumes = new Map<string, Volume>();
  /** The camera's chunk, when those around it were last listed. */
  private centre: ChunkKey | null = null;

  constructor(private readonly table: TerrainData) {}

  /** The caller must not change it. Only the first edit of a chunk away from the camera has to generate it. */
  get(key: ChunkKey): Volume {
    const kept = this.volumes.get(nameOfKey(key));
    return this.keep(key, kept ?? fillChunk(this.table, key, new Int32Array(PADDED_VOLUME)));
  }

  keep(key: ChunkKey, volume: Volume): Volume {
    const { volumes } = this;
    volumes.delete(nameOfKey(key));
    volumes.set(nameOfKey(key), volume);
    if (volumes.size > KEPT_VOLUMES) volumes.delete(volumes.keys().next().value!);
    return volume;
  }

  /** The chunks around the camera that are lacking, once for each chunk that it enters. */
  follow(position: ArrayLike<number>): ChunkKey[] | null {
    const x = Math.floor(position[0] / CHUNK);
    const y = Math.floor(position[1] / CHUNK);
    const z = Math.floor(position[2] / CHUNK);
    if (this.centre?.x === x && this.centre.y === y && this.centre.z === z) return null;
    const lacking: ChunkKey[] = [];
    forEachAround((this.centre = { level: 0, x, y, z }), (key) => {
      if (this.volumes.has(nameOfKey(key))) this.get(key);
      else lacking.push(key);
    });
    return lacking;
  }
}
