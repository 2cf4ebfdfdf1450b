// What a definition may change of the block that it replaces.
import { VoxelithError } from '../common/check.ts';
import { createBlock, voxelOf, type Block } from './block.ts';
import type { BlockDefinition } from './definition.ts';
import { canonicalName, describeState } from './states.ts';

export function refuseRepeats(definitions: readonly BlockDefinition[]): void {
  const names = new Set(['air']);
  for (const { name } of definitions) {
    if (names.has(name))
      throw new VoxelithError(`The block name "${name}" is taken. Each name can be used once.`);
    names.add(name);
  }
}

/**
 * `states` are those of the old block that have ids. Throws if the definition cannot take its place, and returns the ids
 * that it makes needless.
 */
export function checkReplacement(
  { generated, voxels }: { generated: ReadonlySet<number>; voxels: Int32Array },
  old: BlockDefinition | undefined,
  definition: BlockDefinition,
  states: readonly Block[],
  isUsed: (id: number) => boolean,
): number[] {
  const { name } = definition;
  const keepsShape = String(old?.shape ?? 'cube') === String(definition.shape ?? 'cube');
  const lost = states.filter((block) => !keepsShape || canonicalName(definition, block.state) !== block.name);
  const keepsVoxel = (block: Block): boolean =>
    !lost.includes(block) &&
    voxelOf(createBlock(block.id, describeState(definition, block.state))) === voxels[block.id];
  if (states.some((block) => generated.has(block.id) && !keepsVoxel(block)))
    throw new VoxelithError(`The terrain is made of "${name}", so its shape, layer and fluid cannot change.`);
  if (lost.some(({ id }) => isUsed(id))) {
    throw new VoxelithError(
      `The block "${name}" is in use, so its ${keepsShape ? 'states' : 'shape'} cannot change. Give the new one another name.`,
    );
  }
  const listedAnew = JSON.stringify(old?.states) !== JSON.stringify(definition.states);
  return states
    .filter((block) => lost.includes(block) || (listedAnew && !generated.has(block.id) && !isUsed(block.id)))
    .map(({ id }) => id);
}
