// The records of noises and cells.
import { hash2, scramble } from '../../hash.ts';
import * as G from '../layout.ts';

export interface Pattern {
  /** Along x and z, or along x, y and z. */
  wavelength: number[];
  seed: number;
  octaves: number;
  gain: number;
  ridged: boolean;
  gives: 'distance' | 'edge' | 'id';
}

/** What stands for 1 in an octave. That is three standard deviations. */
const OCTAVE_ONE = 10000;
/** The mean size of an octave, and how steeply a ridge falls from its crest at 1. */
const [MEAN_SIZE, RIDGE_GAIN] = [2700, 3];
const GIVES = { distance: G.CELLS_DISTANCE, edge: G.CELLS_EDGE, id: G.CELLS_ID };

/** A frequency has about 9 bits or more, and is odd, so that nothing repeats exactly within the world. */
function layerWords(seed: number, [x, y, z]: number[], weight: number): number[] {
  const axes = (z === undefined ? [x, y, x] : [x, z, y]).map((wavelength) => {
    const steps = wavelength * (1 << G.PLACE_SCALE);
    const shift = Math.min(Math.max(40 - Math.clz32(Math.ceil(steps)), 15), 29);
    return [Math.round(((1 << shift) / steps - 1) / 2) * 2 + 1, shift];
  });
  const phases = [1, 2, 3].map((axis) => hash2(seed, axis, -1));
  return [
    seed,
    ...axes.map(([frequency]) => frequency),
    ...axes.map(([, shift]) => shift),
    ...phases,
    weight,
  ];
}

/** An octave is dropped from the level whose voxels are more than half as wide as it is. */
export function noiseWords(seed: number, { wavelength, octaves, gain, ridged }: Pattern): number[] {
  const weights = [1];
  while (weights.length < octaves) weights.push(weights.at(-1)! * gain);
  const total = ridged
    ? weights.reduce((sum, weight) => sum + weight) / RIDGE_GAIN
    : Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0));
  const one = 1 << G.NOISE_SCALE;
  const lengths = weights.map((_, octave) => wavelength.map((blocks) => Math.max(blocks / (1 << octave), 1)));
  const counts = Array.from(
    { length: G.GRAPH_LEVELS },
    (_, level) => lengths.filter((each) => Math.max(...each) >= 2 << level).length,
  );
  return [
    ...counts,
    ridged ? Math.round(one * (1 - (RIDGE_GAIN * MEAN_SIZE) / OCTAVE_ONE)) : 0,
    ridged ? MEAN_SIZE : 0,
    ...weights.flatMap((weight, octave) =>
      layerWords(scramble(seed + octave), lengths[octave], Math.round((one * weight) / total / OCTAVE_ONE)),
    ),
  ];
}

export function cellsWords(seed: number, { wavelength, gives }: Pattern): number[] {
  return layerWords(seed, wavelength, GIVES[gives]);
}
