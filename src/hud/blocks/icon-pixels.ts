import { texelAt, type Picture } from '../../blocks/art/pictures.ts';
import type { Vec3 } from '../../common/check.ts';

export const ICON_SIZE = 64;

export interface IconFace {
  corners: readonly Vec3[];
  uvs: readonly (readonly number[])[];
  picture: Picture;
  /** Multiplies red, green, blue and alpha, 0 to 1. */
  color: readonly number[];
  isEvenlyLit: boolean;
}

export type IconModel = readonly IconFace[];

/** Column, row and nearness of a point, seen from above the corner between +x and +z. */
function project([x, y, z]: Vec3): Vec3 {
  const scale = ICON_SIZE / 32;
  return [(16 + (x - z) * 0.89) * scale, (17.6 + (x + z) * 0.45 - y * 1.1) * scale, x + z + 0.82 * y];
}

function brightness([a, b, c]: readonly Vec3[]): number {
  const [u, v] = [b, c].map((corner) => corner.map((at, axis) => at - a[axis]));
  const normal = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
  const [x, y, z] = normal.map((part) => (part / Math.hypot(...normal)) ** 2);
  return 0.68 * x + y + 0.86 * z;
}

/** Draws a block from above one corner, as straight RGBA. The nearest texel that is not clear wins. */
export function drawIcon(faces: IconModel): Uint8ClampedArray<ArrayBuffer> {
  const pixels = new Uint8ClampedArray(4 * ICON_SIZE ** 2);
  const nearest = new Float32Array(ICON_SIZE ** 2).fill(-Infinity);
  for (const { corners, uvs, picture, color, isEvenlyLit } of faces) {
    const shade = isEvenlyLit ? 1 : brightness(corners);
    for (const [i, j] of [[1, 2] as const, [2, 3] as const]) {
      const [a, b, c] = [corners[0], corners[i], corners[j]].map(project);
      const area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
      // Rows run downward, so a face that is counter-clockwise from the front has a negative area.
      if (area > -1e-6) continue;
      const lastRow = Math.min(Math.max(a[1], b[1], c[1]), ICON_SIZE);
      for (let row = Math.max(Math.floor(Math.min(a[1], b[1], c[1])), 0); row < lastRow; row++) {
        for (let column = 0; column < ICON_SIZE; column++) {
          const dx = column + 0.5 - a[0];
          const dy = row + 0.5 - a[1];
          const s = (dx * (c[1] - a[1]) - dy * (c[0] - a[0])) / area;
          const t = (dy * (b[0] - a[0]) - dx * (b[1] - a[1])) / area;
          if (s < -1e-6 || t < -1e-6 || s + t > 1 + 1e-6) continue;
          const nearness = a[2] + s * (b[2] - a[2]) + t * (c[2] - a[2]);
          const uv = (axis: number): number =>
            uvs[0][axis] * (1 - s - t) + uvs[i][axis] * s + uvs[j][axis] * t;
          const from = texelAt(picture, uv(0), uv(1));
          const to = row * ICON_SIZE + column;
          if (picture.data[from + 3] === 0 || nearness < nearest[to] - 1e-3) continue;
          nearest[to] = nearness;
          for (let channel = 0; channel < 4; channel++)
            pixels[4 * to + channel] =
              picture.data[from + channel] * color[channel] * (channel < 3 ? shade : 1);
        }
      }
    }
  }
  // Glass would be lost against a dark panel.
  for (let at = 3; at < pixels.length; at += 4) pixels[at] = 255 * Math.sqrt(pixels[at] / 255);
  return pixels;
}
