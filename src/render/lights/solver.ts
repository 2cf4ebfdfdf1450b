// What the light worker does with its messages. Where workers are forbidden, the main thread does the same.
import type { Vec3 } from '../../common/check.ts';
import { loadProgram } from '../../terrain/load.ts';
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

export class LightSolver {
  private field!: LightField;
  private encoder!: BrickEncoder;

  solve({ setup, origin, supplied }: LightOrder): BrickUpdate {
    if (setup) {
      this.field = new LightField(loadProgram(setup.table), setup.optics, setup.size);
      this.encoder = new BrickEncoder(this.field.grid, setup.optics, setup.capacity);
    }
    return this.encoder.encode(origin, this.field.update(origin, supplied));
  }
}
