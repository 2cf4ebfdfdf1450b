import { checkBoolean, checkRecord, isPlain, messageOf, refuse, VoxelithError } from '../common/check.ts';
import type { WorldConfig } from '../world/config.ts';
import type { World } from '../world/types.ts';
import type { Autosave, OpenedSave } from './autosave.ts';
import type { SaveHost } from './host.ts';
import type { SaveEvent, SaveInfo, Saves, SaveStatus } from './types.ts';

type Library = typeof import('./library.ts');

function loadLibrary(): Promise<Library> {
  return import('./library.ts');
}

function checkData(data: unknown): Record<string, unknown> {
  return isPlain(data) ? data : refuse('saves.data', 'a plain object', data);
}

/** Opens a save before there is an engine. Pass it to `adopt`, or else release its lock. */
export async function beginSave(name: string, world: World | WorldConfig): Promise<OpenedSave> {
  return (await loadLibrary()).openSave(name, world);
}

/** An engine's `saves`. Calls take their turns, in the order in which they were made. */
export class EngineSaves implements Saves {
  private current: Autosave | null = null;
  private ownData: Record<string, unknown> = {};
  /** `data` when it was last good JSON, and whether it has been said that it no longer is. */
  private stored = { data: {}, isStale: false };
  private queue: Promise<unknown> = Promise.resolve();
  private isDisposed = false;

  constructor(
    private readonly host: SaveHost,
    private readonly emit: (event: SaveEvent) => void,
  ) {}

  get name(): string | null {
    return this.current?.name ?? null;
  }

  get status(): SaveStatus {
    return this.current?.status ?? 'off';
  }

  get error(): Error | null {
    return this.current?.error ?? null;
  }

  get data(): Record<string, unknown> {
    return this.ownData;
  }

  set data(data: Record<string, unknown>) {
    this.ownData = checkData(data);
  }

  get sourceFile(): Blob | null {
    const { source, awaitedSource } = this.host.capture().worlds.home;
    return (source ?? awaitedSource)?.file ?? null;
  }

  /** Starts playing a save from `beginSave`. */
  adopt(opened: OpenedSave): Promise<void> {
    return this.inTurn((library) => this.play(library, opened));
  }

  open(name: string, world?: World | WorldConfig | string): Promise<void> {
    return this.inTurn(async (library) => {
      const own = this.ownSave(name);
      if (!own) return this.play(library, await library.openSave(name, world));
      if (!this.isPlaying(own)) this.host.restore(own.game);
    });
  }

  saveAs(name: string, options: { replace?: boolean } = {}): Promise<void> {
    return this.inTurn(async (library) => {
      const { replace: given = false } = checkRecord('options', options, ['replace']);
      const replace = checkBoolean('options.replace', given);
      const own = this.ownSave(library.checkSaveName(name));
      if (own) {
        if (!this.isPlaying(own)) own.replace(replace ? this.host.capture() : library.refuseTaken(name));
        return own.flush();
      }
      const save = this.start(
        library,
        await library.claimSave(name, this.host.capture(), this.data, replace),
      );
      await save.flush().catch(async (error: unknown) => {
        await save.close(false);
        throw error;
      });
      await this.switchTo(save);
    });
  }

  close(): Promise<void> {
    return this.inTurn(() => this.switchTo(null));
  }

  list(): Promise<SaveInfo[]> {
    return this.inTurn((library) => library.listSaves());
  }

  delete(name: string): Promise<void> {
    return this.inTurn(async (library) => {
      if (this.ownSave(library.checkSaveName(name))) await this.switchTo(null);
      await library.removeSave(name);
    });
  }

  export(name?: string): Promise<Blob> {
    return this.inTurn((library) => {
      const own = name === undefined ? null : this.ownSave(library.checkSaveName(name));
      if (name !== undefined && !own) return library.exportSave(name);
      const game = own && !this.isPlaying(own) ? own.game : this.host.capture();
      return library.encodeFile(library.recordGame(this.name ?? 'World', game, this.storableData()));
    });
  }

  import(file: Blob | ArrayBuffer | Uint8Array): Promise<string> {
    return this.inTurn(async (library) => {
      const opened = await library.openFile(file, this.name);
      await this.play(library, opened);
      return opened.name;
    });
  }

  /** The last write starts at once. */
  dispose(): void {
    this.isDisposed = true;
    void this.current?.close();
    this.current = null;
  }

  private inTurn<T>(work: (library: Library) => Promise<T>): Promise<T> {
    const result = this.queue.then(loadLibrary).then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  /** A mistake in `data` must not cost the edits, so they are stored with the last that was good. */
  private storableData(): Record<string, unknown> {
    try {
      this.stored = { data: checkData(JSON.parse(JSON.stringify(this.data))), isStale: false };
    } catch (cause) {
      const message = `saves.data is not saved, since it is not JSON: ${messageOf(cause)}`;
      if (!this.stored.isStale) this.host.report(new VoxelithError(message, { cause }));
      this.stored.isStale = true;
    }
    return this.stored.data;
  }

  /** The open save, if it has that name and this tab may write it. */
  private ownSave(name: string): Autosave | null {
    return this.current?.name === name && this.status !== 'locked' ? this.current : null;
  }

  private isPlaying(save: Autosave): boolean {
    return save.game.worlds.home === this.host.capture().worlds.home;
  }

  private start({ Autosave }: Library, opened: OpenedSave): Autosave {
    if (this.isDisposed) {
      opened.lock?.release();
      throw new VoxelithError('The engine has been disposed.');
    }
    return new Autosave(opened, {
      data: () => this.storableData(),
      capture: () => this.host.capture(),
      changed: (save) => save === this.current && this.announce(),
    });
  }

  private async play(library: Library, opened: OpenedSave): Promise<void> {
    await this.current?.close();
    this.current = null;
    const save = (this.current = this.start(library, opened));
    this.stored = { data: structuredClone(opened.data), isStale: false };
    this.data = opened.data;
    this.host.restore(opened.game);
    this.announce();
    if (opened.stamp === undefined) await save.writeQuietly();
  }

  private async switchTo(save: Autosave | null): Promise<void> {
    await this.current?.close();
    this.current = save;
    if (this.isDisposed) this.dispose();
    else this.announce();
  }

  private announce(): void {
    this.emit({ name: this.name, status: this.status, error: this.error });
  }
}
