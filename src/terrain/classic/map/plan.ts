// From a resolved config to the terrain table: the land, then the sea, towns, roads and ship routes.
import { BlockRegistry } from '../../../blocks/registry.ts';
import { refuse } from '../../../common/check.ts';
import { compileTerrain } from '../table/compile.ts';
import { T_HAS_GROUND } from '../table/layout.ts';
import type { TerrainTable } from '../table/table.ts';
import type { BlockDefinition } from '../../../blocks/definition.ts';
import type { OwnTile } from '../../../blocks/art/tiles.ts';
import type { TerrainConfig } from '../config/config.ts';
import { TableWriter } from '../table/writer.ts';
import { StructureWriter } from './towns/structures.ts';
import { decodeTiles } from './tile-coding.ts';
import { seamlessTile } from './tiles.ts';
import type { MapPlan } from './types.ts';

export interface Planned {
  table: TerrainTable;
  plan: MapPlan | null;
  /** The blocks that the table holds, in the order of their first use. */
  blockNames: string[];
}

/** The blocks of a world that is in use, whose ids a new table must keep. */
export interface LiveBlocks {
  ids: Map<string, number>;
  voxels: Int32Array<ArrayBuffer>;
}

/** `storedTiles` are the built-in ones, which are needed only if the relief names them. */
export async function planWorld(
  config: TerrainConfig & {
    seed: number | string;
    blocks: BlockDefinition[];
    tiles: Record<string, OwnTile>;
  },
  storedTiles: string | null,
  live?: LiveBlocks,
): Promise<Planned> {
  const ownTiles = config.relief?.tiles;
  const builtinTiles = storedTiles ? await decodeTiles(storedTiles) : [];
  const tiles = Array.isArray(ownTiles) ? ownTiles.map(seamlessTile) : builtinTiles;
  const registry = new BlockRegistry(config.blocks, config.tiles);
  const liveId = (name: string, what?: string): number =>
    live!.ids.get(registry.blocks[registry.id(name, what)].name)!;
  const writer = new TableWriter(live ? { id: liveId, voxels: live.voxels } : registry);
  compileTerrain(config, config.seed, writer, tiles);
  const structures = new StructureWriter(writer);
  let plan: MapPlan | null = null;
  if (config.waterShare !== null) {
    if (!config.sea || writer.table[T_HAS_GROUND] === 0)
      refuse('world.waterShare', 'null in a world without both ground and a sea', config.waterShare);
    const { settle } = await import('./towns/settle.ts');
    plan = settle(writer, structures, config.waterShare, config.towns);
  }
  structures.addLoose(config.primitives);
  structures.finish();
  return { table: writer.finish(), plan, blockNames: [...writer.blockNames] };
}
