// Twin of wgsl/terrain/graph/furnish.wgsl: paints trees and structures into a chunk.
import { lowestBit } from '../../../common/bits.ts';
import { CHUNK, CLEAR, LIQUID, OPAQUE, PADDED_VOLUME } from '../../../constants.ts';
import { volumeIndex, type ChunkKey, type Volume } from '../../../voxel/chunk.ts';
import * as L from '../../classic/table/layout.ts';
import type { TerrainTable } from '../../classic/table/table.ts';
import { treeMask } from '../../classic/features/trees.ts';
import * as G from '../layout.ts';
import type { Site } from './sites.ts';

/** Visits the columns of a chunk and its apron within `reach` of a site, by their place in the chunk and from the site. */
function forEachColumn(
  key: ChunkKey,
  site: Site,
  reach: number,
  visit: (x: number, z: number, u: number, w: number) => void,
): void {
  const [siteX, siteZ] = [site.x - key.x * CHUNK, site.z - key.z * CHUNK];
  for (let z = Math.max(siteZ - reach, -1); z <= Math.min(siteZ + reach, CHUNK); z++)
    for (let x = Math.max(siteX - reach, -1); x <= Math.min(siteX + reach, CHUNK); x++)
      visit(x, z, x - siteX, z - siteZ);
}

/** What has been painted at each voxel: wood also grows through the leaves of other trees. */
const grown = new Uint8Array(PADDED_VOLUME);
const HARD = OPAQUE | CLEAR | LIQUID;
const [NOTHING, LEAVES, WOOD] = [0, 1, 2];

/** A tree grows through air and plants, and around all else. */
export function paintTrees(table: TerrainTable, key: ChunkKey, sites: Site[], out: Volume): void {
  const { level } = key;
  if (sites.length > 0) grown.fill(NOTHING);
  for (const site of sites) {
    const voxels = [0, level === 0 ? L.SPECIES_LEAVES : L.SPECIES_FAR_LEAVES, L.SPECIES_WOOD].map(
      (field) => table[site.record + field],
    );
    const base = site.y - L.ROOT_DEPTH - key.y * CHUNK;
    forEachColumn(key, site, L.TREE_REACH >> level, (x, z, u, w) => {
      for (let part = WOOD; part >= LEAVES; part--) {
        let mask = treeMask(
          table,
          site.record,
          site.hash,
          site.x + u,
          site.z + w,
          u,
          w,
          level,
          part === WOOD,
        );
        for (; mask !== 0; mask &= mask - 1) {
          const y = base + lowestBit(mask);
          const at = volumeIndex(x, y, z);
          if (y < -1 || y > CHUNK || grown[at] >= part || (grown[at] === NOTHING && out[at] & HARD)) continue;
          out[at] = voxels[part];
          grown[at] = part;
        }
      }
    });
  }
}

/** A coarse voxel takes the cell at its corner. */
export function paintStructure(table: TerrainTable, key: ChunkKey, site: Site, out: Volume): void {
  const { level } = key;
  const [width, height, depth, sink] = table.subarray(site.record + G.MODEL_SIZE);
  const turns = (site.hash >> 24) & 3;
  forEachColumn(key, site, G.MAX_MODEL_SIDE >> (level + 1), (x, z, u, w) => {
    const across = ([u, w, -u, -w][turns] << level) + (width >> 1);
    const along = ([w, -u, -w, u][turns] << level) + (depth >> 1);
    if (across < 0 || across >= width || along < 0 || along >= depth) return;
    const cells = site.record + G.MODEL_CELLS + (across + along * width) * height;
    for (let layer = sink & ((1 << level) - 1); layer < height; layer += 1 << level) {
      const y = site.y + ((layer - sink) >> level) - key.y * CHUNK;
      const block = table[cells + layer];
      if (block !== 0 && y >= -1 && y <= CHUNK)
        out[volumeIndex(x, y, z)] = table[block + (level === 0 ? turns : G.COARSE_TURN)];
    }
  });
}
