// A JPEG's brightness as heights. It is decoded here, and not by the browser, so that Node reads it too.
import decode from 'jpeg-js/lib/decoder.js';
import { messageOf } from '../../common/check.ts';
import { readBytes } from '../container/data.ts';
import { fail } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { formatCount, MAX_JPEG_PIXELS } from '../limits.ts';
import type { MapInput } from '../raster/grid.ts';
import { pictureOfBytes } from '../raster/picture.ts';
import { pictureHeights } from '../raster/png-heights.ts';
import type { Heightmap } from '../types.ts';

const OPTIONS = {
  useTArray: true,
  formatAsRGBA: false,
  maxResolutionInMP: MAX_JPEG_PIXELS / 1e6,
  maxMemoryUsageInMB: 2048,
};

function decodeJpeg(bytes: Uint8Array): ReturnType<typeof decode> {
  try {
    return decode(bytes, OPTIONS);
  } catch (error) {
    if (!/^max/.test(messageOf(error))) throw error;
    return fail(`It has more than ${formatCount(MAX_JPEG_PIXELS)} pixels, which is the limit.`);
  }
}

async function readJpeg(input: MapInput, task: Task): Promise<Heightmap> {
  const { width, height, data } = decodeJpeg(await readBytes(input.data));
  const map = await pictureHeights(pictureOfBytes(width, height, data, 3), input, task, ['gray']);
  return { ...map, warnings: ['A JPEG has only 256 heights, and ripples of its own.', ...map.warnings] };
}

export function createReader(): { heights: typeof readJpeg } {
  return { heights: readJpeg };
}
