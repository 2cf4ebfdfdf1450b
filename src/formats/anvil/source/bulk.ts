// What each of a palette's blocks is from afar, where there are only cubes.
import { bareName } from '../../../blocks/names.ts';
import { mapBlock } from '../../minecraft/states/mapping.ts';
import { NAMINGS } from '../../minecraft/states/naming.ts';
import { NO_BLOCK, type BlockPalette } from '../../minecraft/states/palette.ts';
import { DEFINITIONS } from '../../model/builtin.ts';

/** `THIN` is left out, and `SNOW` whitens what it lies on. One can see past `COVER`, such as water and leaves. */
export const [THIN, SNOW, WATER, COVER, SOLID] = [0, 1, 2, 3, 4];

const BULKY_SHAPES = ['cube', 'pillar', 'slab', 'stairs', 'ramp'];

export class Bulks {
  private readonly known: number[] = [];

  constructor(readonly palette: BlockPalette) {}

  of(index: number): number {
    return index === NO_BLOCK ? THIN : (this.known[index] ??= this.find(index));
  }

  /** The index of a block that has no properties. */
  indexOf(name: string): number {
    return this.palette.indexOf({ name, properties: {} });
  }

  private find(index: number): number {
    const state = this.palette.stateAt(index);
    const { block } = mapBlock({ name: state.name, properties: NAMINGS.builtin.stateOf(state) });
    const { name = 'air', shape = 'cube', layer } = DEFINITIONS.get(bareName(block)) ?? {};
    if (name === 'snow_layer') return SNOW;
    if (name === 'water') return WATER;
    if (name === 'air' || !BULKY_SHAPES.includes(String(shape)))
      return block.includes('waterlogged=true') ? WATER : THIN;
    return layer ? COVER : SOLID;
  }
}
