import type { Engine } from '../index.ts';
import { el, formatCount } from './ui/dom.ts';
import { dismissNotice, notify, report } from './ui/notices.ts';

/** On a large screen the budget trims far detail as a matter of course, which is worth no notice. */
const NOTICEABLE_PIXELS_PER_VOXEL = 10;

/** Walking keeps a few chunks loading all the time, which is not worth a bar. */
const PENDING_WORTH_SHOWING = 96;

export function backendTitle(engine: Engine): string {
  return engine.backend === 'webgpu' ? 'WebGPU' : 'WebGL2';
}

export function createProgressBar(engine: Engine): HTMLElement {
  const bar = el('progress', { id: 'loading', max: 1, value: 0, ariaLabel: 'Loading the world' });
  engine.on('progress', ({ done, pending, settled }) => {
    if (settled) bar.hidden = true;
    else if (bar.hidden && pending > PENDING_WORTH_SHOWING) [bar.hidden, bar.value] = [false, 0];
    // More chunks become known as coarse ones split, and the bar must not run backward.
    if (!bar.hidden) bar.value = Math.max(bar.value, done / (done + pending + PENDING_WORTH_SHOWING));
  });
  return bar;
}

/** Tells the visitor of whatever happens to the GPU. */
export function announceEngineEvents(engine: Engine): void {
  /** The view distance that the notice has named, while the budget binds. */
  let told: number | null = null;
  engine.on('memory', ({ limited: isBinding, viewDistance, pixelsPerVoxel }) => {
    const limited = isBinding && (pixelsPerVoxel > NOTICEABLE_PIXELS_PER_VOXEL || pixelsPerVoxel === 0);
    if (limited && viewDistance !== told) {
      const text = `The graphics memory budget is full, so far terrain is coarser. You see ${formatCount(viewDistance)} blocks.`;
      notify(text, { key: 'memory' });
    } else if (!limited) dismissNotice('memory');
    told = limited ? viewDistance : null;
  });
  engine.on('lost', ({ reason }) => {
    const text = `The graphics device was lost (${reason.replace(/\.$/, '')}). Restoring the picture; your edits are safe.`;
    notify(text, { key: 'device', problem: true });
  });
  engine.on('restored', () => notify('The graphics device is back.', { key: 'device' }));
  engine.on('error', (error) => {
    console.error(error);
    report(error);
  });
}
