// A model as typed arrays, which a worker can hand over without a copy.
//
// Cells lie in bricks of 16³, x running fastest, then z, then y. A run is a word: the first cell (12 bits), the
// length along x less one (4 bits) and the palette index (16 bits). So memory follows the cells, not their box.
import type { Vec3 } from '../../common/check.ts';
import type { PaletteEntry } from '../../world/model.ts';
import type { FileModel } from '../types.ts';

export interface PackedCells {
  origin: Vec3;
  size: Vec3;
  count: number;
  /** For each brick: its low corner from `origin`, and where its runs end. */
  bricks: Int32Array;
  runs: Uint32Array;
}

export interface PackedModel extends PackedCells {
  palette: PaletteEntry[];
  sourceNames: string[];
  warnings: string[];
  frames?: number;
  /** For each square of 4 × 4 columns: its low x and z in the file's own coordinates, and the number of its name. */
  biomes?: { names: string[]; squares: Int32Array };
}

export function unpackModel({ bricks, runs, biomes, ...rest }: PackedModel): FileModel {
  return {
    frames: 1,
    ...rest,
    ...(biomes && {
      forEachBiome(visit) {
        const { names, squares } = biomes;
        for (let at = 0; at < squares.length; at += 3)
          visit(squares[at] - rest.origin[0], squares[at + 1] - rest.origin[2], names[squares[at + 2]]);
      },
    }),
    forEach(visit) {
      for (let brick = 0, at = 0; brick < bricks.length; brick += 4) {
        for (; at < bricks[brick + 3]; at++) {
          const run = runs[at];
          const first = bricks[brick] + (run & 15);
          const y = bricks[brick + 1] + ((run >> 8) & 15);
          const z = bricks[brick + 2] + ((run >> 4) & 15);
          for (let x = first; x <= first + ((run >> 12) & 15); x++) visit(x, y, z, run >>> 16);
        }
      }
    },
  };
}
