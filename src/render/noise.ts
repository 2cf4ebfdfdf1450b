// Out: `noise`, a seamless texture for clouds, waves and the colour of the land.
import type { Gpu, Texture } from '../backend/gpu.ts';
import { hash2 } from '../terrain/hash.ts';

const SIZE = 256;

/** Adds gradient noise with `cells` cells across the texture, a cell at a time. */
function addOctave(field: Float32Array, seed: number, cells: number, weight: number): void {
  const angles = new Float32Array(cells * cells).map((_, i) => hash2(seed, i, cells) * (Math.PI / 2 ** 31));
  const [cosines, sines] = [angles.map(Math.cos), angles.map(Math.sin)];
  const side = SIZE / cells;
  for (let cell = 0; cell < cells * cells; cell++) {
    const cx = cell % cells;
    const cy = (cell - cx) / cells;
    const east = cell - cx + ((cx + 1) % cells);
    const south = (cell + cells) % (cells * cells);
    const southEast = (east + cells) % (cells * cells);
    for (let v = 0; v < side; v++) {
      const fy = v / side;
      const ty = fy * fy * (3 - 2 * fy);
      // Along a row, the west and the east edge's slopes are each a straight line in x.
      const westGain = cosines[cell] + (cosines[south] - cosines[cell]) * ty;
      const eastGain = cosines[east] + (cosines[southEast] - cosines[east]) * ty;
      const westBase = sines[cell] * fy * (1 - ty) + sines[south] * (fy - 1) * ty;
      const eastBase = sines[east] * fy * (1 - ty) + sines[southEast] * (fy - 1) * ty;
      // Each octave is shifted, so that their zeros do not line up.
      const row = ((cy * side + v - cells * 3) & (SIZE - 1)) * SIZE;
      for (let u = 0; u < side; u++) {
        const fx = u / side;
        const west = westGain * fx + westBase;
        const value = west + (eastGain * (fx - 1) + eastBase - west) * fx * fx * (3 - 2 * fx);
        field[row + ((cx * side + u - cells * 5) & (SIZE - 1))] += value * weight;
      }
    }
  }
}

function fractal(seed: number, firstCells: number, weights: number[]): Float32Array {
  const field = new Float32Array(SIZE * SIZE);
  weights.forEach((weight, octave) => addOctave(field, seed, firstCells << octave, weight));
  return field;
}

function halve(source: Uint8Array, width: number): Uint8Array {
  return new Uint8Array(source.length / 4).map((_, i) => {
    const texel = i >> 2;
    const at = 8 * (Math.floor(texel / (width / 2)) * width + (texel % (width / 2))) + (i & 3);
    return (source[at] + source[at + 4] + source[at + 4 * width] + source[at + 4 * width + 4] + 2) >> 2;
  });
}

let mips: Uint8Array[] | undefined;

function drawMips(): Uint8Array[] {
  const rough = fractal(1, 8, [0.55, 0.3, 0.16, 0.09]);
  const smooth = fractal(2, 16, [0.6, 0.22]);
  const waves = fractal(3, 8, [4, 2.6, 1.1]);
  const bytes = new Uint8ClampedArray(4 * SIZE * SIZE);
  for (let i = 0; i < SIZE * SIZE; i++) {
    bytes[4 * i] = 127.5 + 255 * rough[i];
    bytes[4 * i + 1] = 127.5 + 255 * smooth[i];
    bytes[4 * i + 2] = 127.5 + 255 * (waves[(i & ~255) | ((i + 1) & 255)] - waves[i]);
    bytes[4 * i + 3] = 127.5 + 255 * (waves[(i + SIZE) & 0xffff] - waves[i]);
  }
  const levels: Uint8Array[] = [new Uint8Array(bytes.buffer)];
  for (let width = SIZE; width > 1; width /= 2) levels.push(halve(levels.at(-1)!, width));
  return levels;
}

export function createNoise(gpu: Gpu): Texture {
  mips ??= drawMips();
  const spec = {
    label: 'noise',
    format: 'rgba8unorm',
    width: SIZE,
    height: SIZE,
    sampling: 'repeat',
  } as const;
  const texture = gpu.createTexture({ ...spec, mips: mips.length });
  mips.forEach((data, mip) =>
    texture.write(data, { x: 0, y: 0, width: SIZE >> mip, height: SIZE >> mip, mip }),
  );
  return texture;
}
