import type { EditChunk } from '../world/edit-chunk.ts';
import type { ChangeLog } from '../world/edits.ts';
import type { VoxelWorld } from '../world/world.ts';
import { recipeOf, recordChunk, type WorldRecord } from './record.ts';

/** Knows what of one world the store does not have yet. */
export class Tracker {
  private readonly log: ChangeLog;
  private readonly unstored = new Set<EditChunk>();
  private storedParts: unknown[];

  /** It starts as if all were stored. `keeper` is what the world's `flush` calls. */
  constructor(
    readonly role: string,
    readonly world: VoxelWorld,
    private readonly keeper: { flush(): Promise<void> },
  ) {
    this.log = world.edits.watch({ previews: false });
    this.storedParts = this.parts;
    world.keepers.add(keeper);
  }

  get isDirty(): boolean {
    return this.log.size > 0 || this.unstored.size > 0 || this.isRecipeDirty;
  }

  /** The store has nothing of this world. */
  forget(): void {
    this.storedParts = [];
    for (const chunk of this.world.edits.chunks) this.unstored.add(chunk);
  }

  /** All that is not known to be stored, and what to call once it is. */
  collect(): { record: WorldRecord; confirm(): void } {
    const { role, world, unstored, parts } = this;
    for (const chunk of this.log.keys()) unstored.add(chunk);
    this.log.clear();
    const revisions = Array.from(unstored, (chunk) => [chunk, chunk.revision] as const);
    const chunks = revisions.map(([chunk]) => recordChunk(chunk, world));
    return {
      record: { role, recipe: this.isRecipeDirty ? recipeOf(world) : null, chunks },
      confirm: () => {
        this.storedParts = parts;
        for (const [chunk, revision] of revisions) if (chunk.revision === revision) unstored.delete(chunk);
      },
    };
  }

  dispose(): void {
    this.world.edits.unwatch(this.log);
    this.world.keepers.delete(this.keeper);
  }

  /** One of these is another value whenever the recipe has changed. */
  private get parts(): unknown[] {
    const { config, registry, source, awaitedSource } = this.world;
    const supplier = source ?? awaitedSource;
    return [config, registry.own, registry.tiles, supplier?.file ?? supplier !== null];
  }

  private get isRecipeDirty(): boolean {
    return this.parts.some((part, i) => part !== this.storedParts[i]);
  }
}
