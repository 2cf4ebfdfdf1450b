// Which sizes the tiles of a sheet can have, and which is likeliest.

const [SMALLEST, LARGEST] = [8, 1024];
const USUAL = 16;
/** Lines between tiles change this many times as much as the average line. */
const SEAM_CONTRAST = 1.4;

export function tileSizesOf(width: number, height: number): number[] {
  const sizes = Array.from({ length: LARGEST - SMALLEST + 1 }, (_, i) => SMALLEST + i);
  return sizes.filter((size) => width % size === 0 && height % size === 0);
}

/** How much the picture changes across each line between two columns, and between two rows. */
function changesOf({ width, height, data }: Pick<ImageData, 'width' | 'height' | 'data'>): Float64Array[] {
  const [columns, rows] = [new Float64Array(width), new Float64Array(height)];
  for (let at = 0; at < data.length; at++) {
    const x = (at >> 2) % width;
    const y = Math.floor(at / 4 / width);
    if (x > 0) columns[x] += Math.abs(data[at] - data[at - 4]) / height;
    if (y > 0) rows[y] += Math.abs(data[at] - data[at - 4 * width]) / width;
  }
  return [columns, rows];
}

/** The smallest size at which the lines that no larger size has look like seams. With no seams at all it is one tile. */
export function guessTileSize(image: Pick<ImageData, 'width' | 'height' | 'data'>): number {
  const sizes = tileSizesOf(image.width, image.height);
  const lines = changesOf(image).flatMap((changes) =>
    Array.from(changes, (change, at) => ({ at, change })).slice(1),
  );
  const meanOf = (some: typeof lines): number =>
    some.reduce((sum, { change }) => sum + change, 0) / some.length;
  const hasSeams = (size: number): boolean => {
    const own = lines
      .filter(({ at }) => at % size === 0 && at % (2 * size) !== 0)
      .map(({ change }) => change);
    return own.sort((a, b) => a - b)[own.length >> 1] > SEAM_CONTRAST * meanOf(lines);
  };
  // Bricks and boards have seams of their own at 8.
  return sizes.find((size) => size >= USUAL && hasSeams(size)) ?? sizes.at(-1)!;
}
