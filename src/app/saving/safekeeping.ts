import type { Engine, World } from '../../index.ts';
import { messageOf } from '../ui/dom.ts';
import { askAboutLeaving, type LeaveAnswer } from './leave-dialog.ts';
import { dismissNotice, notify, report } from '../ui/notices.ts';
import { warnUnlessPersistent } from './persistence.ts';

export const LINK_NAME = 'From a link';

export interface Keeper {
  /** The world that is being played, also while a file is on show. */
  readonly world: World;
  /** Saves what is being played under a free name from now on. */
  saveCopy(wantedName: string): Promise<void>;
  export(): Promise<void>;
}

/** Sees to it that what the visitor changes is stored or copied, or else that they are asked before it goes. */
export class Safekeeping {
  /** The world has changed since it was opened or exported. */
  private isChanged = false;
  /** Why a world with no save of its own could not be given one. */
  private failure: string | null = null;
  private securing: Promise<void> | null = null;
  private hasWarned = false;
  private watched: { world: World; config: World['config']; stop(): void } | null = null;

  constructor(
    private readonly engine: Engine,
    private readonly keeper: Keeper,
  ) {
    engine.on('save', () => this.announceTrouble());
    engine.on('world', () => this.watch());
    engine.on('frame', () => this.watch());
    addEventListener('beforeunload', (event) => this.isAtRisk && event.preventDefault());
    this.announceTrouble();
  }

  /** Another world is being played, or this one has been exported. */
  reset(): void {
    this.watch();
    [this.isChanged, this.failure] = [false, null];
  }

  /** A world with no save gets one, and one that another tab has gets a copy. */
  noteChange(): void {
    this.isChanged = true;
    const { status } = this.engine.saves;
    if (status === 'off' || status === 'locked')
      this.securing ??= this.secure().finally(() => (this.securing = null));
    else if (status === 'on') this.warnOnce();
  }

  /** Stores what it can, and asks if anything is left. */
  async beforeLeaving(): Promise<LeaveAnswer> {
    this.watch();
    if (this.isChanged) await this.keeper.world.flush().catch(() => {});
    if (this.isAtRisk) this.noteChange();
    await this.securing;
    if (!this.isAtRisk) return 'leave';
    const { name, error } = this.engine.saves;
    return askAboutLeaving(this.engine, name ?? LINK_NAME, this.failure ?? messageOf(error ?? ''));
  }

  private get isAtRisk(): boolean {
    this.watch();
    const { status, unsaved } = this.engine.saves;
    return this.isChanged && (status === 'off' || (status !== 'on' && unsaved));
  }

  /** Edits send an event. Own blocks and terrain show in the config. */
  private watch(): void {
    const { world } = this.keeper;
    const { watched } = this;
    if (world !== watched?.world) {
      watched?.stop();
      this.watched = { world, config: world.config, stop: world.on('change', () => this.noteChange()) };
    } else if (world.config !== watched.config) {
      watched.config = world.config;
      this.noteChange();
    }
  }

  private async secure(): Promise<void> {
    const { engine, keeper } = this;
    const { saves } = engine;
    // If the other tab has let go, this takes the save over.
    await keeper.world.flush().catch(() => {});
    const { name, status, error } = saves;
    if ((status !== 'off' && status !== 'locked') || engine.world !== keeper.world) return;
    try {
      await keeper.saveCopy(name === null ? LINK_NAME : `${name} (copy)`);
    } catch (error) {
      if (this.failure === null) this.offerExport(messageOf(error));
      this.failure = messageOf(error);
      return;
    }
    this.failure = null;
    if (error)
      notify(`${messageOf(error.cause)} Your changes go to a copy, “${saves.name}”.`, {
        key: 'saved',
        problem: true,
      });
    this.warnOnce();
  }

  private warnOnce(): void {
    if (this.hasWarned) return;
    this.hasWarned = true;
    warnUnlessPersistent(() => this.keeper.export()).catch(report);
  }

  private announceTrouble(): void {
    const { status, error } = this.engine.saves;
    if (!error) return dismissNotice('save');
    if (status !== 'locked') return this.offerExport(error.message);
    this.offerExport(`${messageOf(error.cause)} What you build here will be saved as a copy.`);
    if (this.isAtRisk) this.noteChange();
  }

  private offerExport(text: string): void {
    notify(text, {
      key: 'save',
      problem: true,
      action: { label: 'Export', run: () => this.keeper.export() },
    });
  }
}
