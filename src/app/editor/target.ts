import {
  createWorld,
  parseJson,
  type BlockDefinition,
  type Tiles,
  type World,
  type WorldConfig,
} from '../../index.ts';
import { messageOf } from '../ui/dom.ts';
import { notify } from '../ui/notices.ts';
import type { Page } from '../page.ts';
import { along } from '../places/viewpoint.ts';
import { applyLight, type EditorData, type EditorTarget, type Effects } from './data.ts';

/** In blocks over the ground: less buries the player's feet, and more is not restored. */
const [MIN_CLEARANCE, MAX_CLEARANCE] = [1.6, 64];

/** A world as the editor first found it. Of its blocks and tiles, only those that the editor has changed since. */
interface Original {
  data: EditorData;
  blocks: Map<string, BlockDefinition>;
  tiles: Record<string, Tiles[string]>;
}

/** The heights that came from the visitor's files, which no preset and seed can bring back. */
function samplesOf({ heightmap, relief }: World['config']): ArrayLike<number>[] {
  const maps = [heightmap, ...(Array.isArray(relief?.tiles) ? relief.tiles : [])];
  return maps.flatMap((map) => (map ? [map.heights] : []));
}

function areEqual(a: ArrayLike<number>, b: ArrayLike<number> | undefined): boolean {
  if (a.length !== b?.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

function dropsSamples(from: World['config'], { heightmap, relief }: WorldConfig): boolean {
  const kept = [heightmap, ...(Array.isArray(relief?.tiles) ? relief.tiles : [])];
  return samplesOf(from).some((heights) => !kept.some((map) => areEqual(heights, map?.heights)));
}

/** Edits the page's world. Every value goes through the engine's own checks, and none is run or shown as markup. */
export class PageTarget implements EditorTarget {
  private readonly originals = new WeakMap<World, Original>();
  /** The config that the editor has read, or has made itself. */
  private known: World['config'] | null = null;
  private changesUnderWay = 0;

  constructor(private readonly page: Page) {}

  /** True, once, when the world is another one or has been changed from elsewhere. */
  noticeChange(): boolean {
    const { config } = this.page.engine.world;
    if (this.changesUnderWay > 0 || this.known === null || this.known === config) return false;
    this.known = null;
    return true;
  }

  async read(): Promise<EditorData> {
    this.known = this.page.engine.world.config;
    this.original();
    return structuredClone(this.data);
  }

  async apply({ hour, dayLength, effects, ...config }: EditorData): Promise<void> {
    const { world } = this.page.engine;
    const { blocks, tiles, ...terrain } = config;
    const [original, before] = [this.original(), world.config];
    this.changesUnderWay++;
    try {
      if (Object.keys(terrain).length > 0) await this.reshape(config);
      else if (blocks !== undefined || tiles !== undefined) world.addBlocks(blocks ?? [], tiles);
    } finally {
      this.changesUnderWay--;
      if (world.config !== before) this.known = world.config;
    }
    for (const block of before.blocks) {
      if (blocks?.some(({ name }) => name === block.name) && !original.blocks.has(block.name))
        original.blocks.set(block.name, block);
    }
    for (const name of Object.keys(tiles ?? {}))
      if (before.tiles[name]) original.tiles[name] ??= before.tiles[name];
    applyLight(this.page, { hour, dayLength, effects });
  }

  async import(text: string): Promise<void> {
    const data = await parseJson(text);
    if (typeof data !== 'object' || data === null || Array.isArray(data))
      throw new Error('It must hold a world config, between { and }.');
    await this.replace(data);
  }

  revert(): Promise<void> {
    const { data, blocks, tiles } = this.original();
    return this.replace({ ...data, blocks: [...blocks.values()], tiles });
  }

  private get data(): EditorData {
    const { world, hour, dayLength, settings } = this.page.engine;
    return { ...world.config, hour, dayLength, effects: { ...(settings.effects as Effects) } };
  }

  private original(): Original {
    const { world } = this.page.engine;
    if (!this.originals.has(world))
      this.originals.set(world, { data: this.data, blocks: new Map(), tiles: {} });
    return this.originals.get(world)!;
  }

  /** As `apply`, but the effects that it leaves out are unset. */
  private replace(data: EditorData): Promise<void> {
    if (typeof data.effects !== 'object') return this.apply(data);
    const unset = Object.fromEntries(Object.keys(this.data.effects!).map((name) => [name, undefined]));
    return this.apply({ ...data, effects: { ...unset, ...data.effects } });
  }

  /** A camera that was in the open, and that the new ground has buried, comes up to the height that it had over it. */
  private async reshape(config: WorldConfig): Promise<void> {
    const { world, camera } = this.page.engine;
    if (world.source && config.preset !== 'empty')
      throw new Error('This world’s ground comes from a Minecraft file, so it cannot take another preset.');
    if (dropsSamples(world.config, config)) await this.branch(config);
    const clearance = (): number => {
      const [x, y, z] = camera.position;
      return y - 1 - (world.surfaceAt(x, z) ?? -Infinity);
    };
    const before = clearance();
    await world.setConfig({ simulation: world.config.simulation, ...config });
    const after = clearance();
    if (before < 0 || after >= MIN_CLEARANCE || after >= before) return;
    camera.position = along(camera.position, [0, 1, 0], Math.min(before, MAX_CLEARANCE) - after);
  }

  /** Goes on in a copy, so that the save keeps its heightmap. */
  private async branch(config: WorldConfig): Promise<void> {
    const { engine, session } = this.page;
    const { name } = engine.saves;
    if (name === null || session.isPreviewing) return;
    // A config that is refused needs no copy.
    const { blocks, tiles } = engine.world.config;
    const { preset } = (await createWorld({ blocks, tiles, ...config })).config;
    try {
      await engine.world.flush().catch((error: unknown) => {
        if (engine.saves.status !== 'locked') throw error;
      });
      await session.saveCopy(`${name}, ${preset}`);
    } catch (error) {
      throw new Error(
        `That would drop this world’s heightmap, and no copy can be kept. ${messageOf(error)}`,
        { cause: error },
      );
    }
    notify(`“${name}” keeps its heightmap. You are now in a copy, “${engine.saves.name}”.`, { key: 'saved' });
  }
}
