import type { Heightmap } from '../../formats/index.ts';
import { createWorld } from '../../renderer/public.ts';
import type { WorldConfig } from '../../world/config.ts';
import type { FileScene, Scales } from './types.ts';

/** The most samples along a side that a world takes. */
const MAX_SIDE = 4097;
/** What a map is first scaled to: blocks along its longer side, and from its lowest to its highest point. */
const WANTED_SIDE = 2048;
const WANTED_RELIEF = 320;
const FIRST_RELIEF_RANGE = [160, 640];
/** Real slopes look tame in blocks. */
const EXAGGERATION = 2.5;
/** The relief for which the preset's tree line and snow line are set. */
const PRESET_RELIEF = 480;

/** A low sun from the side brings out the relief. */
const RAKING_HOUR = 16;

/** Makes the cells square and the sides fit, by bilinear sampling. Most maps come back as they are. */
export function squareCells(map: Heightmap): Heightmap {
  const [east, south] = map.metersPerSample ?? [1, 1];
  const [across, down] = [(map.width - 1) * east, (map.height - 1) * south];
  const cell = Math.max(Math.min(east, south), Math.max(across, down) / (MAX_SIDE - 1));
  const [width, height] = [across, down].map((length) => Math.round(length / cell) + 1);
  if (width === map.width && height === map.height) return map;

  const heights = new Float32Array(width * height);
  const at = (x: number, y: number): number =>
    map.heights[Math.min(y, map.height - 1) * map.width + Math.min(x, map.width - 1)];
  for (let row = 0; row < height; row++) {
    const v = (row * (map.height - 1)) / (height - 1 || 1);
    const y = Math.floor(v);
    for (let column = 0; column < width; column++) {
      const u = (column * (map.width - 1)) / (width - 1 || 1);
      const x = Math.floor(u);
      const north = at(x, y) + (at(x + 1, y) - at(x, y)) * (u - x);
      const below = at(x, y + 1) + (at(x + 1, y + 1) - at(x, y + 1)) * (u - x);
      heights[row * width + column] = north + (below - north) * (v - y);
    }
  }
  return { ...map, width, height, heights, metersPerSample: map.metersPerSample && [cell, cell] };
}

export function firstScales({
  width,
  height,
  min,
  max,
  inMeters,
  metersPerSample,
  seaLevel,
}: Heightmap): Scales {
  const blocksPerSample = Math.max(Math.round(WANTED_SIDE / Math.max(width, height)), 1);
  const trueRelief = inMeters && metersPerSample && ((max - min) * blocksPerSample) / metersPerSample[0];
  const [least, most] = FIRST_RELIEF_RANGE;
  return {
    width: width * blocksPerSample,
    relief: trueRelief
      ? Math.min(Math.max(Math.ceil(trueRelief * EXAGGERATION), least), most)
      : WANTED_RELIEF,
    seaLevel: seaLevel ?? (inMeters && min <= 0 && max > 0 ? 0 : null),
  };
}

/** The world of a map, with its lowest point at y = 0. */
export function landscapeConfig(map: Heightmap, { width, relief, seaLevel }: Scales): WorldConfig {
  const verticalScale = relief / (map.max - map.min || 1);
  const level = seaLevel === null ? 0 : Math.round((seaLevel - map.min) * verticalScale);
  return {
    preset: 'landscape',
    heightmap: {
      width: map.width,
      height: map.height,
      heights: map.heights.map((height) => height - map.min),
      horizontalScale: width / map.width,
      verticalScale,
    },
    sea: seaLevel === null ? null : { level, block: 'water' },
    climate: { heightScale: Math.min(Math.max((relief - level) / PRESET_RELIEF, 0.25), 8) },
  };
}

export async function landscapeScene(source: Heightmap, given: Scales | undefined): Promise<FileScene> {
  const map = squareCells(source);
  const scales = given ?? firstScales(map);
  const [x, z] = [scales.width / 2, (scales.width * map.height) / map.width / 2].map(Math.ceil);
  const bounds = { min: [-x, 0, -z], max: [x, Math.ceil(scales.relief), z] } as const;
  // Its corners are left out, or it would be far too small.
  const reach = Math.min(0.62 * Math.max(x, z), 4096);
  return {
    world: await createWorld(landscapeConfig(map, scales)),
    bounds,
    framed: { min: [-reach, 0, -reach], max: [reach, 0.8 * scales.relief, reach] },
    direction: [0, -0.65, -1],
    hour: RAKING_HOUR,
    // All of it is far away, where the usual haze and coarse voxels would hide its shape.
    settings: {
      viewDistance: Math.min(Math.max(2 ** Math.ceil(Math.log2(8 * reach)), 4096), 65536),
      lod: { pixelsPerVoxel: 3 },
      effects: { fog: { density: 0.2 }, farShadows: true, clouds: false },
    },
    section: null,
    offset: [0, 0, 0],
    scales,
  };
}
