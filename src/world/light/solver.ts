// What the light worker does with its messages. Where workers are forbidden, the main thread does the same.
import type { Vec3 } from '../../common/check.ts';
import { loadColumns } from '../../terrain/load.ts';
import type { TerrainData } from '../../terrain/program.ts';
import { BrickEncoder, type BrickUpdate } from './bricks.ts';
import { LightField, type FieldSize, type SuppliedChunk } from './field.ts';
import { changeOptics, createOptics, type Optics, type OpticsChanges } from './levels.ts';

export interface LightOrder {
  /** In the first order, and whenever any of it has changed: the light starts afresh. */
  setup?: { table: TerrainData; size: FieldSize; capacity: number };
  optics: OpticsChanges;
  origin: Vec3;
  supplied: SuppliedChunk[];
}

export type LightSolver = { solve(order: LightOrder): BrickUpdate };

export function buffersOf({ table, bricks }: BrickUpdate): ArrayBufferLike[] {
  return [table.buffer, ...bricks.map(({ cells }) => cells.buffer)];
}

export function createLightSolver(): LightSolver {
  let field: LightField;
  let encoder: BrickEncoder;
  let optics: Optics;
  return {
    solve({ setup, optics: changes, origin, supplied }) {
      if (setup) {
        optics = createOptics();
        field = new LightField(loadColumns(setup.table), optics, setup.size);
        encoder = new BrickEncoder(field.grid, optics, setup.capacity);
      }
      return encoder.encode(origin, field.update(origin, supplied, changeOptics(optics, changes)));
    },
  };
}
