// What the light worker does with its messages. Where workers are forbidden, the main thread does the same.
import type { Vec3 } from '../../common/check.ts';
import { loadColumns } from '../../terrain/load.ts';
import type { TerrainData } from '../../terrain/program.ts';
import { BrickEncoder, type BrickUpdate } from '../../world/light/bricks.ts';
import { LightField, type FieldSize, type SuppliedChunk } from '../../world/light/field.ts';
import type { Optics } from '../../world/light/levels.ts';

export interface LightOrder {
  /** In the first order, and whenever any of it has changed: the light starts afresh. */
  setup?: { table: TerrainData; optics: Optics; size: FieldSize; capacity: number };
  origin: Vec3;
  supplied: SuppliedChunk[];
}

export type LightSolver = { solve(order: LightOrder): BrickUpdate };

export function createLightSolver(): LightSolver {
  let field: LightField;
  let encoder: BrickEncoder;
  return {
    solve({ setup, origin, supplied }) {
      if (setup) {
        field = new LightField(loadColumns(setup.table), setup.optics, setup.size);
        encoder = new BrickEncoder(field.grid, setup.optics, setup.capacity);
      }
      return encoder.encode(origin, field.update(origin, supplied));
    },
  };
}
