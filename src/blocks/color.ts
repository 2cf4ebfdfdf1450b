// Blocks of one plain colour. The name says all there is to know, so they need no definition and no table in a save.
import { checkInteger, checkNumber, checkRecord, isRecord, refuse } from '../common/check.ts';
import type { BlockDefinition } from './definition.ts';
import { channelsOf } from './art/material.ts';

/** A block that is one plain colour. */
export interface ModelColor {
  /** `#rrggbb`, in sRGB. */
  readonly color: string;
  /** Opacity of glass, above 0 and below 1. Opaque if absent. */
  readonly alpha?: number;
  /** Light level that it gives off in its own colour, 1 to 15. None if absent. */
  readonly emission?: number;
}

const COLOR_NAME = /^(#[0-9a-f]{6})([0-9a-f]{2})?(?:\[emission=(\d|1[0-5])\])?$/i;

/** `null` if the name is not a colour's. */
export function colorOfName(name: string): ModelColor | null {
  const [, color, hexAlpha = 'ff', level = '0'] = COLOR_NAME.exec(name) ?? [];
  if (!color) return null;
  const [alpha, emission] = [parseInt(hexAlpha, 16) / 255, Number(level)];
  return { color: color.toLowerCase(), ...(alpha < 1 && { alpha }), ...(emission > 0 && { emission }) };
}

function hexOf({ color, alpha = 1 }: ModelColor): string {
  const byte = Math.round(255 * alpha);
  return color.toLowerCase() + (byte < 255 ? byte.toString(16).padStart(2, '0') : '');
}

function nameOfColor(color: ModelColor): string {
  return hexOf(color) + (color.emission ? `[emission=${color.emission}]` : '');
}

/** The block name of an entry of a palette. */
export function checkPaletteEntry(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  if (!isRecord(value)) refuse(name, 'a block\'s name, "#rrggbb" or { color, alpha, emission }', value);
  const { color, alpha = 1, emission = 0 } = checkRecord(name, value, ['color', 'alpha', 'emission']);
  if (typeof color !== 'string' || !/^#[0-9a-f]{6}$/i.test(color))
    refuse(`${name}.color`, '"#rrggbb"', color);
  return nameOfColor({
    color,
    alpha: checkNumber(`${name}.alpha`, alpha, 0, 1),
    emission: checkInteger(`${name}.emission`, emission, 0, 15),
  });
}

export function defineColor(color: ModelColor): BlockDefinition {
  const { alpha, emission = 0 } = color;
  const channels = channelsOf(color.color).slice(0, 3);
  const brightest = Math.max(...channels);
  const [red, green, blue] = channels.map((channel) =>
    Math.round(emission * (brightest ? channel / brightest : 1)),
  );
  return {
    name: nameOfColor(color),
    color: hexOf(color),
    layer: alpha === undefined ? 'opaque' : 'transparent',
    emission: [red, green, blue],
  };
}
