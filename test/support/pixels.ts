// Reading and comparing pictures. A failed comparison leaves its pictures in test-output/.
import { expect } from 'vitest';
import { commands } from 'vitest/browser';

export type Rgb = [number, number, number];

export function pixelAt({ data, width }: ImageData, x: number, y: number): Rgb {
  const at = 4 * (y * width + x);
  return [data[at], data[at + 1], data[at + 2]];
}

export function centrePixel(picture: ImageData) {
  return pixelAt(picture, picture.width >> 1, picture.height >> 1);
}

export function isBlack([red, green, blue]: Rgb) {
  return red + green + blue === 0;
}

/** The largest difference in any channel. */
export function colorDistance(a: readonly number[], b: readonly number[]) {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}

export function countPixels(picture: ImageData, counts: (color: Rgb, x: number, y: number) => boolean) {
  let count = 0;
  for (let y = 0; y < picture.height; y++)
    for (let x = 0; x < picture.width; x++) if (counts(pixelAt(picture, x, y), x, y)) count++;
  return count;
}

export function meanColor(
  picture: ImageData,
  [left, top, width, height] = [0, 0, picture.width, picture.height],
) {
  const mean: Rgb = [0, 0, 0];
  for (let y = top; y < top + height; y++)
    for (let x = left; x < left + width; x++)
      pixelAt(picture, x, y).forEach((value, channel) => (mean[channel] += value / (width * height)));
  return mean;
}

export function paint(width: number, height: number, colorAt: (x: number, y: number) => readonly number[]) {
  const picture = new ImageData(width, height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) picture.data.set([...colorAt(x, y), 255], 4 * (y * width + x));
  return picture;
}

/** Writes a PNG into test-output/, named after the running test, and returns its path. */
export async function savePicture(picture: ImageData, suffix: string) {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: picture.width,
    height: picture.height,
  });
  canvas.getContext('2d')!.putImageData(picture, 0, 0);
  const name = (expect.getState().currentTestName ?? '').replace(/\W+/g, '-').slice(0, 150);
  const path = `test-output/${name}.${suffix}.png`;
  await commands.writeFile(path, canvas.toDataURL().split(',')[1], 'base64');
  return path;
}

/** Fails if more than `allowed` pixels are wrong, and marks those red in the diff picture. */
export async function expectPixels(
  actual: ImageData,
  isRight: (color: Rgb, x: number, y: number) => boolean,
  { allowed = 0, label = 'wrong pixels' } = {},
) {
  const wrong = countPixels(actual, (color, x, y) => !isRight(color, x, y));
  if (wrong <= allowed) return;
  const diff = paint(actual.width, actual.height, (x, y) => {
    const color = pixelAt(actual, x, y);
    return isRight(color, x, y) ? color.map((value) => value / 4) : [255, 0, 0];
  });
  await savePicture(actual, 'actual');
  expect(wrong, `${label} (see ${await savePicture(diff, 'diff')})`).toBeLessThanOrEqual(allowed);
}

/** A pixel differs if a channel is off by more than `tolerance`, and a `share` of the pixels may. */
export async function expectSamePicture(
  actual: ImageData,
  expected: ImageData,
  { tolerance = 0, share = 0, label = 'differing pixels' } = {},
) {
  expect([actual.width, actual.height]).toEqual([expected.width, expected.height]);
  try {
    await expectPixels(actual, (color, x, y) => colorDistance(color, pixelAt(expected, x, y)) <= tolerance, {
      allowed: Math.floor(share * actual.width * actual.height),
      label,
    });
  } catch (error) {
    await savePicture(expected, 'expected');
    throw error;
  }
}
