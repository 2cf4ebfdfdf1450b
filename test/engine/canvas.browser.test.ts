import { expect, it, onTestFinished, vi } from 'vitest';
import { fitCanvas } from '../../src/engine/canvas.ts';
import { resolveSettings, type Settings } from '../../src/renderer/settings.ts';

/** Fits a canvas as a few frames would, and gives its size in pixels and then in the layout. */
function fitted(css: string | null, settings: Settings, { resolution = 1, maxSide = 4096 } = {}) {
  const canvas = document.createElement('canvas');
  if (css !== null) document.body.appendChild(canvas).style.cssText = css;
  for (let frame = 0; frame < 5; frame++)
    fitCanvas(canvas, resolveSettings(settings, 'low'), resolution, maxSide);
  const sizes = [canvas.width, canvas.height, canvas.offsetWidth, canvas.offsetHeight];
  canvas.remove();
  return sizes;
}

it.each([
  ['with no style', '', [600, 300, 300, 150]],
  ['with a width alone', 'width: 100px', [200, 100, 100, 50]],
  ['with a height alone', 'height: 100px', [400, 200, 200, 100]],
  ['with padding and a border', 'padding: 10px; border: 2px solid', [600, 300, 324, 174]],
  ['whose size includes its padding', 'box-sizing: border-box; padding: 10px', [600, 300, 320, 170]],
  ['that is hidden', 'display: none', [300, 150, 0, 0]],
  ['outside the document', null, [300, 150, 0, 0]],
])('holds the layout of a canvas %s', (_, css, expected) => {
  expect(fitted(css, { pixelRatio: 2 })).toEqual(expected);
});

it("takes the display's pixel ratio, within what the quality allows", () => {
  vi.stubGlobal('devicePixelRatio', 3);
  onTestFinished(() => void vi.unstubAllGlobals());
  const small = 'width: 200px; height: 100px';
  expect(fitted(small, { quality: 'high' })).toEqual([400, 200, 200, 100]);
  expect(fitted(small, { quality: 'low' })).toEqual([300, 150, 200, 100]);
  expect(fitted(small, { quality: 'high' }, { resolution: 0.5 })).toEqual([200, 100, 200, 100]);
  expect(fitted(small, { pixelRatio: 3 }, { resolution: 0.5 })).toEqual([600, 300, 200, 100]);
  expect(fitted('width: 1920px; height: 1080px', { quality: 'low' })).toEqual([1280, 720, 1920, 1080]);
});

it('keeps its shape within the largest texture', () => {
  expect(fitted('width: 400px; height: 100px', { pixelRatio: 8 }, { maxSide: 2048 })).toEqual([
    2048, 512, 400, 100,
  ]);
});
