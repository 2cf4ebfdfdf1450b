import type { Engine } from '../../index.ts';
import type { Diagnostics } from '../diagnostics.ts';
import { button, el, hint, row, type Child } from '../ui/dom.ts';
import { section } from '../ui/fields.ts';
import { backendTitle } from '../status.ts';

/** The text is shown too: to be read before it is sent, and to be copied by hand where there is no clipboard. */
function diagnosticsSection(diagnostics: Diagnostics): Child {
  const text = el('textarea', {
    readOnly: true,
    hidden: true,
    rows: 8,
    wrap: 'off',
    ariaLabel: 'Diagnostics',
  });
  const outcome = Object.assign(hint('The adapter, its limits, the self-check, pass times and errors.'), {
    role: 'status',
  });
  const copy = async (): Promise<void> => {
    Object.assign(text, { value: diagnostics.text(), hidden: false });
    try {
      await navigator.clipboard.writeText(text.value);
      outcome.textContent = 'Copied. Paste it into your report.';
    } catch {
      text.select();
      outcome.textContent =
        'The browser keeps the clipboard from this page. Copy the selected text yourself.';
    }
  };
  return section('Reporting a fault', row(button('Copy diagnostics', copy)), outcome, text);
}

export function aboutTab(engine: Engine, diagnostics: Diagnostics, showHelp: () => void): Child[] {
  const { adapter, software } = engine.stats();
  const other = engine.backend === 'webgpu' ? 'webgl2' : 'webgpu';
  const address = new URL(location.href);
  address.searchParams.set('backend', other);
  return [
    section(
      'Voxelith',
      el('p', {}, 'A voxel renderer for the browser. Your worlds and files stay on this device.'),
      row(button('Controls', showHelp)),
      el('a', { href: './examples/' }, 'Gallery and examples'),
    ),
    section(
      'Renderer',
      el('p', {}, `${backendTitle(engine)} on ${adapter}`),
      hint(engine.backendReason),
      software && hint('This adapter draws on the CPU, which is many times slower than a GPU.'),
      el('a', { href: address.href }, `Reload with ${other === 'webgpu' ? 'WebGPU' : 'WebGL2'}`),
      el('a', { href: './bench/' }, 'Measure this device in the benchmark'),
    ),
    diagnosticsSection(diagnostics),
  ];
}
