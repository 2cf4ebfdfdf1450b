import type { Engine } from '../../index.ts';
import { button, el, hint, row, type Child } from '../dom.ts';
import { section } from '../fields.ts';
import { backendTitle } from '../status.ts';

export function aboutTab(engine: Engine, showHelp: () => void): Child[] {
  const { adapter, software } = engine.stats();
  const other = engine.backend === 'webgpu' ? 'webgl2' : 'webgpu';
  const address = new URL(location.href);
  address.searchParams.set('backend', other);
  return [
    section(
      'Voxelith',
      el('p', {}, 'A voxel renderer for the browser. Your worlds and files stay on this device.'),
      row(button('Controls', showHelp)),
    ),
    section(
      'Renderer',
      el('p', {}, `${backendTitle(engine)} on ${adapter}`),
      hint(engine.backendReason),
      software && hint('This adapter draws on the CPU, which is many times slower than a GPU.'),
      el('a', { href: address.href }, `Reload with ${other === 'webgpu' ? 'WebGPU' : 'WebGL2'}`),
      el('a', { href: './bench/' }, 'Measure this device in the benchmark'),
    ),
  ];
}
