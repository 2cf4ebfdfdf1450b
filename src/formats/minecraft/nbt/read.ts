// Reads NBT with nbtify, after a pass of our own that holds the limits: nbtify trusts every length and depth.
import { read } from 'nbtify';
import type { Compound } from './tags.ts';
import { BYTE_ARRAY, END, LIST, LONG_ARRAY, NbtWalker } from './walker.ts';

/** Lists that no reader needs, and that can hold more tags than all the rest. */
const UNUSED_LISTS = [
  ...['Entities', 'entities', 'TileEntities', 'BlockEntities', 'block_entities', 'Items', 'PostProcessing'],
  ...['TileTicks', 'LiquidTicks', 'block_ticks', 'fluid_ticks', 'PendingBlockTicks', 'PendingFluidTicks'],
];

/**
 * Relabels long arrays and unused lists as byte arrays, in place, which nbtify copies at once where it would make a BigInt or
 * an object of each item.
 */
class Relabeller extends NbtWalker {
  override skipFields(depth: number): void {
    for (
      let typeAt = this.at, type = this.nextField();
      type !== END;
      typeAt = this.at, type = this.nextField()
    ) {
      const [start, tagsBefore] = [this.at, this.tags];
      const isUnused = type === LIST && this.nameAmong(UNUSED_LISTS) !== undefined;
      this.skipValue(type, depth + 1);
      if (!isUnused && type !== LONG_ARRAY) continue;
      this.bytes[typeAt] = BYTE_ARRAY;
      this.view.setUint32(start, this.at - start - 4, this.isLittle);
      this.tags = tagsBefore + 1;
    }
  }
}

/** Changes `bytes`. */
export async function readNbt(bytes: Uint8Array, endian: 'big' | 'little' = 'big'): Promise<Compound> {
  const walker = new Relabeller(bytes, endian === 'little');
  walker.enterRoot();
  walker.skipFields(1);
  const options = { endian, compression: null, rootName: true, bedrockLevel: false, strict: false } as const;
  return (await read(bytes, options)).data as Compound;
}
