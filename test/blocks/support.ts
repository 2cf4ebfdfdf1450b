type Rgba = readonly number[];

/** A `TileImage`. A colour with no alpha is opaque. */
export function imageOf(width: number, height: number, colorAt: Rgba | ((x: number, y: number) => Rgba)) {
  const data = new Uint8Array(4 * width * height).fill(255);
  for (let i = 0; i < width * height; i++)
    data.set(typeof colorAt === 'function' ? colorAt(i % width, Math.floor(i / width)) : colorAt, 4 * i);
  return { width, height, data };
}

export const [RED, GREEN, BLUE, WHITE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
];

/** The lowest and then the highest x, y and z of some faces, to a hundredth. */
export function boundsOf(faces: readonly { geometry: { corners: readonly (readonly number[])[] } }[]) {
  const corners = faces.flatMap(({ geometry }) => geometry.corners);
  return [Math.min, Math.max].flatMap((pick) =>
    [0, 1, 2].map((axis) => Math.round(100 * pick(...corners.map((corner) => corner[axis]))) / 100 + 0),
  );
}
