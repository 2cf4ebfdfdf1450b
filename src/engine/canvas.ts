import { QUALITY } from '../renderer/quality.ts';
import type { ResolvedSettings } from '../renderer/settings.ts';

function defaultPixelRatio(cssPixels: number, { level }: ResolvedSettings): number {
  const { maxPixelRatio, maxPixels } = QUALITY[level];
  return Math.min(devicePixelRatio || 1, maxPixelRatio, Math.sqrt(maxPixels / cssPixels));
}

/** Live views of each canvas's style, kept so that a frame makes none. */
const styles = new WeakMap<HTMLCanvasElement, CSSStyleDeclaration>();

function styleOf(canvas: HTMLCanvasElement): CSSStyleDeclaration {
  if (!styles.has(canvas)) styles.set(canvas, getComputedStyle(canvas));
  return styles.get(canvas)!;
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
  const style = styleOf(canvas);
  const boxWidth = clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
  const boxHeight = clientHeight - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom);
  const hasBox = boxWidth > 0 && boxHeight > 0;
  const cssWidth = hasBox ? boxWidth : canvas.width;
  const cssHeight = hasBox ? boxHeight : canvas.height;
  const wanted = hasBox
    ? (settings.pixelRatio ?? defaultPixelRatio(cssWidth * cssHeight, settings) * resolution)
    : 1;
  const ratio = Math.min(wanted, maxSide / Math.max(cssWidth, cssHeight));
  const width = Math.max(Math.round(cssWidth * ratio), 1);
  const height = Math.max(Math.round(cssHeight * ratio), 1);
  if (width === canvas.width && height === canvas.height) return;
  const { width: styledWidth, height: styledHeight } = style;
  canvas.width = width;
  canvas.height = height;
  if (!hasBox) return;
  // A canvas that no style sizes would follow its new size and grow without end, so it is held where it was.
  if (canvas.clientWidth !== clientWidth) canvas.style.width = styledWidth;
  if (Math.abs(canvas.clientHeight - clientHeight) > 1) canvas.style.height = styledHeight;
}
