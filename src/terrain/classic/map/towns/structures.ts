// Writes primitives, and the structures made of them, into the terrain table.
import { checkInteger, VoxelithError, type Vec3 } from '../../../../common/check.ts';
import { LAYER_SHIFT } from '../../../../constants.ts';
import { EXPONENTS, PATTERNS, type Material, type Primitive } from '../../config/primitives.ts';
import * as L from '../../table/layout.ts';
import { packRecord, type Fields } from '../../table/record.ts';
import { STRUCTURE_MARGIN } from '../../features/structures.ts';
import type { GridEntry, TableWriter } from '../../table/writer.ts';

/** Primitives about an origin of their own. Many structures can share one. */
export interface Design {
  primitives: Primitive[];
  /** The block that stands for it from afar. Without one it vanishes there. */
  far?: string;
}

export interface Structure {
  design: Design;
  origin: Vec3;
}

const AXES = [0, 1, 2];
const MAX_CELLS = 32;
const MAX_GRID_ENTRIES = 500_000;
const ROOM_AIR = 2 << LAYER_SHIFT;
const STAIR_FACINGS = ['west', 'east', 'north', 'south'];

function sixteenths(blocks: number): number {
  return Math.round(16 * blocks);
}

export class StructureWriter {
  private readonly materials = new Map<string, number>();
  private readonly designs = new Map<Design, number[]>();
  private readonly records: number[][] = [];

  constructor(private readonly writer: TableWriter) {}

  add({ design, origin }: Structure): void {
    let starts = this.designs.get(design);
    if (!starts) this.designs.set(design, (starts = this.writePrimitives(design.primitives, 'towns')));
    this.addRecord(starts, origin, design.far ? this.writer.solidVoxel(design.far, 'towns') : 0);
  }

  /** Each is a structure of its own, so a column meets only those that touch it. */
  addLoose(primitives: Primitive[]): void {
    const cells = primitives.reduce((sum, { size }) => sum + (size[0] / 32 + 2) * (size[2] / 32 + 2), 0);
    if (cells > MAX_GRID_ENTRIES) {
      throw new VoxelithError(
        `world.primitives cover too much ground: about ${Math.round(cells)} squares of 32 × 32 blocks in all, of at most ${MAX_GRID_ENTRIES}.`,
      );
    }
    for (const at of this.writePrimitives(primitives, 'primitives')) this.addRecord([at], [0, 0, 0], -1);
  }

  finish(): void {
    const { writer, records } = this;
    if (records.length === 0) return;
    writer.link(L.T_STRUCTURES, records.flat());
    writer.table[L.T_STRUCTURE_COUNT] = records.length;
    const entries = records.map((record, i): GridEntry => ({
      at: writer.table[L.T_STRUCTURES] + i * L.STRUCTURE_WORDS,
      west: record[L.STRUCTURE_MIN] - STRUCTURE_MARGIN,
      north: record[L.STRUCTURE_MIN + 2] - STRUCTURE_MARGIN,
      east: record[L.STRUCTURE_MAX] + STRUCTURE_MARGIN,
      south: record[L.STRUCTURE_MAX + 2] + STRUCTURE_MARGIN,
    }));
    writer.linkGrid(L.T_STRUCTURE_GRID, entries);
  }

  private addRecord(starts: number[], origin: Vec3, far: number): void {
    const { table } = this.writer;
    const at = origin.map(sixteenths);
    const min = AXES.map(
      (axis) => at[axis] + Math.min(...starts.map((start) => table[start + L.PRIMITIVE_MIN + axis])),
    );
    const max = AXES.map(
      (axis) => at[axis] + Math.max(...starts.map((start) => table[start + L.PRIMITIVE_MAX + axis])),
    );
    if (!AXES.every((axis) => min[axis] < max[axis])) return;
    const record = packRecord({
      [L.STRUCTURE_MIN]: min,
      [L.STRUCTURE_MAX]: max,
      [L.STRUCTURE_ORIGIN]: at,
      [L.STRUCTURE_PRIMITIVES]: starts[0],
      [L.STRUCTURE_PRIMITIVE_COUNT]: starts.length,
      [L.STRUCTURE_FAR]: far,
    });
    this.records.push(record);
  }

