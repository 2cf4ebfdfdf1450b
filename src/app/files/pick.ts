import { el } from '../dom.ts';

/** Asks for files of any kind, since they are told by their content. Empty if the visitor cancels. */
export function pickFiles(multiple = false): Promise<File[]> {
  return new Promise((resolve) => {
    const input = el('input', { type: 'file', multiple });
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

/** Takes files that are dropped anywhere on the page. */
export function acceptDrops(onFiles: (files: File[]) => void): void {
  const target = el('div', { id: 'drop', hidden: true }, 'Drop to open. Nothing is uploaded.');
  document.body.append(target);
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    target.hidden = false;
  });
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || (target.hidden = true));
  addEventListener('drop', (event) => {
    target.hidden = true;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onFiles([...event.dataTransfer.files]);
  });
}
