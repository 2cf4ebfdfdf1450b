import { Primitive, type Node } from '@gltf-transform/core';
import { IDENTITY, mapRow } from '../../meshing/skeleton.ts';
import type { Mesh } from '../../meshing/triangles.ts';
import { damaged } from '../errors.ts';
import type { Paint } from './materials.ts';
import { rowsOf, type Rig } from './rig.ts';

const AXES = [0, 1, 2];
const FULL_WEIGHT = 65535;
const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = Primitive.Mode;

function toSrgb(linear: number): number {
  return Math.min(linear <= 0.0031308 ? Math.max(12.92 * linear, 0) : 1.055 * linear ** (1 / 2.4) - 0.055, 1);
}

/** 0 for points and lines. */
export function countTriangles(primitive: Primitive): number {
  const corners = (primitive.getIndices() ?? primitive.getAttribute('POSITION'))?.getCount() ?? 0;
  const mode = primitive.getMode();
  if (mode === TRIANGLES) return Math.floor(corners / 3);
  return mode === TRIANGLE_STRIP || mode === TRIANGLE_FAN ? Math.max(corners - 2, 0) : 0;
}

function cornersOf(mode: number, triangle: number): number[] {
  if (mode === TRIANGLES) return [3 * triangle, 3 * triangle + 1, 3 * triangle + 2];
  return mode === TRIANGLE_FAN
    ? [0, triangle + 1, triangle + 2]
    : [triangle, triangle + 1 + (triangle & 1), triangle + 2 - (triangle & 1)];
}

/** Its four heaviest bones, and then their weights. */
function skinOf(primitive: Primitive, vertex: number, bones: number[]): number[] {
  const read = (name: string): number[] =>
    [0, 1].flatMap((set) => primitive.getAttribute(`${name}_${set}`)?.getElement(vertex, []) ?? []);
  const joints = read('JOINTS');
  const pairs = read('WEIGHTS')
    .flatMap((weight, i) =>
      weight > 0 ? [[bones[joints[i]] ?? damaged('a vertex names no joint'), weight]] : [],
    )
    .sort((a, b) => b[1] - a[1])
    .slice(0, 4);
  const total = pairs.reduce((sum, [, weight]) => sum + weight, 0);
  const weights = [1, 2, 3].map((i) => Math.floor(((pairs[i]?.[1] ?? 0) / (total || 1)) * FULL_WEIGHT));
  return [
    ...[0, 1, 2, 3].map((i) => pairs[i]?.[0] ?? bones[0]),
    FULL_WEIGHT - weights[0] - weights[1] - weights[2],
    ...weights,
  ];
}

/** All primitives of one material, as one mesh. */
export class MeshBuilder {
  readonly skin: number[] = [];
  private readonly lists = { positions: [], normals: [], colors: [], uvs: [], indices: [] } as Record<
    string,
    number[]
  >;

  constructor(private readonly paint: Paint) {}

  /** What never moves is put into its place here. */
  add(primitive: Primitive, node: Node, rig: Rig): void {
    const { paint, lists, skin } = this;
    const [positions, normals, colors, uvs] = ['POSITION', 'NORMAL', 'COLOR_0', paint.uvName].map((name) =>
      primitive.getAttribute(name),
    );
    const given =
      primitive.getAttribute('JOINTS_0') && node.getSkin()?.listJoints().length ? node.getSkin() : null;
    const bones = given || rig.add(node).moves ? rig.bonesOf(node, given) : null;
    const placed = given ? IDENTITY : rowsOf(node.getWorldMatrix());
    const at = (row: number, column: number): number => placed[4 * (row % 3) + (column % 3)];
    const cofactors = IDENTITY.map((_, i) => {
      const [row, column] = [i >> 2, i & 3];
      return column < 3
        ? at(row + 1, column + 1) * at(row + 2, column + 2) -
            at(row + 1, column + 2) * at(row + 2, column + 1)
        : 0;
    });
    const side = mapRow(cofactors, 0, placed) < 0 ? -1 : 1;

    // Only the vertices that it uses are taken, since primitives can share one long list.
    const taken = new Map<number, number>();
    const take = (vertex: number): number => {
      if (taken.has(vertex)) return taken.get(vertex)!;
      if (!(vertex < positions!.getCount())) damaged('a triangle names no vertex');
      const [position, normal] = [
        positions!.getElement(vertex, []),
        normals?.getElement(vertex, []) ?? [0, 0, 0],
      ];
      const color = colors?.getElement(vertex, []) ?? [1, 1, 1];
      const turned = AXES.map((row) => side * mapRow(bones ? IDENTITY : cofactors, row, normal));
      lists.positions.push(...AXES.map((row) => mapRow(bones ? IDENTITY : placed, row, position)));
      lists.normals.push(...turned.map((part) => part / (Math.hypot(...turned) || 1)));
      lists.colors.push(...AXES.map((i) => toSrgb(color[i] * paint.color[i])));
      lists.uvs.push(...paint.mapUv(uvs?.getElement(vertex, []) ?? [0, 0]));
      skin.push(
        ...(given
          ? skinOf(primitive, vertex, bones!)
          : [bones?.[0] ?? 0, 0, 0, 0, bones ? FULL_WEIGHT : 0, 0, 0, 0]),
      );
      return taken.set(vertex, lists.positions.length / 3 - 1).get(vertex)!;
    };
    const indices = primitive.getIndices();
    for (let triangle = 0, count = countTriangles(primitive); triangle < count; triangle++) {
      const corners = cornersOf(primitive.getMode(), triangle).map((corner) =>
        take(indices?.getScalar(corner) ?? corner),
      );
      lists.indices.push(...(side < 0 ? corners.reverse() : corners));
    }
  }

  finish(): Mesh {
    const { indices, ...lists } = this.lists;
    const [positions, normals, colors, uvs] = Object.values(lists).map((list) =>
      list.every(Number.isFinite)
        ? Float32Array.from(list)
        : damaged('a vertex has a value that is no number'),
    );
    return { ...this.paint.look, positions, normals, colors, uvs, indices: Uint32Array.from(indices) };
  }
}
