// Pixels of any depth, whichever format they came from.

export interface Picture {
  width: number;
  height: number;
  /** The largest value of a channel: 255 or 65,535. */
  white: number;
  /** Writes a pixel's red, green, blue and alpha. */
  read(x: number, y: number, rgba: number[]): void;
}

/** Takes 8 bits a channel. */
export function pictureOfBytes(
  width: number,
  height: number,
  data: ArrayLike<number>,
  channels: number,
): Picture {
  return {
    width,
    height,
    white: 255,
    read(x, y, rgba) {
      for (let i = 0; i < 4; i++) rgba[i] = i < channels ? data[(y * width + x) * channels + i] : 255;
    },
  };
}

/** Writes a rectangle of it into `out` as RGBA of 8 bits, top row first. */
export function copyPixels(
  { white, read }: Picture,
  [left, top]: readonly number[],
  [width, height]: readonly number[],
  out: Uint8Array,
): void {
  const rgba = [0, 0, 0, 0];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      read(left + x, top + y, rgba);
      for (let channel = 0; channel < 4; channel++) out[at++] = (rgba[channel] * 255) / white + 0.5;
    }
  }
}
