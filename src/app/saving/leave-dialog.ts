import { createPanel } from '../../hud/index.ts';
import type { Engine } from '../../index.ts';
import { button, el, hint, row } from '../ui/dom.ts';

export type LeaveAnswer = 'export' | 'leave' | 'stay';

/** Asks what to do with work that cannot be stored. Closing the dialog is staying. */
export function askAboutLeaving(engine: Engine, world: string, cause: string): Promise<LeaveAnswer> {
  return new Promise((resolve) => {
    let answer: LeaveAnswer = 'stay';
    const panel = createPanel(engine, {
      title: 'Not saved',
      onClose() {
        queueMicrotask(() => panel.dispose());
        resolve(answer);
      },
    });
    const choice = (label: string, value: LeaveAnswer, className?: string): HTMLElement =>
      button(label, () => ((answer = value), (panel.visible = false)), className);
    const first = choice('Export', 'export', 'primary');
    Object.assign(panel.element.style, { width: '26rem', font: 'inherit' });
    panel.element.role = 'alertdialog';
    panel.body.append(
      el('p', {}, `Your latest changes to “${world}” may be lost if you leave it.`),
      hint(cause),
      row(first, choice('Stay', 'stay'), choice('Leave anyway', 'leave', 'danger')),
    );
    panel.visible = true;
    first.focus();
  });
}
