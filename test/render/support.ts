import { EFFECT_NAMES } from '../../src/render/look/effects.ts';
import { sunAngle, sunPath } from '../../src/render/look/daylight.ts';
import { pixelAt, pixelOfPoint } from '../support/index.ts';

/** The `effects` option with nothing on but these. */
export function only(effects) {
  return { ...Object.fromEntries(EFFECT_NAMES.map((name) => [name, false])), ...effects };
}

export function sunAt(hour) {
  const direction = [0, 0, 0];
  sunPath(sunAngle(hour), direction);
  return direction;
}

export function colorOfPoint(engine, picture, point) {
  return pixelAt(picture, ...pixelOfPoint(engine, point));
}

export function brightness([red, green, blue]) {
  return (red + green + blue) / 3;
}

/** Flat ground of plain white, on which only light shows. */
export const WHITE_FLAT = {
  preset: 'flat',
  blocks: [{ name: 'white', color: '#ffffff' }],
  soil: [{ block: 'white', thickness: 1 }],
};

/** One frame as a running loop draws it, where `capture` would add up a still picture. */
export async function movingFrame({ renderer, canvas }, seconds = 0) {
  renderer.advance(seconds);
  return new ImageData(await renderer.frames.drawAnd(({ gpu }) => gpu.readScreen()), canvas.width);
}
