import type { Engine, Vec3 } from '../../index.ts';
import { hint } from '../ui/dom.ts';
import { isFinger } from '../ui/pointer.ts';

/** A line that names the block under the pointer, and its place in the file. */
export function pointedBlock(engine: Engine, offset: Vec3, signal: AbortSignal): HTMLElement {
  const invitation = `${isFinger() ? 'Tap' : 'Point at'} a block to read it.`;
  const line = Object.assign(hint(invitation), { id: 'pointed' });
  const read = (x: number, y: number): void => {
    const hit = engine.view === 'perspective' ? engine.pick(x, y) : null;
    const place = hit?.position.map((at, axis) => at + offset[axis]).join(', ');
    line.textContent = hit ? `${hit.block.replaceAll(',', ', ')} at ${place}` : invitation;
  };
  const { canvas } = engine;
  canvas.addEventListener(
    'pointermove',
    ({ offsetX, offsetY, buttons }) => buttons || read(offsetX, offsetY),
    { signal },
  );
  canvas.addEventListener('pointerdown', ({ offsetX, offsetY }) => read(offsetX, offsetY), { signal });
  // By keyboard, one points with the middle of the picture.
  canvas.addEventListener('keyup', () => read(canvas.clientWidth / 2, canvas.clientHeight / 2), { signal });
  return line;
}
