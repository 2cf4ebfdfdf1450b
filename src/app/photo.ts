import { createPanel } from '../hud/index.ts';
import type { Engine, PhotoOptions, Section } from '../index.ts';
import { button, el, hint, row } from './ui/dom.ts';
import { checkbox, field, select } from './ui/fields.ts';
import { runJob } from './files/job.ts';
import { savePicture } from './places/share.ts';

const SIZES = { 1280: '1,280 pixels', 1920: '1,920 pixels', 3840: '3,840 pixels', 8192: '8,192 pixels' };
const SAMPLES = { 16: 'Draft', 64: 'Good', 256: 'Best' };
/** The lens's width, as a share of the distance of what is sharp. */
const BLURS = { 0: 'None', 0.02: 'Slight', 0.06: 'Strong' };
/** In blocks, where the picture's middle shows no block. */
const USUAL_DISTANCE = 64;

/** Asks how, takes a photo and saves it. `subject` is what stands alone before a transparent background. */
export function askForPhoto(engine: Engine, stem = 'voxelith', subject?: () => Section): void {
  const panel = createPanel(engine, { title: 'Photo', onClose: () => queueMicrotask(() => panel.dispose()) });
  const [size, samples, blur] = [
    select<string>(SIZES, '1920'),
    select<string>(SAMPLES, '64'),
    select<string>(BLURS, '0'),
  ];
  let isTransparent = false;

  function take(): Promise<boolean> {
    const { clientWidth, clientHeight } = engine.canvas;
    const distance = engine.pick(clientWidth / 2, clientHeight / 2)?.distance ?? USUAL_DISTANCE;
    const options: PhotoOptions = {
      [clientWidth >= clientHeight ? 'width' : 'height']: Number(size.value),
      samples: Number(samples.value),
      aperture: Number(blur.value) * distance,
      background: isTransparent ? 'transparent' : 'sky',
    };
    panel.visible = false;
    return runJob('Taking a photo', async (job) => {
      const { section, world } = engine;
      if (isTransparent && subject) engine.section = subject();
      const lent = engine.section;
      const image = await engine.photo({ ...options, ...job }).finally(() => {
        if (engine.section === lent && engine.world === world) engine.section = section;
      });
      await savePicture(image, stem);
    });
  }

  const first = button('Take it', take, 'primary');
  Object.assign(panel.element.style, { width: '24rem', font: 'inherit' });
  panel.body.append(
    el(
      'div',
      { className: 'stack' },
      hint('A still of this view, with soft shadows. What is in its middle is sharp.'),
      field('Longer side', size),
      field('Quality', samples),
      field('Depth of field', blur),
      checkbox('Transparent background', false, (isOn) => (isTransparent = isOn)),
      row(first),
    ),
  );
  panel.visible = true;
  first.focus();
}
