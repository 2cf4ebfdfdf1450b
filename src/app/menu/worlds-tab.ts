import type { SaveInfo } from '../../index.ts';
import { button, el, hint, messageOf, row, type Child } from '../dom.ts';
import { field, section, select } from '../fields.ts';
import { runJob } from '../files/job.ts';
import { pickFiles } from '../files/pick.ts';
import type { Page } from '../page.ts';
import { describeWorld, PRESETS, type Preset } from '../presets.ts';

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function entry(title: string, detail: string, buttons: HTMLElement): HTMLElement {
  return el('li', {}, el('div', {}, el('strong', {}, title), hint(detail)), buttons);
}

function playingNow({ engine, session }: Page, refresh: () => void): HTMLElement {
  const { name, status, error } = engine.saves;
  if (session.isPreviewing) return hint('A file is on show. Your world is as you left it.');
  const state = {
    on: 'Saved as you play',
    off: 'Not saved yet',
    failed: 'Not being saved',
    locked: 'Not being saved',
  };
  const keep = async (): Promise<void> => (await session.keep(name ?? 'From a link'), refresh());
  const buttons = row(
    (status === 'off' || status === 'locked') && button(name ? 'Save a copy' : 'Save', keep),
    button('Export', () => session.export()),
  );
  const detail = `${describeWorld(engine.world.config)} · ${state[status]}`;
  const list = el('ul', { className: 'saves' }, entry(name ?? 'From a link', detail, buttons));
  return el('div', { className: 'stack' }, list, error && hint(error.message));
}

function savedEntry(
  { engine, session }: Page,
  save: SaveInfo,
  close: () => void,
  refresh: () => void,
): HTMLElement {
  const { name } = save;
  const buttons = row();
  const open = async (): Promise<void> =>
    (await runJob(`Opening “${name}”`, () => session.open(name))) ? close() : undefined;
  const remove = async (): Promise<void> => (await engine.saves.delete(name), refresh());

  function offer(): HTMLElement {
    const last = button('Delete', confirm);
    buttons.replaceChildren(
      button('Open', open),
      button('Export', () => session.export(name)),
      last,
    );
    return last;
  }
  function confirm(): void {
    const keep = button('Keep', () => offer().focus());
    buttons.replaceChildren(button('Delete for good', remove, 'danger'), keep);
    keep.focus();
  }
  offer();
  return entry(name, `${describeWorld(save)} · ${DATE.format(save.savedAt)}`, buttons);
}

function newWorldForm({ session }: Page, close: () => void): HTMLElement {
  const preset = select(PRESETS, 'continent');
  const seed = el('input', { type: 'text', placeholder: 'Random', autocapitalize: 'off', spellcheck: false });
  const name = el('input', { type: 'text', placeholder: 'Optional' });
  const onsubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const config = {
      preset: preset.value as Preset,
      seed: seed.value.trim() || Math.floor(Math.random() * 1e6),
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
    row(el('button', { className: 'primary' }, 'Create world')),
  );
}

export function worldsTab(page: Page, close: () => void): Child[] {
  const { engine, session } = page;
  const current = el('div');
  const others = el('div');
  const importSave = async (): Promise<void> => {
    const [file] = await pickFiles();
    if (file && (await runJob(`Importing ${file.name}`, () => session.import(file)))) close();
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
  return [
    section('Playing now', current),
    section('Other saved worlds', others, row(importButton)),
    section('New world', newWorldForm(page, close)),
  ];
}
