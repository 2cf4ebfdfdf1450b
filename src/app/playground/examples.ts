import canyons from '../../terrain/graph/presets/canyons.ts?raw';
import islands from '../../terrain/graph/presets/islands.ts?raw';
import wilds from '../../terrain/graph/presets/wilds.ts?raw';
import hills from './examples/hills.ts?raw';
import shapes from './examples/shapes.ts?raw';
import terraces from './examples/terraces.ts?raw';

/** By title, as a user of the package would write them. */
export const EXAMPLES: Record<string, string> = Object.fromEntries(
  Object.entries({
    Hills: hills,
    Terraces: terraces,
    Shapes: shapes,
    Islands: islands,
    Canyons: canyons,
    Wilds: wilds,
  }).map(([title, code]) => [title, code.replace(/from '.*'/, "from 'voxelith/terrain'")]),
);
