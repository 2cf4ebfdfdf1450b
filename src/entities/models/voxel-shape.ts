// Meshes a voxel model: faces are merged where colour and corner occlusion agree.
import { checkPaletteEntry } from '../../blocks/color.ts';
import type { Material } from '../../blocks/art/material.ts';
import type { BlockRegistry } from '../../blocks/registry.ts';
import { checkInteger, refuse } from '../../common/check.ts';
import type { Model } from '../../world/model.ts';
import { checkModel } from '../../world/edits/stamp.ts';
import { blockOf, paintOf } from './block-shape.ts';
import { ShapeWriter, type Paint, type Shape } from './shape.ts';

const MAX_SIDE = 256;
const MAX_PALETTE = 65535;
/** In voxels. Merged faces overlap by this much, which closes the pinholes where they meet. */
const GROWTH = 0.002;
/** Along a face's two axes. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** The six faces of each palette entry, or `null` for air. */
function paintsOf(
  name: string,
  model: Model,
  registry: BlockRegistry,
  materials: Material[],
): (Paint[] | null)[] {
  return model.palette.map((entry, i) => {
    const what = `${name}.palette[${i}]`;
    const given = checkPaletteEntry(what, entry);
    if (given === 'air') return null;
    const block = blockOf(registry, given, what);
    return block.materials
      .slice(0, 6)
      .map((material) => paintOf(material, Math.max(...block.emission), materials));
  });
}

/** Palette indices plus one, with a border of empty cells. */
class Grid {
  readonly strides: number[];
  readonly cells: Uint16Array;

  constructor(readonly size: number[]) {
    this.strides = [1, size[0] + 2, (size[0] + 2) * (size[1] + 2)];
    this.cells = new Uint16Array(this.strides[2] * (size[2] + 2));
  }

  /** Fills `faces` with those of one slice: 0 for none, or the cell above two bits of occlusion a corner. */
  findFaces(axis: number, sign: number, slice: number, faces: Uint32Array): void {
    const { cells, strides, size } = this;
    const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
    for (let j = 0, face = 0; j < size[v]; j++) {
      for (let i = 0; i < size[u]; i++, face++) {
        const at = (slice + 1) * strides[axis] + (i + 1) * strides[u] + (j + 1) * strides[v];
        const front = at + sign * strides[axis];
        faces[face] = cells[front] ? 0 : cells[at] << 8;
        for (let corner = 0; corner < 4 && faces[face]; corner++) {
          const du = (2 * CORNERS[corner][0] - 1) * strides[u];
          const dv = (2 * CORNERS[corner][1] - 1) * strides[v];
          const sides = Math.sign(cells[front + du]) + Math.sign(cells[front + dv]);
          faces[face] |= (sides === 2 ? 3 : sides + Math.sign(cells[front + du + dv])) << (2 * corner);
        }
      }
    }
  }
}

type Rectangle = [i: number, j: number, width: number, height: number];

/** Two faces side by side have the same corners only if occlusion does not change along them. */
function merge(faces: Uint32Array, across: number, emit: (face: number, where: Rectangle) => void): void {
  for (let at = 0; at < faces.length; at++) {
    const face = faces[at];
    if (face === 0) continue;
    let [width, height] = [1, 1];
    while ((at % across) + width < across && faces[at + width] === face) width++;
    const row = (n: number): Uint32Array => faces.subarray(at + n * across, at + n * across + width);
    while (at + height * across < faces.length && row(height).every((other) => other === face)) height++;
    for (let n = 0; n < height; n++) row(n).fill(0);
    emit(face, [at % across, Math.floor(at / across), width, height]);
  }
}

/** Checks a `Model`. Every cell becomes an opaque cube, and block names take their look from `registry`. */
export function voxelShape(name: string, value: unknown, registry: BlockRegistry): Shape {
  const model = checkModel(name, value);
  const size = Array.from(model.size, (side, axis) =>
    checkInteger(`${name}.size[${axis}]`, side, 0, MAX_SIDE),
  );
  checkInteger(`The length of ${name}.palette`, model.palette.length, 0, MAX_PALETTE);
  const materials: Material[] = [{}];
  const paints = paintsOf(name, model, registry, materials);
  const grid = new Grid(size);
  model.forEach((x, y, z, index) => {
    if (!(x >= 0 && x < size[0] && y >= 0 && y < size[1] && z >= 0 && z < size[2]))
      refuse(`A cell of ${name}`, `within its size of ${size.join(' × ')}`, [x, y, z]);
    if (paints[index] === undefined) refuse(`A palette index of ${name}`, `below ${paints.length}`, index);
    if (paints[index]) grid.cells[x + 1 + (y + 1) * grid.strides[1] + (z + 1) * grid.strides[2]] = index + 1;
  });

  const writer = new ShapeWriter();
  for (let facing = 0; facing < 6; facing++) {
    const [axis, sign] = [facing >> 1, facing & 1 ? -1 : 1];
    const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
    const normal = [0, 1, 2].map((other) => (other === axis ? sign : 0));
    const faces = new Uint32Array(size[u] * size[v]);
    for (let slice = 0; slice < size[axis]; slice++) {
      grid.findFaces(axis, sign, slice, faces);
      merge(faces, size[u], (face, [i, j, width, height]) => {
        const paint = paints[(face >> 8) - 1]![facing];
        const shade = (corner: number): number => (face >> (2 * corner)) & 3;
        // The diagonal joins the lighter corners, so that one dark corner stays round.
        const turn = shade(0) + shade(2) > shade(1) + shade(3) ? 1 : 0;
        for (const step of sign > 0 ? [0, 1, 2, 0, 2, 3] : [0, 2, 1, 0, 3, 2]) {
          const corner = (step + turn) & 3;
          const at: number[] = [];
          at[axis] = slice + Math.max(sign, 0);
          at[u] = CORNERS[corner][0] ? i + width + GROWTH : i - GROWTH;
          at[v] = CORNERS[corner][1] ? j + height + GROWTH : j - GROWTH;
          const right = axis === 0 ? -sign * at[2] : sign * at[0];
          writer.add(at, normal, paint, 1 - shade(corner) / 4, right, axis === 1 ? at[2] : -at[1]);
        }
      });
    }
  }
  return writer.endPart().finish({ materials, pivot: [size[0] / 2, 0, size[2] / 2] });
}
