import type { Vec3 } from '../../../common/check.ts';
import { checkPlace } from '../../model/builder.ts';
import { addBox, type Build } from './box.ts';
import {
  bitsFor,
  longsFor,
  notInPalette,
  packedIndices,
  tooFewBlocks,
  type NextIndex,
} from '../nbt/indices.ts';
import { asBytes, asCompound, asList, asVec3, missing, type Compound } from '../nbt/tags.ts';
import { stateOfTag } from '../states/state.ts';

export async function addLitematic(root: Compound, build: Build): Promise<void> {
  const regions = Object.values(asCompound(root.Regions)!);
  for (const [i, tag] of regions.entries()) {
    const region = asCompound(tag) ?? missing('Regions');
    const position = asVec3(region.Position) ?? missing('Position');
    const extent = asVec3(region.Size) ?? missing('Size');
    // A negative size reaches back from the position, but the data always runs upward from the low corner.
    const low = position.map((at, axis) =>
      extent[axis] < 0 ? at + extent[axis] + 1 : at,
    ) as unknown as Vec3;
    const size = extent.map(Math.abs) as unknown as Vec3;

    const states = asList(region.BlockStatePalette) ?? missing('BlockStatePalette');
    const indices = states.map((state) => build.palette.indexOf(stateOfTag(state)));
    const longs = asBytes(region.BlockStates) ?? missing('BlockStates');
    const bits = bitsFor(indices.length, 2);
    if (longs.length < 8 * longsFor(size[0] * size[1] * size[2], bits, false)) tooFewBlocks();
    checkPlace([...low, ...low.map((at, axis) => at + size[axis])]);
    const cells = (): NextIndex => {
      const next = packedIndices(longs, bits, false);
      return () => indices[next()] ?? notInPalette();
    };
    await addBox(build, low, size, cells, [i / regions.length, (i + 1) / regions.length]);
  }
}
