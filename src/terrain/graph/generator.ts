// All that a world needs of terrain graphs. It is fetched with the first config that has one.
import type { BlockRegistry } from '../../blocks/registry.ts';
import type { Ground } from '../ground.ts';
import { useGraphs } from '../load.ts';
import { compileGraph } from './compiler/compile.ts';
import { GraphGround } from './ground.ts';
import canyons from './presets/canyons.ts';
import islands from './presets/islands.ts';
import wilds from './presets/wilds.ts';
import { GraphProgram } from './program.ts';

export { resolveTerrain } from './config.ts';

export const GRAPH_PRESETS = { islands, canyons, wilds };

export function createGround(config: Parameters<typeof compileGraph>[0], registry: BlockRegistry): Ground {
  useGraphs(GraphProgram);
  return new GraphGround(compileGraph(config, registry));
}
