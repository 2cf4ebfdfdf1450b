// A large photo is taken in parts. They are upright strips, so that water finds in its own part what it mirrors.
import type { Region } from '../../backend/gpu.ts';
import type { Lens } from '../../render/camera/pose.ts';
import type { Picture } from '../types.ts';

/** A part takes about 90 bytes a pixel. */
const MOST_PIXELS = 1920 * 1200;
/** In pixels: a part reaches this far into its neighbours, for the effects that look around a pixel. */
const MARGIN = 32;

export interface Part {
  /** Of the photo: what is drawn, which can reach beyond it, and what is kept of that. */
  drawn: Region;
  kept: Region;
}

/** The start and the length of what is drawn, and of what is kept. All draw as much, so they share their targets. */
function divide(length: number, most: number): number[][] {
  if (length <= most) return [[0, length, 0, length]];
  const count = Math.ceil(length / (most - 2 * MARGIN));
  const step = Math.ceil(length / count);
  return Array.from({ length: count }, (_, i) => [
    i * step - MARGIN,
    step + 2 * MARGIN,
    i * step,
    Math.min(step, length - i * step),
  ]);
}

export function partsOf(width: number, height: number, maxSide: number, mostPixels = MOST_PIXELS): Part[] {
  const rows = divide(height, maxSide);
  const columns = divide(width, Math.min(maxSide, Math.floor(mostPixels / rows[0][1])));
  return rows.flatMap((row) =>
    columns.map((column) => {
      const [drawn, kept] = [0, 2].map((at) => ({
        x: column[at],
        y: row[at],
        width: column[at + 1],
        height: row[at + 1],
      }));
      return { drawn, kept };
    }),
  );
}

/** The lens that shows just that much of a picture. */
export function cropped(
  lens: Lens,
  { x, y, width, height }: Region,
  whole: Pick<Picture, 'width' | 'height'>,
): Lens {
  return {
    ...lens,
    halfWidth: (lens.halfWidth * width) / whole.width,
    halfHeight: (lens.halfHeight * height) / whole.height,
    shiftRight: lens.shiftRight + lens.halfWidth * ((2 * x + width) / whole.width - 1),
    shiftUp: lens.shiftUp - lens.halfHeight * ((2 * y + height) / whole.height - 1),
  };
}

export function paste(pixels: Uint8ClampedArray, { drawn, kept }: Part, photo: Picture): void {
  for (let y = kept.y; y < kept.y + kept.height; y++) {
    const from = 4 * ((y - drawn.y) * drawn.width + kept.x - drawn.x);
    photo.data.set(pixels.subarray(from, from + 4 * kept.width), 4 * (y * photo.width + kept.x));
  }
}
