import { QUALITY } from './quality.ts';
import type { ResolvedSettings } from './settings.ts';

function defaultPixelRatio(cssPixels: number, { level }: ResolvedSettings): number {
  const { maxPixelRatio, maxPixels } = QUALITY[level];
  return Math.min(devicePixelRatio || 1, maxPixelRatio, Math.sqrt(maxPixels / cssPixels));
}

/**
 * Gives the canvas its CSS size times the pixel ratio, within `maxSide`. One with no CSS size, because it is
 * hidden or outside the document, keeps the size it has. `resolution` scales the default ratio.
 */
export function fitCanvas(
  canvas: HTMLCanvasElement,
  settings: ResolvedSettings,
  resolution: number,
  maxSide: number,
): void {
  const { clientWidth, clientHeight } = canvas;
  const hasBox = clientWidth > 0 && clientHeight > 0;
  const cssWidth = hasBox ? clientWidth : canvas.width;
  const cssHeight = hasBox ? clientHeight : canvas.height;
  const wanted = hasBox
    ? (settings.pixelRatio ?? defaultPixelRatio(cssWidth * cssHeight, settings) * resolution)
    : 1;
  const ratio = Math.min(wanted, maxSide / Math.max(cssWidth, cssHeight));
  const width = Math.max(Math.round(cssWidth * ratio), 1);
  const height = Math.max(Math.round(cssHeight * ratio), 1);
  if (width === canvas.width && height === canvas.height) return;
  canvas.width = width;
  canvas.height = height;
  if (!hasBox) return;
  // A canvas that no style sizes would follow its new size and grow without end, so it is held where it was.
  if (canvas.clientWidth !== clientWidth) canvas.style.width = `${clientWidth}px`;
  if (Math.abs(canvas.clientHeight - clientHeight) > 1) canvas.style.height = `${clientHeight}px`;
}
