import { dyed } from './tiles/dyed.ts';
import { joinery } from './tiles/joinery.ts';
import { leaves } from './tiles/leaves.ts';
import { lights } from './tiles/lights.ts';
import { masonry } from './tiles/masonry.ts';
import { ores } from './tiles/ores.ts';
import { plants } from './tiles/plants.ts';
import { rock } from './tiles/rock.ts';
import { soil } from './tiles/soil.ts';
import { eachTexel, SIZE, type Tile } from './tile.ts';
import { translucent } from './tiles/translucent.ts';
import { wood } from './tiles/wood.ts';

export const TILES_PER_ROW = 16;

export interface Atlas {
  /** Tile names, row by row. */
  names: string[];
  width: number;
  height: number;
  /** sRGB with straight alpha, four bytes a texel, top row first. Unused slots are zero. */
  data: Uint8Array;
}

function channels(colour: number): number[] {
  return [colour >> 16, (colour >> 8) & 255, colour & 255];
}

function meanVisible(tile: Tile): number[] {
  const visible = [...tile.colours].filter((_, i) => tile.alphas[i] > 0).map(channels);
  return [0, 1, 2].map((c) => Math.round(visible.reduce((sum, rgb) => sum + rgb[c], 0) / visible.length));
}

/** Draws every tile. Clear texels take their tile's mean colour, so that filtering leaves no dark fringe. */
export function drawAtlas(): Atlas {
  const tiles = Object.entries({
    ...rock(),
    ...soil(),
    ...ores(),
    ...masonry(),
    ...wood(),
    ...lights(),
    ...leaves(),
    ...plants(),
    ...translucent(),
    ...dyed(),
    ...joinery(),
  });
  const width = TILES_PER_ROW * SIZE;
  const height = Math.ceil(tiles.length / TILES_PER_ROW) * SIZE;
  const data = new Uint8Array(width * height * 4);
  tiles.forEach(([, tile], slot) => {
    const left = (slot % TILES_PER_ROW) * SIZE;
    const top = Math.floor(slot / TILES_PER_ROW) * SIZE;
    const mean = meanVisible(tile);
    eachTexel((x, y) => {
      const alpha = tile.alphas[y * SIZE + x];
      const rgb = alpha > 0 ? channels(tile.colours[y * SIZE + x]) : mean;
      data.set([...rgb, alpha], ((top + y) * width + left + x) * 4);
    });
  });
  return { names: tiles.map(([name]) => name), width, height, data };
}
