import type { SaveInfo } from '../../index.ts';
import { button, el, hint, messageOf, row, type Child } from '../ui/dom.ts';
import { field, section, select } from '../ui/fields.ts';
import { runJob } from '../files/job.ts';
import { openFiles } from '../files/open.ts';
import { pickFiles } from '../files/pick.ts';
import type { Page } from '../page.ts';
import { isPersistent, NOT_PERSISTENT } from '../saving/persistence.ts';
import { openPlayground } from '../playground/open.ts';
import { describeWorld, PRESETS, type Preset } from '../presets.ts';
import { LINK_NAME } from '../saving/safekeeping.ts';
import { MAX_NAME, randomSeed } from '../saving/session.ts';

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const STATES = {
  on: 'Saved as you play',
  off: 'Not saved yet',
  failed: 'Not being saved',
  locked: 'Not being saved',
};

function describe(save: Omit<SaveInfo, 'name' | 'savedAt'>): string {
  if (save.hasTerrain) return 'Terrain of your own';
  return save.hasSource ? 'From a Minecraft world' : describeWorld(save);
}

function entry(title: string, detail: string, buttons: HTMLElement): HTMLElement {
  return el('li', {}, el('div', {}, el('strong', {}, title), hint(detail)), buttons);
}

/** The `first` buttons, and then Rename and Delete, each of which asks in the row's own place. */
function actionsOf(
  { engine, session }: Page,
  name: string,
  first: Child[],
  refresh: () => void,
): HTMLElement {
  const rename = button('Rename', askForName);
  const remove = button(name === engine.saves.name ? 'Delete this world' : 'Delete', confirm);
  const usual = row(...first, rename, remove);
  const holder = el('div', {}, usual);
  const back = (to: HTMLElement) => (): void => {
    holder.replaceChildren(usual);
    to.focus();
  };

  function askForName(): void {
    const input = el('input', {
      type: 'text',
      value: name,
      ariaLabel: 'New name',
      maxLength: MAX_NAME,
      required: true,
      size: 14,
      pattern: '.*\\S.*',
    });
    const onsubmit = async (event: Event): Promise<void> => {
      event.preventDefault();
      if (await runJob(`Renaming “${name}”`, () => engine.saves.rename(name, input.value.trim()))) refresh();
    };
    const done = el('button', { className: 'primary' }, 'Rename');
    holder.replaceChildren(
      el('form', { className: 'row', onsubmit }, input, done, button('Cancel', back(rename))),
    );
    input.focus();
    input.select();
  }
  function confirm(): void {
    const deleteIt = (): Promise<void> =>
      runJob(`Deleting “${name}”`, () => session.delete(name)).then(refresh);
    const keep = button('Keep', back(remove));
    holder.replaceChildren(row(button('Delete for good', deleteIt, 'danger'), keep));
    keep.focus();
  }
  return holder;
}

function playingNow(page: Page, refresh: () => void): HTMLElement {
  const { engine, session } = page;
  const { name, status, error, sourceFile } = engine.saves;
  if (session.isPreviewing) return hint('A file is on show. Your world is as you left it.');
  const save = (): Promise<void> =>
    runJob('Saving', () => session.saveCopy(name === null ? LINK_NAME : `${name} (copy)`)).then(refresh);
  const exportButton = button('Export', () => session.export());
  const buttons =
    name === null || status === 'locked'
      ? row(button(name ? 'Save a copy' : 'Save', save), exportButton)
      : actionsOf(page, name, [exportButton], refresh);
  const { preset, seed, terrain } = engine.world.config;
  const hasTerrain = (terrain && preset === 'empty') || undefined;
  const detail = `${describe({ preset, seed, hasTerrain, hasSource: sourceFile ? true : undefined })} · ${STATES[status]}`;
  const list = el('ul', { className: 'saves' }, entry(name ?? LINK_NAME, detail, buttons));
  return el(
    'div',
    { className: 'stack' },
    list,
    error && hint(messageOf(status === 'locked' ? error.cause : error)),
  );
}

function savedEntry(page: Page, save: SaveInfo, close: () => void, refresh: () => void): HTMLElement {
  const { session } = page;
  const { name } = save;
  const open = async (): Promise<void> =>
    (await runJob(`Opening “${name}”`, () => session.open(name))) ? close() : undefined;
  const first = [button('Open', open), button('Export', () => session.export(name))];
  return entry(
    name,
    `${describe(save)} · ${DATE.format(save.savedAt)}`,
    actionsOf(page, name, first, refresh),
  );
}

function newWorldForm(page: Page, close: () => void): HTMLElement {
  const { session } = page;
  const preset = select(PRESETS, 'continent');
  const seed = el('input', { type: 'text', placeholder: 'Random', autocapitalize: 'off', spellcheck: false });
  const name = el('input', { type: 'text', placeholder: 'Optional' });
  const onsubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const config = {
      preset: preset.value as Preset,
      seed: seed.value.trim() || randomSeed(),
    };
    const wanted = name.value.trim() || PRESETS[config.preset];
    if (await runJob('Planning the world', () => session.create(wanted, config))) close();
  };
  return el(
    'form',
    { className: 'stack', onsubmit },
    field('Preset', preset),
    field('Seed', seed),
    field('Name', name),
    row(
      el('button', { className: 'primary' }, 'Create world'),
      button('Write terrain…', () => (close(), openPlayground(page))),
    ),
  );
}

export function worldsTab(page: Page, close: () => void): Child[] {
  const { engine } = page;
  const current = el('div');
  const others = el('div');
  const importSave = async (): Promise<void> => {
    const files = await pickFiles(true);
    if (files.length > 0 && (await openFiles(page, files))) close();
  };
  const importButton = button('Import…', importSave);

  async function fill(): Promise<void> {
    current.replaceChildren(playingNow(page, refresh));
    try {
      const saves = (await engine.saves.list()).filter(({ name }) => name !== engine.saves.name);
      const entries = saves.map((save) => savedEntry(page, save, close, refresh));
      others.replaceChildren(
        entries.length > 0 ? el('ul', { className: 'saves' }, ...entries) : hint('None yet.'),
      );
    } catch (error) {
      others.replaceChildren(hint(messageOf(error)));
    }
  }
  /** The button that had the focus is about to go. */
  function refresh(): void {
    importButton.focus();
    void fill();
  }
  void fill();
  const warning = Object.assign(hint(NOT_PERSISTENT), { hidden: true });
  void isPersistent().then((isSo) => (warning.hidden = isSo));
  return [
    section('Playing now', current, warning),
    section('Other saved worlds', others, row(importButton)),
    section('New world', newWorldForm(page, close)),
  ];
}
