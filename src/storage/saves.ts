import { isPlain, refuse } from '../common/check.ts';
import type { WorldConfig } from '../world/config.ts';
import type { World } from '../world/types.ts';
import type { OpenedSave } from './autosave/autosave.ts';
import type { SaveHost } from './host.ts';
import type { Front, SaveManager } from './manager.ts';
import type { SaveEvent, SaveInfo, Saves, SaveStatus } from './types.ts';

function load(): Promise<typeof import('./manager.ts')> {
  return import('./manager.ts');
}

/** Opens a save before there is an engine. Pass it to `adopt`, or else release its lock. */
export async function beginSave(name: string, world: World | WorldConfig): Promise<OpenedSave> {
  return (await load()).openSave(name, world);
}

/** The saves that this browser keeps, the latest first. It needs no engine. */
export async function listSaves(): Promise<SaveInfo[]> {
  return (await load()).listSaves();
}

/** An engine's `saves`. Calls take their turns, in the order in which they were made. */
export class EngineSaves implements Saves, Front {
  isDisposed = false;
  private manager: SaveManager | undefined;
  private ownData: Record<string, unknown> = {};
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly host: SaveHost,
    private readonly emit: (event: SaveEvent) => void,
  ) {}

  get name(): string | null {
    return this.manager?.current?.name ?? null;
  }

  get status(): SaveStatus {
    return this.manager?.current?.status ?? 'off';
  }

  get error(): Error | null {
    return this.manager?.current?.error ?? null;
  }

  get unsaved(): boolean {
    return this.manager?.current?.hasEdits ?? false;
  }

  get data(): Record<string, unknown> {
    return this.ownData;
  }

  set data(data: Record<string, unknown>) {
    this.ownData = isPlain(data) ? data : refuse('saves.data', 'a plain object', data);
  }

  get sourceFile(): Blob | null {
    const { source, awaitedSource } = this.host.capture().worlds.home;
    return (source ?? awaitedSource)?.file ?? null;
  }

  /** Starts playing a save from `beginSave`. */
  adopt(opened: OpenedSave): Promise<void> {
    return this.inTurn((manager) => manager.play(opened));
  }

  open(name: string, world?: World | WorldConfig | string, options?: { fresh?: boolean }): Promise<void> {
    return this.inTurn((manager) => manager.open(name, world, options));
  }

  saveAs(name: string, options?: { replace?: boolean }): Promise<void> {
    return this.inTurn((manager) => manager.saveAs(name, options));
  }

  rename(name: string, newName: string): Promise<void> {
    return this.inTurn((manager) => manager.rename(name, newName));
  }

  close(): Promise<void> {
    return this.inTurn((manager) => manager.close());
  }

  list(): Promise<SaveInfo[]> {
    return this.inTurn(listSaves);
  }

  delete(name: string): Promise<void> {
    return this.inTurn((manager) => manager.delete(name));
  }

  export(name?: string): Promise<Blob> {
    return this.inTurn((manager) => manager.export(name));
  }

  import(file: Blob | ArrayBuffer | Uint8Array): Promise<string> {
    return this.inTurn((manager) => manager.import(file));
  }

  dispose(): void {
    this.isDisposed = true;
    this.manager?.dispose();
  }

  announce(): void {
    this.emit({ name: this.name, status: this.status, error: this.error });
  }

  inTurn<T>(work: (manager: SaveManager) => Promise<T>): Promise<T> {
    const result = this.queue.then(load).then(({ SaveManager }) => {
      this.manager ??= new SaveManager(this);
      return work(this.manager);
    });
    this.queue = result.catch(() => {});
    return result;
  }
}
