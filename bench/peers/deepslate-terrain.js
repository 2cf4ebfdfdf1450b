// The formula of bench/scenes/graph.ts as deepslate's density functions, with as many octaves.
import { CubicSpline, DensityFunction, PerlinNoise, XoroshiroRandom } from 'deepslate';

const { Binary, Constant, Interpolated, NoiseFunction, Spline } = DensityFunction;
const SIDE = 34;

const add = (a, b) => new Binary('add', a, b);
const mul = (a, b) => new Binary('mul', a, b);
const unary = (type, input) => DensityFunction.fromJson({ type, input: 0 }, () => input);

/** It has no cache for a column, so the loop keeps the height for it, and asks about caves only underground. */
export function prepareDeepslateTerrain(layers, curve) {
  const random = XoroshiroRandom.create(1n);
  const noise = (across, up) =>
    new NoiseFunction(null, across, up, Constant.ZERO, Constant.ZERO, Constant.ZERO, new PerlinNoise(random));
  const octaves = layers.map(({ wavelength, weight, ridged }) => {
    const octave = noise(1 / wavelength, 0);
    return mul(ridged ? unary('abs', octave) : octave, new Constant(ridged ? -weight / 100 : weight / 100));
  });
  const points = curve.map(([location, value]) => ({ location, value }));
  const height = new Spline(CubicSpline.fromJson({ points }, () => octaves.reduce(add)));
  const noises = [0, 1].map(() => noise(1 / 64, 1 / 32));
  const solid = new Uint8Array(SIDE ** 3);
  return (chunk) => {
    const caves = noises.map((each) => unary('square', new Interpolated(each, 4, 4))).reduce(add);
    for (let column = 0; column < SIDE * SIDE; column++) {
      const at = {
        x: 32 * chunk.x - 1 + (column % SIDE),
        y: 0,
        z: 32 * chunk.z - 1 + Math.floor(column / SIDE),
      };
      const top = height.compute(at);
      for (let row = 0; row < SIDE; row++) {
        at.y = 32 * chunk.y - 1 + row;
        solid[column + row * SIDE * SIDE] = at.y < top && caves.compute(at) > 0.005;
      }
    }
    return solid;
  };
}
