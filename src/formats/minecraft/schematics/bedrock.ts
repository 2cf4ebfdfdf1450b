// Bedrock Edition's .mcstructure: two layers of indices, of which the second holds the water in a block.
import { READ_SHARE } from '../../model/builder.ts';
import { javaState } from '../states/bedrock.ts';
import type { Build } from './box.ts';
import { notInPalette, tooFewBlocks } from '../nbt/indices.ts';
import { asCompound, asInteger, asList, asVec3, missing, type Compound } from '../nbt/tags.ts';
import { NO_BLOCK } from '../states/palette.ts';

/** In place of an index. */
const VOID = -1;

function layerOf(tag: unknown): ArrayLike<unknown> {
  return tag instanceof Int32Array ? tag : (asList(tag) ?? []);
}

export async function addBedrock(root: Compound, { builder, palette, task }: Build): Promise<void> {
  const [width, height, depth] = asVec3(root.size) ?? missing('size');
  const structure = asCompound(root.structure) ?? missing('structure');
  const [blocks, extras = []] = (asList(structure.block_indices) ?? missing('block_indices')).map(layerOf);
  const tags = asList(asCompound(asCompound(structure.palette)?.default)?.block_palette) ?? [];
  if (Math.min(width, height, depth) < 0 || !(blocks?.length >= width * height * depth)) tooFewBlocks();
  const states = tags.map((tag) => javaState(asCompound(tag) ?? missing('block_palette')));
  const dry = states.map((state) => palette.indexOf(state));
  const wet: number[] = [];

  for (let cell = 0; cell < width * height * depth; cell++) {
    const own = asInteger(blocks[cell]) ?? VOID;
    if (cell % 4096 === 0) await task.pace((READ_SHARE * cell) / blocks.length);
    if (own === VOID) continue;
    const { name, properties } = states[own] ?? notInPalette();
    const isWet = states[asInteger(extras[cell]) ?? VOID]?.name === 'water';
    const index = isWet
      ? (wet[own] ??= palette.indexOf({ name, properties: { ...properties, waterlogged: 'true' } }))
      : dry[own];
    if (index !== NO_BLOCK)
      builder.add(
        Math.floor(cell / (height * depth)),
        Math.floor(cell / depth) % height,
        cell % depth,
        index,
      );
  }
}
