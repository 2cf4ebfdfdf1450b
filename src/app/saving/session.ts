import type { Engine, World, WorldConfig } from '../../index.ts';
import { bringGroundIntoView } from '../places/arrival.ts';
import { download } from '../ui/download.ts';
import { dressWorld } from '../files/blocks/packs.ts';
import { closeUnusedWorldFiles, reattachWorldFile } from '../files/worlds/world-source.ts';
import { firstName, rememberSave } from './last-played.ts';
import { EffectChoices } from '../effects.ts';
import { dismissNotice, notify, report } from '../ui/notices.ts';
import { SIMULATION } from '../presets.ts';
import { Safekeeping } from './safekeeping.ts';
import { goTo, viewpointToResume, type Viewpoint } from '../places/viewpoint.ts';

const SAVE_EXTENSION = 'voxelith';
export const MAX_NAME = 48;

/** Which world is being played, and under which name it is kept. */
export class Session {
  /** Called before the world is replaced, so that whatever works on it can end. */
  onLeave = (): void => {};
  readonly look: EffectChoices;
  private readonly safekeeping: Safekeeping;
  /** Where play was left, while a file is on show in a world of its own. */
  private home: { world: World; viewpoint: Viewpoint; hour: number } | null = null;

  constructor(private readonly engine: Engine) {
    this.look = new EffectChoices(engine);
    this.safekeeping = new Safekeeping(engine, this);
    this.look.onChange = () => this.safekeeping.noteChange();
    engine.on('world', () => void reattachWorldFile(engine).catch(report));
    engine.on('world', () => dressWorld(engine));
    engine.on('save', ({ name }) => {
      if (name !== null) rememberSave(name);
      // The save may have other data now, as after a takeover.
      if (!this.home) this.look.restore();
    });
    if (engine.saves.name !== null) rememberSave(engine.saves.name);
    this.arrive();
  }

  get isPreviewing(): boolean {
    return this.home !== null;
  }

  /** The world that is being played, also while a file is on show. */
  get world(): World {
    return this.home?.world ?? this.engine.world;
  }

  /** Shows a world that is not saved, until `endPreview` or `keep`. */
  preview(world: World): void {
    const { engine } = this;
    if (!this.home) this.look.restore(true);
    this.home ??= { world: engine.world, viewpoint: viewpointToResume(engine), hour: engine.hour };
    engine.controls = 'none';
    engine.world = world;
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
    this.look.restore();
    closeUnusedWorldFiles([home.world]);
  }

  /** Begins a game in the world on show, under a name that is free. If that cannot be, play goes back home. */
  async keep(wantedName: string): Promise<void> {
    const { world, saves } = this.engine;
    try {
      await this.takeLeave();
      // Someone's build stays as it was built, sand in mid-air and all.
      const { config } = world;
      if (config.heightmap || config.terrain) await world.setConfig({ simulation: SIMULATION, ...config });
      await saves.open(await this.freeName(wantedName), world, { fresh: true });
    } catch (error) {
      this.endPreview();
      return report(error);
    }
    this.home = null;
    this.arrive();
    if (saves.status === 'on') this.announceSaved();
  }

  /** Saves what is being played under a free name from now on. The save that it had stays as it is. */
  async saveCopy(wantedName: string): Promise<void> {
    await this.engine.saves.saveAs(await this.freeName(wantedName));
    this.announceSaved();
  }

  async create(wantedName: string, config: WorldConfig): Promise<void> {
    const { engine } = this;
    await this.switchTo(async () =>
      engine.saves.open(
        await this.freeName(wantedName),
        { simulation: SIMULATION, ...config },
        { fresh: true },
      ),
    );
    if (engine.controls !== 'walk') bringGroundIntoView(engine);
  }

  open(name: string): Promise<void> {
    return this.switchTo(async () => {
      const { saves } = this.engine;
      // Opening it would begin a new world under its name.
      if (!(await saves.list()).some((save) => save.name === name))
        throw new Error(`“${name}” has been deleted or renamed in another tab.`);
      await saves.open(name);
    });
  }

  async import(file: Blob): Promise<void> {
    await this.switchTo(() => this.engine.saves.import(file));
    notify(`Imported as “${this.engine.saves.name}”.`);
  }

  /** With no name, what is being played. */
  async export(name?: string): Promise<void> {
    const { saves } = this.engine;
    if (name === undefined) this.leavePreview();
    download(await saves.export(name), name ?? saves.name ?? 'world', SAVE_EXTENSION);
    if (name === undefined) this.safekeeping.reset();
  }

  /** If it is the open one, play goes on in the latest that is left, or else in a new world. */
  async delete(name: string): Promise<void> {
    const { saves } = this.engine;
    if (name !== saves.name) return saves.delete(name);
    await saves.delete(name);
    this.safekeeping.reset();
    const [latest] = await saves.list();
    await (latest ? this.open(latest.name) : this.create(firstName(name), { seed: randomSeed() }));
    notify(`Deleted “${name}”. This is “${saves.name}”.`);
  }

  private leavePreview(): void {
    if (this.home) this.onLeave();
    this.endPreview();
  }

  /** Rejects, as a cancelled job does, if the visitor would rather stay with work that cannot be stored. */
  private async takeLeave(): Promise<void> {
    const answer = await this.safekeeping.beforeLeaving();
    if (answer === 'export') await this.export();
    else if (answer === 'stay') throw new DOMException('The visitor stays.', 'AbortError');
  }

  private async switchTo(open: () => Promise<unknown>): Promise<void> {
    this.onLeave();
    this.endPreview();
    await this.takeLeave();
    await open();
    this.arrive();
  }

  private arrive(): void {
    const { engine } = this;
    dismissNotice('saved');
    this.safekeeping.reset();
    this.look.restore();
    closeUnusedWorldFiles([engine.world]);
    reattachWorldFile(engine).catch(report);
    dressWorld(engine);
  }

  private announceSaved(): void {
    notify(`Saved as “${this.engine.saves.name}”. Changes are kept as you play.`, { key: 'saved' });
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
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 1e6);
}
