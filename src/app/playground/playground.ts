// The playground: a graph's code, beside a world that follows it. That world is only on show until it is kept.
import { createWorld, type Engine, type World, type WorldConfig } from '../../index.ts';
import { button, el, hint, messageOf, row } from '../ui/dom.ts';
import { select } from '../ui/fields.ts';
import { enter } from '../files/preview.ts';
import type { Page } from '../page.ts';
import { findStart, startOnTop } from '../places/places.ts';
import { preferences, remember } from '../preferences.ts';
import { offerLink } from '../places/share.ts';
import { goTo, orbit, viewpointOf, type Viewpoint } from '../places/viewpoint.ts';
import { applyCode } from './apply.ts';
import { CodeBox } from './code-box.ts';
import { EXAMPLES } from './examples.ts';
import { CodeError } from './interpret.ts';
import { ownPartOf, unpackConfig } from './link.ts';
import './playground.css';
import { printCode } from './print.ts';

const HOUR = 10;
const TYPING_PAUSE_MS = 200;
const [OWN, LINKED, PLAYED] = ['Your code', 'From the link', 'This world'];
/** In blocks: the columns by which the view is framed, along x and along z. */
const SAMPLES = [0, -60, 60, -120, 120];

type View = Omit<Viewpoint, 'controls'> & { hour?: number };

/** What a link brings. With nothing, the playground shows the visitor's own code or an example. */
export interface Visit {
  packed?: string;
  view?: View;
}

function groundAround(world: World, x: number, z: number): [number, number, number][] {
  return SAMPLES.flatMap((dx) =>
    SAMPLES.flatMap((dz): [number, number, number][] => {
      const y = world.surfaceAt(x + dx, z + dz);
      return y === null ? [] : [[x + dx, y, z + dz]];
    }),
  );
}

function frame(engine: Engine): void {
  const tops = groundAround(engine.world, 0, 0).map(([, y]) => y);
  const [low, high] = tops.length > 0 ? [Math.min(...tops), Math.max(...tops)] : [0, 0];
  const reach = tops.length > 4 ? 70 : 40;
  orbit(engine, [-reach, Math.max(low, high - reach) - 8, -reach], [reach, high, reach], [-0.55, -0.4, -0.8]);
}

class Playground {
  private readonly box = new CodeBox(() => this.onTyped());
  private readonly status = el('p', { role: 'status', className: 'hint' });
  private readonly picker: HTMLSelectElement;
  private readonly signal: AbortSignal;
  private world: World | undefined;
  /** The last that was accepted. */
  private config: WorldConfig | undefined;
  private timer = 0;
  private work = Promise.resolve();

  /** `sources` has the code for each title. */
  constructor(
    private readonly page: Page,
    private readonly sources: Record<string, string>,
    title: string,
    view?: View,
  ) {
    const { card, session } = page;
    const titles = Object.fromEntries(Object.keys(sources).map((each) => [each, each]));
    this.picker = Object.assign(
      select(titles, title, (chosen) => this.choose(chosen)),
      { ariaLabel: 'Example' },
    );
    const link = el('div', { className: 'stack' });
    const close = (): void => {
      card.hide();
      session.endPreview();
    };
    this.signal = card.show(
      'Terrain playground',
      [row(this.picker, hint('Drag to look around.')), this.box.element, this.status, link],
      row(
        button('Walk in it', () => this.keep(), 'primary'),
        button('Share', () => this.config && offerLink(page.engine, link, this.config)),
        button('Recentre', () => this.world && frame(page.engine)),
        button('Close', close),
      ),
    );
    card.unfold();
    this.choose(title, view);
    this.picker.focus();
  }

  private choose(title: string, view?: View): void {
    const { engine } = this.page;
    this.box.text = this.sources[title];
    this.redraw(() => {
      engine.hour = view?.hour ?? HOUR;
      if (view) goTo(engine, { ...view, controls: 'orbit' });
      else frame(engine);
    });
  }

  private onTyped(): void {
    if (!(OWN in this.sources)) this.picker.prepend(new Option(OWN));
    this.picker.value = OWN;
    remember({ terrainCode: (this.sources[OWN] = this.box.text) });
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.redraw(), TYPING_PAUSE_MS);
  }

  /** With `aim` it makes a new world, which has none of the last one's own blocks, and then calls that. */
  private redraw(aim = this.world ? undefined : () => frame(this.page.engine)): void {
    const { page, box, status, signal } = this;
    const use = async (config: WorldConfig): Promise<void> => {
      if (!aim) await this.world!.setConfig(config);
      const world = aim && (await createWorld(config));
      this.config = config;
      if (!world || signal.aborted) return;
      page.diorama.show(false);
      page.session.preview((this.world = world));
      aim();
    };
    const tell = (error?: unknown): void => {
      const line = error instanceof CodeError ? error.line : 0;
      box.mark(line);
      status.className = error ? 'problem' : 'hint';
      status.textContent = error
        ? (line ? `Line ${line}: ` : '') + messageOf(error)
        : 'The world shows this code.';
    };
    this.work = this.work.then(() =>
      signal.aborted ? undefined : applyCode(box.text, use).then(() => tell(), tell),
    );
  }

  private async keep(): Promise<void> {
    const { page, world } = this;
    if (!world) return;
    const [x, , z] = viewpointOf(page.engine).target.map(Math.floor);
    const places = [...groundAround(world, x, z), ...groundAround(world, 0, 0)].sort((a, b) => b[1] - a[1]);
    const start = places
      .slice(0, 4)
      .reduce((found, place) => found ?? findStart(world, place, 24), null as ReturnType<typeof findStart>);
    await enter(page, 'My terrain', start ?? startOnTop(world, places[0] ?? [0, 0, 0]));
  }
}

export async function showPlayground(page: Page, { packed: linked, view }: Visit): Promise<void> {
  const { terrainCode } = preferences;
  const { world } = page.session;
  const sources: Record<string, string> = {
    ...(typeof terrainCode === 'string' && { [OWN]: terrainCode }),
    ...EXAMPLES,
  };
  if (linked) {
    const config = unpackConfig(linked);
    await createWorld(config).catch((cause: unknown) => {
      throw new Error(`The link's terrain cannot be made. ${messageOf(cause)}`, { cause });
    });
    sources[LINKED] = printCode(config);
  }
  const { terrain, preset, heightmap } = world.config;
  if (terrain && preset === 'empty' && !heightmap) sources[PLAYED] = printCode(await ownPartOf(world.config));
  const example = terrain && Object.keys(EXAMPLES).find((title) => title.toLowerCase() === preset);
  new Playground(
    page,
    sources,
    [LINKED, example, PLAYED, OWN].find((title) => title && title in sources) ?? 'Hills',
    view,
  );
}
