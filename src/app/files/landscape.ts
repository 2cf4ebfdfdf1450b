import type { Heightmap } from '../../formats/index.ts';
import type { WorldConfig } from '../../index.ts';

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

export interface Scales {
  /** Blocks from west to east. */
  width: number;
  /** Blocks from the lowest point to the highest. */
  relief: number;
  /** In the file's own unit, or `null` for no sea. */
  seaLevel: number | null;
}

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

export function firstScales({ width, height, min, max, inMeters, metersPerSample }: Heightmap): Scales {
  const blocksPerSample = Math.max(Math.round(WANTED_SIDE / Math.max(width, height)), 1);
  const trueRelief = inMeters && metersPerSample && ((max - min) * blocksPerSample) / metersPerSample[0];
  const [least, most] = FIRST_RELIEF_RANGE;
  return {
    width: width * blocksPerSample,
    relief: trueRelief
      ? Math.min(Math.max(Math.ceil(trueRelief * EXAGGERATION), least), most)
      : WANTED_RELIEF,
    seaLevel: inMeters && min <= 0 && max > 0 ? 0 : null,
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
