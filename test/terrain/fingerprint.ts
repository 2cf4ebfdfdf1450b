import { ID_MASK, PADDED_VOLUME } from '../../src/constants.ts';
import { generateVolume } from '../../src/terrain/classic/generate.ts';
import { scramble } from '../../src/terrain/hash.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { chunksAt, findBiome, wavyHeightmap } from './chunks.ts';

function hashText(text: string): number {
  return [...text].reduce((hash, letter) => scramble(hash + letter.charCodeAt(0)), 1);
}

/** A hash of a preset's level-0 blocks at some telling places, and of its map. It goes by names, since ids may change. */
export async function fingerprint(preset: string): Promise<string> {
  const heightmap = preset === 'landscape' ? { ...wavyHeightmap(40, 30), horizontalScale: 9 } : null;
  const world = await createVoxelWorld({ preset, seed: 'fingerprint', heightmap });
  const { ground, map } = world;
  const places = [
    [0, 0, 0],
    [-70, 100, 40],
  ];
  if (preset !== 'empty') for (const at of [0, -333, 5_000_000]) places.push([at, ground.top(at, -at), -at]);
  if (map) {
    places.push(...map.towns.slice(0, 3).map(({ position: [x, y, z] }) => [x + 20, y, z - 20]));
    places.push(
      map.roads[0].points[30],
      ...['pine_forest', 'broadleaf_forest'].map((biome) => findBiome(world, biome)),
    );
  }
  const names = world.registry.blocks.map(({ name }) => hashText(name));
  const volume = new Int32Array(PADDED_VOLUME);
  const [mask, mix] = [ID_MASK, scramble];
  let hash = hashText(JSON.stringify(map && [map.towns, map.roads]));
  for (const key of places.flatMap((place) => chunksAt(place, 0))) {
    for (const voxel of generateVolume(ground.table, key, volume))
      hash = mix((hash + names[voxel & mask]) | 0);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}
