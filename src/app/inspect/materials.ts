// What a build is made of.
import type { FileModel } from '../../formats/index.ts';
import type { PaletteEntry, Section } from '../../index.ts';

export interface Material {
  name: string;
  count: number;
  /** Those that stand for it in a world. */
  entries: PaletteEntry[];
}

const STACK = 64;

/** A .vox file numbers its colours, which tells nothing. */
function nameOf(entry: PaletteEntry, source: string): string {
  if (!/^\d+$/.test(source)) return source;
  return typeof entry === 'string' ? entry.split('[')[0] : entry.color;
}

/** The commonest come first. The box is in the file's coordinates. */
export function countMaterials(model: FileModel, box?: Section): Material[] {
  const counts = new Float64Array(model.palette.length);
  const [[x0, y0, z0], [x1, y1, z1]] = [box?.min, box?.max].map((corner, side) =>
    model.origin.map((at, axis) => (corner ? corner[axis] - at : side ? Infinity : 0)),
  );
  model.forEach((x, y, z, index) => {
    if (x >= x0 && x <= x1 && y >= y0 && y <= y1 && z >= z0 && z <= z1) counts[index]++;
  });
  const materials = new Map<string, Material>();
  model.palette.forEach((entry, index) => {
    if (counts[index] === 0) return;
    const name = nameOf(entry, model.sourceNames[index]);
    if (!materials.has(name)) materials.set(name, { name, count: 0, entries: [] });
    materials.get(name)!.count += counts[index];
    materials.get(name)!.entries.push(typeof entry === 'string' ? entry.split('[')[0] : entry);
  });
  return [...materials.values()].sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1));
}

/** A spreadsheet takes what starts so for a formula, and turns what looks like a number or a date into one. */
function textCell(text: string): string {
  const isPlain =
    /^[\p{L}#]/u.test(text) &&
    !/^(true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/. ]?\d+)$/i.test(text);
  return `"${isPlain ? '' : "'"}${text.replaceAll('"', '""')}"`;
}

/** The mark at its start tells Excel that it is UTF-8. */
export function csvOf(materials: readonly Material[]): string {
  const rows = materials.map(({ name, count }) =>
    [textCell(name), count, Math.floor(count / STACK), count % STACK].join(),
  );
  return `\ufeff${['Block,Count,Stacks of 64,Rest', ...rows].join('\r\n')}\r\n`;
}
