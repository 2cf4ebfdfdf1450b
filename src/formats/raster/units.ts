import type { HeightmapGuess } from '../types.ts';

/** In metres. */
export const [FOOT, SURVEY_FOOT] = [0.3048, 1200 / 3937];

/** For a file that does not say what its heights are in, which were taken for so many metres each. */
export function unitGuess(metres: number): HeightmapGuess {
  return { option: 'unit', value: metres === 1 ? 'meters' : 'feet', choices: ['meters', 'feet'] };
}
