// Puts a model into a world, for good or as a preview.
import { AIR } from '../../blocks/registry.ts';
import { checkInteger, checkRecord, type Vec3 } from '../../common/check.ts';
import { checkBox } from '../box.ts';
import type { Model } from '../model.ts';
import type { VoxelWorld } from '../world.ts';
import { UNEDITED } from './cells.ts';
import { checkModel, stamp, turnedX, turnedZ, type StampedChunk } from './stamp.ts';

/** Quarter turns, 0 to 3. */
function checkTurns(options: unknown): number {
  const { turns = 0 } = checkRecord('options', options, ['turns']);
  return checkInteger('options.turns', turns, -1e9, 1e9) & 3;
}

function chunksOf(
  world: VoxelWorld,
  model: Model,
  corner: Vec3,
  turns: number,
  isEdit: boolean,
): StampedChunk[] {
  const { registry } = world;
  const { palette } = checkModel('model', model);
  const lay = (ids: number[]): StampedChunk[] => stamp(model, ids, checkBox(corner, corner).min, turns);
  // A trial in air throws whatever the model would, while the history is still whole.
  const mayForget = (): boolean => isEdit && Boolean(lay(palette.map(() => AIR)));
  const turned = (id: number): number =>
    id === AIR ? UNEDITED : registry.id(registry.turned(registry.blocks[id], turns), 'block', false);
  return lay(world.palette.idsOf('model.palette', palette, mayForget).map(turned));
}

export function placeModel(world: VoxelWorld, model: Model, corner: Vec3, options: unknown): void {
  const turns = checkTurns(options);
  const chunks = chunksOf(world, model, corner, turns, true);
  world.history.record((step) =>
    chunks.forEach(({ x, y, z, cells }) => world.edits.lay(x, y, z, cells, step)),
  );
  world.biomes.lay(model, (u, w) => [
    corner[0] + turnedX(model.size, u, w, turns),
    corner[2] + turnedZ(model.size, u, w, turns),
  ]);
}

export function previewModel(world: VoxelWorld, model: Model | null, corner: Vec3, options: unknown): void {
  world.edits.preview(model === null ? [] : chunksOf(world, model, corner, checkTurns(options), false));
}
