// What wgsl/render/faces/packed.wgsl reads of each tile as a face shows it.
import type { Material } from '../../blocks/art/material.ts';
import type { Tile } from '../../blocks/art/tiles.ts';
import * as bits from '../shader-constants.ts';
import type { Atlas } from './atlas.ts';
import { floatBits, type Table } from './table.ts';

/** A material has 16 bits to name one. */
const MAX_RECORDS = 0x10000;
/** Of a plain atlas. */
const LAYER_CELLS = 4;

/** Numbers the ways in which tiles are shown: in a plain atlas, by their layers. 0 is white. */
export class Records {
  private readonly known = new Map<object, Map<number, number>>();
  private readonly orders = new Map<Tile, number>();

  /** The lists of frames and of picks go into `lists`. */
  constructor(
    private readonly atlas: Atlas,
    private readonly table: Table,
    private readonly lists: Table,
    private readonly tileOf: (material: Material) => Tile,
  ) {
    table.length = 0;
    this.of({}, 0);
  }

  /** `tint` is 0 for none. A tile that is not in the atlas gives white. */
  of(material: Material, tint: number): number {
    const { picks, turn = 0 } = material;
    const tile = this.tileOf(material);
    const place = this.atlas.places.get(tile);
    if (!place || !this.atlas.isPacked) return (place?.cell ?? 0) / LAYER_CELLS;
    if (!this.known.has(picks ?? tile)) this.known.set(picks ?? tile, new Map());
    const known = this.known.get(picks ?? tile)!;
    const key = turn + 8 * tint;
    if (!known.has(key) && this.table.length < MAX_RECORDS - (picks?.length ?? 0)) {
      const list = picks && this.lists.add(picks.map((pick) => this.of(pick, tint)));
      known.set(
        key,
        this.table.add(list ? [bits.RECORD_PICKS, 0, 0, list] : this.describe(tile, turn, tint)),
      );
    }
    return known.get(key) ?? 0;
  }

  private describe(tile: Tile, turn: number, tint: number): number[] {
    const { frames = 1, fps = 0, order = Array.from({ length: frames }, (_, frame) => frame) } = tile;
    const { cell, side } = this.atlas.places.get(tile)!;
    if (frames > 1 && !this.orders.has(tile)) this.orders.set(tile, this.lists.add(order));
    const flags =
      (tile.normal ? bits.RECORD_NORMAL : 0) |
      (tile.specular ? bits.RECORD_SPECULAR : 0) |
      (tile.interpolate ? bits.RECORD_FADES : 0) |
      (tile.masksTint ? bits.RECORD_MASKED : 0);
    return [
      cell | (Math.log2(side) << 20) | (turn << 24) | flags,
      frames | (order.length << 16),
      ...floatBits([fps]),
      (this.orders.get(tile) ?? 0) | (tint << 28),
    ];
  }
}
