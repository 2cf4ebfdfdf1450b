// Builds .vox files byte by byte, with nothing shared with the writer under test.

export function join(...parts: Uint8Array[]) {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

export const text = (value: string) => new TextEncoder().encode(value);
export const ints = (...values: number[]) => new Uint8Array(Int32Array.from(values).buffer);

type Dict = Record<string, string>;

export function dict(entries: Dict = {}) {
  const texts = Object.entries(entries).flat();
  return join(ints(texts.length / 2), ...texts.flatMap((value) => [ints(value.length), text(value)]));
}

export function chunk(id: string, ...content: Uint8Array[]) {
  const bytes = join(...content);
  return join(text(id), ints(bytes.length, 0), bytes);
}

/** Each voxel is x, y, z and a colour index. */
export function model(size: number[], voxels: number[][]) {
  return join(
    chunk('SIZE', ints(...size)),
    chunk('XYZI', ints(voxels.length), Uint8Array.from(voxels.flat())),
  );
}

export function transform(id: number, child: number, frame: Dict = {}, { layer = -1, attributes = {} } = {}) {
  return chunk('nTRN', ints(id), dict(attributes), ints(child, -1, layer, 1), dict(frame));
}

export const group = (id: number, children: number[]) =>
  chunk('nGRP', ints(id), dict(), ints(children.length, ...children));

export function shape(id: number, ...models: number[]) {
  const frames = models.flatMap((index, frame) => [ints(index), dict({ _f: String(frame) })]);
  return chunk('nSHP', ints(id), dict(), ints(models.length), ...frames);
}

export function voxFile(chunks: Uint8Array[], version = 150) {
  const children = join(...chunks);
  return join(text('VOX '), ints(version), text('MAIN'), ints(0, children.length), children);
}

export const SMALL_VOX = voxFile([
  model(
    [3, 2, 2],
    [
      [0, 0, 0, 1],
      [2, 1, 1, 2],
    ],
  ),
  transform(0, 1),
  group(1, [2, 4]),
  transform(2, 3, { _t: '5 0 0', _r: '17' }),
  shape(3, 0),
  transform(4, 3),
  chunk(
    'RGBA',
    Uint8Array.from({ length: 1024 }, (_, i) => i),
  ),
  chunk('MATL', ints(2), dict({ _type: '_glass', _trans: '0.5' })),
]);
