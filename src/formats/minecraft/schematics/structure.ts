// What a structure block saves: a sparse list of blocks.
import { checkPlace, READ_SHARE } from '../../model/builder.ts';
import type { Build } from './box.ts';
import { notInPalette } from '../nbt/indices.ts';
import { asCompound, asInteger, asList, asVec3, missing, type Compound } from '../nbt/tags.ts';
import { NO_BLOCK } from '../states/palette.ts';
import { stateOfTag } from '../states/state.ts';

export async function addStructure(root: Compound, { builder, palette, task }: Build): Promise<void> {
  // Several palettes are variants of one build, such as a shipwreck in each kind of wood.
  const states = asList(root.palette) ?? asList(asList(root.palettes)?.[0]) ?? missing('palette');
  const indices = states.map((state) => palette.indexOf(stateOfTag(state)));
  const blocks = asList(root.blocks)!;
  for (const [i, tag] of blocks.entries()) {
    const block = asCompound(tag) ?? missing('blocks');
    const position = asVec3(block.pos) ?? missing('pos');
    const index = indices[asInteger(block.state) ?? missing('state')] ?? notInPalette();
    checkPlace(position);
    if (index !== NO_BLOCK) builder.add(...position, index);
    if (i % 4096 === 0) await task.pace((READ_SHARE * i) / blocks.length);
  }
}
