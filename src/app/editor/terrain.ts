// Controls for a terrain config, made from the shape of its data.
import type { BindingParams, FolderApi } from 'tweakpane';

type Branch = Record<string, unknown>;

/** Longer lists, such as a heightmap's samples, are left to the JSON file. */
const MAX_LISTED = 64;
const SHARES = /chance|threshold|share/i;
const WHOLE = /^(thickness|towns|level|underside|top|y)$|Y$/;

function powersOfTwo(first: number, last: number): BindingParams {
  const values = Array.from({ length: last - first + 1 }, (_, i) => 2 ** (first + i));
  return { options: values.map((value) => ({ text: String(value), value })) };
}

function paramsOf(key: string, value: unknown): BindingParams {
  if (typeof value === 'string') return { view: 'text' };
  if (typeof value !== 'number') return {};
  if (key === 'wavelength') return powersOfTwo(2, 16);
  if (key === 'spacing' && Number.isInteger(Math.log2(value))) return powersOfTwo(0, 6);
  if (SHARES.test(key)) return { min: 0, max: 1, format: (share: number) => share.toFixed(3) };
  return WHOLE.test(key) ? { step: 1 } : {};
}

function labelOf(key: string, value: unknown): string {
  if (!/^\d+$/.test(key)) return key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const { name, block } = Object(value) as Branch;
  return `${Number(key) + 1}. ${String(name ?? block ?? '')}`;
}

function isPair(value: unknown): value is number[] {
  return Array.isArray(value) && value.length === 2 && value.every((part) => typeof part === 'number');
}

/** Edits `branch` in place. A folder is filled when it is first opened. */
export function addBranch(folder: FolderApi, branch: Branch, keys: string[], onChange: () => void): void {
  for (const key of keys) {
    const value = branch[key];
    const label = labelOf(key, value);
    if (value === null || value === undefined || ArrayBuffer.isView(value)) continue;
    if (isPair(value)) {
      const point = { pair: { x: value[0], y: value[1] } };
      folder.addBinding(point, 'pair', { label }).on('change', ({ last }) => {
        branch[key] = [point.pair.x, point.pair.y];
        if (last) onChange();
      });
    } else if (typeof value !== 'object') {
      folder
        .addBinding(branch, key, { label, ...paramsOf(key, value) })
        .on('change', ({ last }) => last && onChange());
    } else if (Object.keys(value).length > 0 && Object.keys(value).length <= MAX_LISTED) {
      const inner = folder.addFolder({ title: label, expanded: false });
      inner.on('fold', () => inner.children.length === 0 && fill(inner, value as Branch, onChange));
    }
  }
}

function fill(folder: FolderApi, branch: Branch, onChange: () => void): void {
  for (const child of folder.children) child.dispose();
  addBranch(folder, branch, Object.keys(branch), onChange);
  if (!Array.isArray(branch) || typeof branch[0] !== 'object' || isPair(branch[0])) return;
  const resize = (title: string, change: () => unknown): unknown =>
    folder.addButton({ title }).on('click', () => {
      change();
      fill(folder, branch, onChange);
      onChange();
    });
  resize('Repeat the last', () => branch.push(structuredClone(branch.at(-1))));
  if (branch.length > 1) resize('Remove the last', () => branch.pop());
}
