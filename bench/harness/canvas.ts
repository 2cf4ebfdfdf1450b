import type { Disposable } from '../../src/backend/gpu.ts';
import type { Plan } from './plan.ts';

/** A canvas of this size outside the window, so that the browser spends no time showing what is drawn in it. */
export function hiddenCanvas([width, height]: Plan['size']): Disposable & { canvas: HTMLCanvasElement } {
  const box = document.createElement('div');
  box.style.cssText = `position:fixed;top:0;left:${-width - 100}px;width:${width}px;height:${height}px`;
  box.inert = true;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.style.cssText = 'display:block;width:100%;height:100%';
  box.append(canvas);
  document.body.append(box);
  return { canvas, dispose: () => box.remove() };
}
