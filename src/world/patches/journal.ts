import type { BlockDefinition } from '../../blocks/definition.ts';
import type { OwnTile } from '../../blocks/art/tiles.ts';
import { checkBoolean, checkRecord, VoxelithError } from '../../common/check.ts';
import type { Emitter } from '../../common/emitter.ts';
import { MAX_BLOCKS } from '../../blocks/registry.ts';
import { boxAt, boxesMeet, type Box } from '../box.ts';
import { placeOf, UNEDITED } from '../edits/cells.ts';
import type { Step } from '../edits/edits.ts';
import { boundsOf } from '../edits/history.ts';
import { Runs } from '../edits/runs.ts';
import type { WorldEvents } from '../types.ts';
import type { VoxelWorld } from '../world.ts';
import { checkPatchSize, decodePatch, encodePatch } from './codec.ts';
import { patchOfEdits, patchOfStep } from './collect.ts';
import { emptyBox, type Patch } from './patch.ts';

function ownBlocks(blocks: Iterable<BlockDefinition>, tiles: Iterable<[string, OwnTile]>): Partial<Patch> {
  const [listed, pictures] = [[...blocks], [...tiles]];
  return {
    ...(listed.length > 0 && { blocks: listed }),
    ...(pictures.length > 0 && { tiles: Object.fromEntries(pictures) }),
  };
}

/** Tells of a world's steps as patches, and takes in those of others. */
export class Journal {
  /** What has been added within the step that is open. */
  private readonly blocks = new Map<string, BlockDefinition>();
  private readonly tiles = new Map<string, OwnTile>();
  /** An edit that a listener makes waits here, so that every listener hears all in their order. */
  private readonly untold: WorldEvents['change'][] = [];

  constructor(
    private readonly world: VoxelWorld,
    private readonly events: Emitter<WorldEvents>,
  ) {}

  noteBlocks(definitions: readonly BlockDefinition[], tiles: Record<string, OwnTile>): void {
    for (const definition of definitions) this.blocks.set(definition.name, definition);
    for (const [name, tile] of Object.entries(tiles)) this.tiles.set(name, tile);
  }

  tell(step: Step, origin: unknown): void {
    const { world, events, untold, blocks, tiles } = this;
    const isHeard = events.has('change') && step.size + blocks.size + tiles.size > 0;
    const added = isHeard && ownBlocks(blocks.values(), tiles);
    blocks.clear();
    tiles.clear();
    if (!added) return;
    const patch = encodePatch({ ...patchOfStep(step, world.edits, world.registry), ...added });
    if (untold.push({ ...(step.size > 0 ? boundsOf(step) : emptyBox()), patch, origin }) > 1) return;
    for (const event of untold) events.emit('change', event);
    untold.length = 0;
  }

  export(box?: Box): Uint8Array<ArrayBuffer> {
    const { edits, registry, time } = this.world;
    const patch = patchOfEdits(edits, registry, box);
    const ticks = box ? [] : time.ticks.save();
    const bytes = encodePatch({
      ...patch,
      ...(!box && ownBlocks(registry.own.values(), registry.tiles)),
      ...(ticks.length > 0 && { ticks }),
    });
    checkPatchSize(bytes.length, patch.chunks.length);
    return bytes;
  }

  apply(bytes: unknown, options: unknown): void {
    const { world } = this;
    const { origin = 'remote', echo = false } = checkRecord('options', options, ['origin', 'echo']);
    const isForeign = !checkBoolean('options.echo', echo);
    world.history.refuseInStep('apply');
    const patch = decodePatch(bytes);
    const addsBlocks = Boolean(patch.blocks ?? patch.tiles);
    if (addsBlocks) this.tryNames(patch);
    world.history.record(
      (step) => {
        if (addsBlocks) world.addBlocks(patch.blocks ?? [], patch.tiles);
        this.write(patch, [UNEDITED, ...world.palette.idsOf('patch.names', patch.names)], step);
      },
      { origin, isForeign },
    );
  }

  /** Blocks that have been added cannot be taken back, so whatever would fail after them must fail before. */
  private tryNames({ names, blocks = [], tiles = {} }: Patch): void {
    const { registry } = this.world;
    const trial = registry.fork();
    trial.add(blocks, tiles, () => false);
    for (const name of names) trial.id(name, 'block', false);
    const fresh = trial.blocks.filter(({ name }) => !registry.has(name)).length;
    if (fresh > registry.freeCount)
      throw new VoxelithError(`With the patch, this world would have more than ${MAX_BLOCKS} blocks.`);
  }

  private write({ boxes, chunks, clears, ticks = [] }: Patch, ids: number[], step: Step): void {
    const { edits, time } = this.world;
    for (const [chunk, texts] of clears ? edits.data : [])
      for (const cell of texts.keys())
        if (boxesMeet(boxes[0], boxAt(placeOf(chunk, cell)))) edits.setData(chunk, cell, null, step);
    for (const box of boxes) edits.fill(box, ids[box.index], step);
    for (const { x, y, z, runs } of chunks) {
      const own = new Runs();
      runs.forEach((start, length, index) => own.add(start, length, ids[index]));
      own.data = runs.data;
      edits.write(x, y, z, own, step);
    }
    time.ticks.restore(ticks);
  }
}
