import { checkInteger, checkNumber, checkRecord, refuse } from '../common/check.ts';
import { checkTriangleCount, ShapeWriter, type Shape } from './shape.ts';

const MAX_UNITS = 1e6;

function checkTriples(name: string, value: unknown, length?: number): ArrayLike<unknown> {
  const list = value as ArrayLike<unknown> | null;
  if (typeof list !== 'object' || typeof list?.length !== 'number') refuse(name, 'a list of numbers', value);
  if (length === undefined ? list.length % 3 !== 0 : list.length !== length)
    refuse(`The length of ${name}`, length === undefined ? 'a multiple of 3' : `${length}`, list.length);
  return list;
}

function flatNormal([a, b, c]: number[][]): number[] {
  return [0, 1, 2].map((axis) => {
    const [i, j] = [(axis + 1) % 3, (axis + 2) % 3];
    return (b[i] - a[i]) * (c[j] - a[j]) - (b[j] - a[j]) * (c[i] - a[i]);
  });
}

/** Checks a `Mesh`, and copies it. */
export function meshShape(name: string, mesh: unknown): Shape {
  const given = checkRecord(name, mesh, ['positions', 'indices', 'normals', 'colors']);
  const { length } = checkTriples(`${name}.positions`, given.positions);
  const reader = (key: string, min: number, max: number): ((vertex: number) => number[]) => {
    const list = checkTriples(`${name}.${key}`, given[key], length);
    const read = (at: number): number => checkNumber(`${name}.${key}[${at}]`, list[at], min, max);
    return (vertex) => [read(3 * vertex), read(3 * vertex + 1), read(3 * vertex + 2)];
  };
  const positionOf = reader('positions', -MAX_UNITS, MAX_UNITS);
  const normalOf = given.normals === undefined ? null : reader('normals', -MAX_UNITS, MAX_UNITS);
  const colorOf = given.colors === undefined ? () => [1, 1, 1] : reader('colors', 0, 1);
  const indices = given.indices === undefined ? null : checkTriples(`${name}.indices`, given.indices);
  if (!indices && length % 9 !== 0)
    refuse(`Without indices, the length of ${name}.positions`, 'a multiple of 9', length);
  const corners = indices?.length ?? length / 3;
  checkTriangleCount(corners / 3);

  const writer = new ShapeWriter();
  for (let first = 0; first < corners; first += 3) {
    const vertices = [first, first + 1, first + 2].map((at) =>
      indices ? checkInteger(`${name}.indices[${at}]`, indices[at], 0, length / 3 - 1) : at,
    );
    const points = vertices.map(positionOf);
    const flat = flatNormal(points);
    vertices.forEach((vertex, i) => {
      const color = colorOf(vertex).reduce(
        (word, part, at) => word | (Math.round(255 * part) << (8 * at)),
        0,
      );
      const normal = normalOf?.(vertex);
      writer.add(points[i], normal?.some(Boolean) ? normal : flat, { color, tile: 0 });
    });
  }
  return writer.finish({ materials: [{}], isTwoSided: true, pivot: [0, 0, 0] });
}
