import type { EditChunk } from '../../world/edits/edit-chunk.ts';
import type { ChangeLog } from '../../world/edits/edits.ts';
import type { VoxelWorld } from '../../world/world.ts';
import type { Game } from '../host.ts';
import { Pace } from '../pace.ts';
import {
  recipeOf,
  recordChunk,
  type ChunkRecord,
  type GameRecord,
  type WorldRecord,
} from '../format/record.ts';

/** After this many slices in which edits came faster than they were encoded, the rest is done at once. */
const MAX_SETBACKS = 16;

/** Knows what of one world the store does not have yet. */
export class Tracker {
  private readonly log: ChangeLog;
  private readonly unencoded = new Set<EditChunk>();
  /** Kept until they are stored, so that a write that is tried again encodes nothing twice. */
  private readonly encoded = new Map<EditChunk, ChunkRecord>();
  private storedParts: unknown[];
  /** The store has no recipe, changed or not. */
  lacksRecipe = false;

  /** It starts as if all were stored. */
  constructor(
    readonly role: string,
    readonly world: VoxelWorld,
  ) {
    this.log = world.edits.watch({ isSave: true });
    this.storedParts = this.parts;
  }

  get isDirty(): boolean {
    return this.log.size + this.unencoded.size + this.encoded.size > 0 || this.isRecipeDirty;
  }

  /** How many changed chunks are still to be encoded. */
  get backlog(): number {
    for (const chunk of this.log.keys()) this.unencoded.add(chunk);
    this.log.clear();
    return this.unencoded.size;
  }

  /** The store has nothing of this world. */
  forget(): void {
    this.lacksRecipe = true;
    for (const chunk of this.world.edits.chunks) if (!this.encoded.has(chunk)) this.unencoded.add(chunk);
  }

  /** Works off the backlog, until `isEnough` says so of a chunk's size. False if it was stopped. */
  encode(isEnough: (bytes: number) => boolean = () => false): boolean {
    if (this.backlog === 0) return true;
    for (const chunk of this.unencoded) {
      const record = recordChunk(chunk, this.world);
      this.unencoded.delete(chunk);
      this.encoded.set(chunk, record);
      if (isEnough(record.bytes?.length ?? 0)) return false;
    }
    return true;
  }

  /** All that is not known to be stored, and what to call once it is. */
  collect(): { record: WorldRecord; confirm(): void } {
    this.encode();
    const { role, world, encoded, parts } = this;
    const entries = [...encoded];
    const recipe = this.lacksRecipe || this.isRecipeDirty ? recipeOf(world) : null;
    return {
      record: { role, recipe, chunks: [...encoded.values()] },
      confirm: () => {
        [this.storedParts, this.lacksRecipe] = [parts, false];
        for (const [chunk, record] of entries) if (encoded.get(chunk) === record) encoded.delete(chunk);
      },
    };
  }

  dispose(): void {
    this.world.edits.unwatch(this.log);
  }

  /** One of these is another value whenever the recipe has changed. */
  private get parts(): unknown[] {
    const { config, source, awaitedSource, biomes } = this.world;
    const supplier = source ?? awaitedSource;
    return [config, supplier?.file ?? supplier !== null, !supplier && biomes.revision];
  }

  private get isRecipeDirty(): boolean {
    return this.parts.some((part, i) => part !== this.storedParts[i]);
  }
}

/** Works off the backlogs in slices. What is collected straight afterwards is the worlds at one moment. */
export async function encodeInSlices(trackers: readonly Tracker[]): Promise<void> {
  const pace = new Pace();
  let [last, setbacks] = [Infinity, 0];
  while (setbacks < MAX_SETBACKS && !trackers.every((tracker) => tracker.encode(() => pace.isDue))) {
    await pace.pause();
    const backlog = trackers.reduce((sum, tracker) => sum + tracker.backlog, 0);
    if (backlog >= last) setbacks++;
    last = backlog;
  }
}

/** All of a game, which may go on being played meanwhile. */
export async function recordGame(
  name: string,
  { worlds, state }: Game,
  data: GameRecord['data'],
): Promise<GameRecord> {
  const trackers = Object.entries(worlds).map(([role, world]) => new Tracker(role, world));
  for (const tracker of trackers) tracker.forget();
  await encodeInSlices(trackers);
  const records = trackers.map((tracker) => {
    const { record } = tracker.collect();
    tracker.dispose();
    return { ...record, chunks: record.chunks.filter(({ bytes }) => bytes) };
  });
  return { name, state, data, worlds: records };
}
