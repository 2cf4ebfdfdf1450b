import { checkInteger, checkNumber, checkRecord } from '../../common/check.ts';
import { checkJobOptions } from '../../common/jobs.ts';
import type { Size } from '../camera/camera.ts';
import { checkBackground } from '../settings.ts';
import type { PhotoOptions } from '../types.ts';

const MAX_SIDE = 8192;
const KEYS = ['width', 'height', 'samples', 'aperture', 'focus', 'background', 'signal', 'onProgress'];

export interface Shot extends Pick<PhotoOptions, 'focus' | 'signal' | 'onProgress'> {
  width: number;
  height: number;
  samples: number;
  aperture: number;
  background: string;
}

/** `size` and `usualBackground` are the picture's. */
export function checkPhoto(options: PhotoOptions, size: Size, usualBackground: string): Shot {
  checkJobOptions(checkRecord('options', options, KEYS));
  const { samples = 64, aperture = 0, focus, background = usualBackground, signal, onProgress } = options;
  const [givenWidth, givenHeight] = (['width', 'height'] as const).map((side) =>
    options[side] === undefined ? undefined : checkInteger(`options.${side}`, options[side], 1, MAX_SIDE),
  );
  const scale = givenWidth ? givenWidth / size.width : givenHeight ? givenHeight / size.height : 1;
  const fitted = (side: number): number => Math.min(Math.max(Math.round(side * scale), 1), MAX_SIDE);
  return {
    width: givenWidth ?? fitted(size.width),
    height: givenHeight ?? fitted(size.height),
    samples: checkInteger('options.samples', samples, 1, 4096),
    aperture: checkNumber('options.aperture', aperture, 0, 1024),
    focus: focus === undefined ? undefined : checkNumber('options.focus', focus, 0.1, 65536),
    background: checkBackground(background),
    signal,
    onProgress,
  };
}
