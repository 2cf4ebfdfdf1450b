import type { Engine, World, WorldConfig } from '../index.ts';
import { formatAddress, parseAddress } from './address.ts';
import { messageOf } from './dom.ts';
import { download } from './download.ts';
import { closeUnusedWorldFiles, reattachWorldFile } from './files/world-source.ts';
import { dismissNotice, notify, report } from './notices.ts';
import { remember } from './preferences.ts';
import { goTo, viewpointOf, type Viewpoint } from './viewpoint.ts';

const SAVE_EXTENSION = 'voxelith';
const MAX_NAME = 48;
/** The sun is to one side of the first view, so that shadows show. */
const PREVIEW_HOUR = 14.5;

/** Which world is being played, and under which name it is kept. */
export class Session {
  /** Called before the world is replaced, so that whatever works on it can end. */
  onLeave = (): void => {};
  /** Where play was left, while a file is on show in a world of its own. */
  private home: { world: World; viewpoint: Viewpoint; hour: number } | null = null;
  /** A link's world is stored only once the visitor changes its blocks or its terrain. */
  private keepsFirstEdit: boolean;

  constructor(private readonly engine: Engine) {
    this.keepsFirstEdit = engine.saves.name === null;
    engine.on('save', () => this.announceTrouble());
    engine.on('world', () => void reattachWorldFile(engine).catch(report));
    const { world } = engine;
    const { config } = world;
    engine.on('frame', () => {
      if (!this.keepsFirstEdit || this.home) return;
      if (engine.world.canUndo || world.config !== config) void this.keep('From a link');
    });
    if (!this.keepsFirstEdit) this.arrive();
    this.announceTrouble();
  }

  get isPreviewing(): boolean {
    return this.home !== null;
  }

  /** Shows a world that is not saved, until `endPreview` or `keep`. */
  preview(world: World): void {
    const { engine } = this;
    this.home ??= { world: engine.world, viewpoint: viewpointOf(engine), hour: engine.hour };
    engine.controls = 'none';
    engine.world = world;
    engine.hour = PREVIEW_HOUR;
    closeUnusedWorldFiles([world, this.home.world]);
  }

  endPreview(): void {
    const { engine, home } = this;
    if (!home) return;
    this.home = null;
    engine.controls = 'none';
    engine.world = home.world;
    engine.hour = home.hour;
    goTo(engine, home.viewpoint);
    closeUnusedWorldFiles([home.world]);
  }

  /** Saves what is on show from now on, under a name that is free. If that fails, play goes on. */
  async keep(wantedName: string): Promise<void> {
    this.home = null;
    this.keepsFirstEdit = false;
    try {
      await this.engine.saves.saveAs(await this.freeName(wantedName));
    } catch (error) {
      // The save that was open belongs to another world, and must not pass for this one's.
      await this.engine.saves.close();
      return this.offerExport(messageOf(error));
    }
    this.arrive();
    if (this.engine.saves.status === 'on')
      notify(`Saved as “${this.engine.saves.name}”. Changes are kept as you play.`);
  }

  async create(wantedName: string, config: WorldConfig): Promise<void> {
    const name = await this.freeName(wantedName);
    await this.switchTo(() => this.engine.saves.open(name, config));
  }

  open(name: string): Promise<void> {
    return this.switchTo(() => this.engine.saves.open(name));
  }

  async import(file: Blob): Promise<void> {
    await this.switchTo(() => this.engine.saves.import(file));
    notify(`Imported as “${this.engine.saves.name}”.`);
  }

  /** With no name, what is being played. */
  async export(name?: string): Promise<void> {
    const { saves } = this.engine;
    download(await saves.export(name), name ?? saves.name ?? 'world', SAVE_EXTENSION);
  }

  private async switchTo(open: () => Promise<unknown>): Promise<void> {
    this.onLeave();
    this.endPreview();
    await open();
    this.keepsFirstEdit = false;
    this.arrive();
  }

  /** The open save becomes the one that a reload, or the next visit, comes back to. */
  private arrive(): void {
    const { engine } = this;
    remember({ world: engine.saves.name ?? undefined });
    const { backend, distance, quality, hud } = parseAddress(location.search).address;
    history.replaceState(null, '', location.pathname + formatAddress({ backend, distance, quality, hud }));
    closeUnusedWorldFiles([engine.world]);
    reattachWorldFile(engine).catch(report);
  }

  private async freeName(wanted: string): Promise<string> {
    // With no store to list, no name is taken, and the write that follows reports the trouble.
    const taken = new Set((await this.engine.saves.list().catch(() => [])).map(({ name }) => name));
    taken.add(this.engine.saves.name ?? '');
    const stem = wanted.trim().slice(0, MAX_NAME) || 'World';
    let name = stem;
    for (let n = 2; taken.has(name); n++) name = `${stem} ${n}`;
    return name;
  }

  private announceTrouble(): void {
    const { error } = this.engine.saves;
    if (error) this.offerExport(error.message);
    else dismissNotice('save');
  }

  private offerExport(cause: string): void {
    notify(cause, { key: 'save', problem: true, action: { label: 'Export', run: () => this.export() } });
  }
}
