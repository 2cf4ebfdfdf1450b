import { expect, it } from 'vitest';
import { DioramaControls } from '../../src/game/diorama-controls.ts';

class Canvas extends EventTarget {
  style = { touchAction: 'pan-y' };
  tabIndex?: number;
  hasAttribute = () => this.tabIndex !== undefined;
  removeAttribute = () => (this.tabIndex = undefined);
}

it("keeps a canvas for the next engine's diorama when the last one goes, and then gives it back", () => {
  const canvas = new Canvas();
  const [last, next] = [0, 1].map(() => new DioramaControls(canvas, { enabled: true }, null, null));
  last.dispose();
  expect([canvas.tabIndex, canvas.style.touchAction]).toEqual([0, 'none']);
  next.dispose();
  expect([canvas.tabIndex, canvas.style.touchAction]).toEqual([undefined, 'pan-y']);
});
