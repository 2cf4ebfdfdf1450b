import type { Build } from '../minecraft/box.ts';
import type { Compound } from '../minecraft/nbt.ts';
import { NO_BLOCK } from '../minecraft/palette.ts';
import { biomesOf } from './biomes.ts';
import { levelOf, SECTION_CELLS, sectionsOf } from './sections.ts';

/** Adds a chunk's blocks to a model. Returns false for one that is not finished. */
export function addChunk(
  chunk: Compound,
  columnX: number,
  columnZ: number,
  { builder, palette }: Build,
): boolean {
  const sections = sectionsOf(chunk);
  if (!sections) return false;
  const [x0, z0] = [16 * columnX, 16 * columnZ];
  if (palette.keepsStates)
    biomesOf(levelOf(chunk))?.forEach((name, i) =>
      palette.addBiome(x0 + 4 * (i & 3), z0 + 4 * (i >> 2), name),
    );

  const { min, max } = builder.region;
  for (const section of sections) {
    const y0 = 16 * section.y;
    const cells = y0 <= max[1] && y0 + 15 >= min[1] ? section.cells(palette) : undefined;
    if (!cells || cells.uniform === NO_BLOCK) continue;
    const next = cells.all();
    for (let cell = 0; cell < SECTION_CELLS; cell++) {
      const index = next();
      if (index !== NO_BLOCK) builder.add(x0 + (cell & 15), y0 + (cell >> 8), z0 + ((cell >> 4) & 15), index);
    }
  }
  return true;
}
