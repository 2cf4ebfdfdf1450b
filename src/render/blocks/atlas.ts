// Tiles in one array texture. A place in it is counted in cells of 8 × 8 texels, along a Z curve through each layer, so
// that a square of any power of two is one run of cells, and keeps to itself in every mip.
import type { Gpu, Texture } from '../../backend/gpu.ts';
import { kindOf, mipsOf, squareOf } from '../../blocks/art/texels.ts';
import { mapsOf, sideOfTile, type Tile } from '../../blocks/art/tiles.ts';
import { MAX_TILE, MIN_TILE, TILE } from '../../constants.ts';

/** What every GPU's texture arrays have. */
export const MAX_LAYERS = 256;

export interface Place {
  /** Of the first frame's colours. The other frames follow, and then the frames of each map. */
  cell: number;
  side: number;
}

/** Whether it can be a layer of the plain atlas. */
export function isPlainTile({ width, height, frames, normal, specular, masksTint }: Tile): boolean {
  return width === TILE && height === TILE && !(frames ?? normal ?? specular ?? masksTint);
}

/** Every other bit, from the lowest. */
function evenBits(bits: number): number {
  let packed = 0;
  for (let i = 0; bits >> (2 * i) > 0; i++) packed |= ((bits >> (2 * i)) & 1) << i;
  return packed;
}

const cellsOf = (side: number): number => (side / MIN_TILE) ** 2;

/** In a plain atlas each tile is a layer, which the sampler wraps and filters. In a packed one the shader does. */
export class Atlas {
  readonly texture: Texture;
  readonly places = new Map<Tile, Place>();
  private readonly layerSide: number;
  private readonly capacity: number;
  /** Larger tiles are scaled down to it. */
  private largest = MAX_TILE;
  private end = 0;

  /** It has room for the `tiles`, and for some more. A plain one leaves out those that it cannot hold. */
  constructor(
    gpu: Gpu,
    readonly isPacked: boolean,
    tiles: readonly Tile[],
  ) {
    const side = (this.layerSide = isPacked ? MAX_TILE : TILE);
    const kept = isPacked ? tiles : tiles.filter(isPlainTile).slice(0, MAX_LAYERS);
    const needed = (): number => kept.reduce((sum, tile) => sum + this.cellsFor(tile), 0) / cellsOf(side);
    while (needed() > MAX_LAYERS && this.largest > MIN_TILE) this.largest /= 2;
    const layers = Math.min(Math.ceil(1.125 * needed()) + 1, MAX_LAYERS);
    this.capacity = layers * cellsOf(side);
    const size = { width: side, height: side, layers, mips: Math.log2(side) + 1 };
    this.texture = gpu.createTexture({
      label: 'atlas',
      format: 'rgba8unorm',
      sampling: isPacked ? 'repeat' : 'tiles',
      ...size,
    });
    // With the largest first, no cell is skipped.
    for (const tile of [...kept].sort((a, b) => sideOfTile(b) - sideOfTile(a))) this.add(tile);
  }

  /** False if there is no room for it. */
  add(tile: Tile): boolean {
    if (this.places.has(tile) || !(this.isPacked || isPlainTile(tile))) return true;
    const side = Math.min(sideOfTile(tile), this.largest);
    let cell = Math.ceil(this.end / cellsOf(side)) * cellsOf(side);
    if (cell + this.cellsFor(tile) > this.capacity) return false;
    this.places.set(tile, { cell, side });
    for (const map of mapsOf(tile)) {
      for (let frame = 0; frame < (tile.frames ?? 1); frame++, cell += cellsOf(side)) {
        const square = squareOf(tile, map, frame, sideOfTile(tile));
        const mips = mipsOf(square, sideOfTile(tile), map === tile.data ? kindOf(tile) : 'data');
        this.write(cell, side, mips.slice(-1 - Math.log2(side)));
      }
    }
    this.end = cell;
    return true;
  }

  private cellsFor(tile: Tile): number {
    return cellsOf(Math.min(sideOfTile(tile), this.largest)) * (tile.frames ?? 1) * mapsOf(tile).length;
  }

  private write(cell: number, side: number, mips: Uint8Array[]): void {
    const inLayer = cell % cellsOf(this.layerSide);
    const layer = (cell - inLayer) / cellsOf(this.layerSide);
    const [x, y] = [inLayer, inLayer >> 1].map((bits) => MIN_TILE * evenBits(bits));
    mips.forEach((data, mip) =>
      this.texture.write(data, {
        x: x >> mip,
        y: y >> mip,
        width: side >> mip,
        height: side >> mip,
        layer,
        mip,
      }),
    );
  }
}