  private writeMaterial(given: string | Material, at: string): number {
    const key = JSON.stringify(given);
    const known = this.materials.get(key);
    if (known) return known;
    const material = typeof given === 'string' ? { block: given } : given;
    const { block, pattern = 'plain', size = [1, 1], accent = block, beam, window, floor, stairs } = material;
    const voxel = (name: string | undefined): number =>
      name === undefined ? -1 : this.writer.voxel(name, at);
    const slopes = STAIR_FACINGS.map((facing) => stairs && `${stairs}[facing=${facing}]`);
    const words = packRecord({
      [L.MATERIAL_PATTERN]: PATTERNS.indexOf(pattern),
      [L.MATERIAL_LENGTH]: sixteenths(size[0]),
      [L.MATERIAL_HEIGHT]: sixteenths(size[1]),
      [L.MATERIAL_BLOCK]: voxel(block),
      [L.MATERIAL_ACCENT]: voxel(accent),
      [L.MATERIAL_BEAM]: voxel(beam),
      [L.MATERIAL_WINDOW]: voxel(window),
      [L.MATERIAL_FLOOR]: voxel(floor),
      [L.MATERIAL_STAIRS]: slopes.map(voxel),
    });
    const start = this.writer.append(words);
    this.materials.set(key, start);
    return start;
  }

  /** In the order of painting, with the primitives of each cell name side by side. Returns where each starts. */
  private writePrimitives(primitives: Primitive[], name: string): number[] {
    const groups = new Map<string | number, number[]>();
    primitives.forEach(({ cell, priority = 0 }, i) => {
      const key = cell === undefined ? i : `${priority} ${cell}`;
      if (!groups.get(key)?.push(i)) groups.set(key, [i]);
    });
    const materials = primitives.map(({ material }, i) =>
      this.writeMaterial(material, `${name}[${i}].material`),
    );
    const rank = ([first]: number[]): number => primitives[first].priority ?? 0;
    return [...groups.values()]
      .sort((a, b) => rank(a) - rank(b))
      .flatMap((group) => {
        checkInteger(`The number of world.${name} in one cell`, group.length, 1, MAX_CELLS);
        const first = this.writer.append([]);
        return group.map((i) => {
          const words = packRecord({
            ...this.shapeFields(primitives[i], `${name}[${i}]`),
            [L.PRIMITIVE_CELLS]: first,
            [L.PRIMITIVE_CELL_COUNT]: group.length > 1 ? group.length : 0,
            [L.PRIMITIVE_MATERIAL]: materials[i],
          });
          return this.writer.append(words);
        });
      });
  }

  private shapeFields(primitive: Primitive, name: string): Fields {
    const {
      corner = [0, 0, 0],
      plan = 'round',
      profile = 'round',
      wall = 0,
      inside,
      clip,
      detail,
    } = primitive;
    const centre = primitive.center.map(sixteenths);
    const half = primitive.size.map((size) => sixteenths(size / 2));
    const filling = inside === undefined ? -1 : this.writer.voxel(inside, `${name}.inside`) || ROOM_AIR;
    return {
      [L.PRIMITIVE_MIN]: AXES.map((axis) =>
        Math.max(centre[axis] - half[axis], sixteenths(clip?.min[axis] ?? -Infinity)),
      ),
      [L.PRIMITIVE_MAX]: AXES.map((axis) =>
        Math.min(centre[axis] + half[axis], sixteenths(clip?.max[axis] ?? Infinity)),
      ),
      [L.PRIMITIVE_CENTRE]: centre,
      [L.PRIMITIVE_HALF]: half,
      [L.PRIMITIVE_CORNER]: AXES.map((axis) => Math.min(sixteenths(corner[axis]), half[axis])),
      [L.PRIMITIVE_PLAN]: EXPONENTS[plan],
      [L.PRIMITIVE_PROFILE]: EXPONENTS[profile],
      [L.PRIMITIVE_WALL]: sixteenths(wall),
      [L.PRIMITIVE_INSIDE]: filling,
      [L.PRIMITIVE_MAX_SHIFT]: detail ? 4 : 31,
    };
  }
}
