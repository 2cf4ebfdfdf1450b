import { el } from '../ui/dom.ts';
import { notify, report } from '../ui/notices.ts';

/** These hold no blocks, and can be most of a world's files. */
const UNUSED_FOLDERS = /^(entities|poi|playerdata|stats|advancements|data)$/;

/** Asks for files of any kind, since they are told by their content. Or for all those of a folder. Empty if the visitor cancels. */
export function pickFiles(multiple = false, webkitdirectory = false): Promise<File[]> {
  return new Promise((resolve) => {
    const input = el('input', { type: 'file', multiple, webkitdirectory });
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}

/** Those in a folder have their paths for names. */
async function filesOf(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    return [new File([file], entry.fullPath.slice(1), { lastModified: file.lastModified })];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  for (;;) {
    const children = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (children.length === 0) return files;
    for (const child of children) if (!UNUSED_FOLDERS.test(child.name)) files.push(...(await filesOf(child)));
  }
}

/** Takes files and folders that are dropped anywhere on the page. */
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
    const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (!entries.some(({ isDirectory }) => isDirectory)) return onFiles([...event.dataTransfer.files]);
    Promise.all(entries.map(filesOf))
      .then((lists) =>
        lists.flat().length > 0 ? onFiles(lists.flat()) : notify('That folder is empty.', { problem: true }),
      )
      .catch(report);
  });
}
