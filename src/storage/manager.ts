// What `engine.saves` does. It is loaded on demand, with all the rest of saving.
import { checkBoolean, checkRecord, VoxelithError } from '../common/check.ts';
import type { WorldConfig } from '../world/config.ts';
import type { World } from '../world/types.ts';
import { Autosave, TICK_MS, type OpenedSave } from './autosave/autosave.ts';
import { encodeFile } from './format/file.ts';
import type { Game, SaveHost } from './host.ts';
import * as library from './library.ts';
import { takeOver } from './autosave/takeover.ts';
import { recordGame } from './autosave/tracker.ts';
import { UserData } from './autosave/user-data.ts';

export { openSave } from './library.ts';
export { listSaves } from './browser/store.ts';

/** What the manager needs of `engine.saves`. */
export interface Front {
  readonly host: SaveHost;
  data: Record<string, unknown>;
  readonly isDisposed: boolean;
  /** Sends the `save` event. */
  announce(): void;
  /** Runs `work` after the calls that have been made so far. */
  inTurn(work: () => Promise<void>): Promise<void>;
}

function checkFlag(options: unknown, key: string): boolean {
  const { [key]: given = false } = checkRecord('options', options, [key]);
  return checkBoolean(`options.${key}`, given);
}

/** Its calls must not overlap. */
export class SaveManager {
  current: Autosave | null = null;
  private readonly host: SaveHost;
  private readonly userData: UserData;
  /** Set while another tab has the open save. */
  private awaited: { save: Autosave; record: OpenedSave['record'] } | null = null;
  /** The game when the engine was disposed, which takes the player's controls away. */
  private lastGame: Game | null = null;

  constructor(private readonly front: Front) {
    this.host = front.host;
    this.userData = new UserData(this.host.report);
  }

  async open(name: string, world?: World | WorldConfig | string, options: unknown = {}): Promise<void> {
    const isFresh = checkFlag(options, 'fresh');
    const own = this.ownSave(name);
    if (own) return this.isPlaying(own) ? undefined : this.host.restore(own.game);
    const opened = await library.openSave(name, world);
    if (isFresh && opened.isNew) opened.game = this.host.begin(opened.game.worlds.home);
    await this.play(opened);
  }

  async saveAs(name: string, options: unknown = {}): Promise<void> {
    const replace = checkFlag(options, 'replace');
    const own = this.ownSave(library.checkSaveName(name));
    if (own) {
      if (!this.isPlaying(own)) own.game = replace ? this.host.capture() : library.refuseTaken(name);
      return own.flush();
    }
    const { current } = this;
    const save = await this.copyTo(name, this.host.capture(), replace);
    // What the old save could not take is in the new one.
    if (current && current.status !== 'on' && this.isPlaying(current)) await current.abandon();
    else await this.leave();
    this.switchTo(save);
  }

  async rename(name: string, newName: string): Promise<void> {
    const own = this.ownSave(library.checkSaveName(name));
    if (library.checkSaveName(newName) === name) return;
    if (!own) return library.renameSave(name, newName);
    const save = await this.copyTo(newName, own.game, false);
    await own.abandon(true).finally(() => this.switchTo(save));
  }

  async close(): Promise<void> {
    await this.leave();
    this.switchTo(null);
  }

  async delete(name: string): Promise<void> {
    const own = this.ownSave(library.checkSaveName(name));
    if (own) await own.abandon(true).finally(() => this.switchTo(null));
    else await library.removeSave(name);
  }

  async export(name?: string): Promise<Blob> {
    const own = name === undefined ? null : this.ownSave(library.checkSaveName(name));
    if (name !== undefined && !own) return library.exportSave(name);
    const game = own && !this.isPlaying(own) ? own.game : this.host.capture();
    const data = this.userData.storable(this.front.data);
    return encodeFile(await recordGame(this.current?.name ?? 'World', game, data));
  }

  async import(file: unknown): Promise<string> {
    const opened = await library.openFile(file, this.current?.name ?? null);
    await this.play(opened);
    return opened.name;
  }

  async play(opened: OpenedSave): Promise<void> {
    await this.leave();
    this.current = null;
    const save = this.start(opened);
    this.current = save;
    this.takeData(opened.data);
    this.host.restore(opened.game);
    this.front.announce();
    if (!opened.lock) void this.awaitOtherTab(save, opened.record);
    else if (opened.stamp === undefined) await save.writeQuietly();
  }

  /** The last write starts at once. */
  dispose(): void {
    this.lastGame ??= this.host.capture();
    void this.current?.close();
    this.current = null;
  }

  /** The open save, if it has that name and this tab may write it. */
  private ownSave(name: string): Autosave | null {
    return this.current?.name === name && this.current.status !== 'locked' ? this.current : null;
  }

  private isPlaying(save: Autosave): boolean {
    return save.game.worlds.home === this.host.capture().worlds.home;
  }

  private takeData(data: OpenedSave['data']): void {
    this.userData.reset(data);
    this.front.data = data;
  }

  private start(opened: OpenedSave): Autosave {
    if (this.front.isDisposed) {
      opened.lock?.release();
      throw new VoxelithError('The engine has been disposed.');
    }
    return new Autosave(opened, {
      data: () => this.userData.storable(this.front.data),
      capture: () => this.lastGame ?? this.host.capture(),
      changed: (save) => save === this.current && this.front.announce(),
      takeOver: (save) => this.takeOver(save),
    });
  }

  /** Resolves once the game is stored under the name. */
  private async copyTo(name: string, game: Game, replace: boolean): Promise<Autosave> {
    const save = this.start(await library.claimSave(name, game, this.front.data, replace));
    await save.flush().catch(async (error: unknown) => {
      await save.abandon();
      throw error;
    });
    return save;
  }

  private async leave(): Promise<void> {
    const { current } = this;
    if (!current || (await current.close())) return;
    this.host.report(new VoxelithError(`"${current.name}" was left with changes that could not be saved.`));
  }

  private switchTo(save: Autosave | null): void {
    this.current = save;
    if (this.front.isDisposed) this.dispose();
    else this.front.announce();
  }

  /** A tab that nobody looks at does not ask, or it would take the save from one that is only being reloaded. */
  private async awaitOtherTab(save: Autosave, record: OpenedSave['record']): Promise<void> {
    this.awaited = { save, record };
    while (this.current === save && this.awaited?.save === save) {
      await new Promise((resolve) => setTimeout(resolve, TICK_MS));
      if (!document.hidden || save.hasEdits) await this.takeOver(save);
    }
    if (this.awaited?.save === save) this.awaited = null;
  }

  private takeOver(save: Autosave): Promise<void> {
    return this.front.inTurn(async () => {
      const { awaited, host } = this;
      if (save !== this.current || save !== awaited?.save || !this.isPlaying(save)) return;
      const isOver = await takeOver(save, awaited.record, (worlds, { state, data }) => {
        this.takeData(data);
        // The player stays where they are, but the portals belong to the blocks.
        host.restore({ worlds, state: { ...host.capture().state, portals: state.portals } });
      });
      if (isOver) this.awaited = null;
      // The engine was disposed meanwhile.
      if (save !== this.current) await save.abandon();
    });
  }
}
