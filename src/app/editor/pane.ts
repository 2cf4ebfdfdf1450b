import { Pane, type FolderApi, type TabPageApi } from 'tweakpane';
import type { BlockDefinition } from '../../index.ts';
import { el, messageOf } from '../ui/dom.ts';
import { download } from '../ui/download.ts';
import { readText, using } from '../files/json.ts';
import { pickFiles } from '../files/pick.ts';
import { PRESETS } from '../presets.ts';
import { toJson, type EditorData, type EditorTarget } from './data.ts';
import { addBranch } from './terrain.ts';
import './editor.css';

type Slider = [label: string, effect: string, setting: string, initial: number, min: number, max: number];

const LIGHT: Slider[] = [
  ['haze', 'fog', 'density', 1, 0, 20],
  ['clouds', 'clouds', 'coverage', 0.45, 0, 1],
  ['bloom', 'bloom', 'strength', 1, 0, 4],
];
const GRADING: Slider[] = [
  ['exposure', 'grading', 'exposure', 1, 0.1, 4],
  ['saturation', 'grading', 'saturation', 1.12, 0, 3],
  ['moonlight', 'grading', 'moonlight', 1, 0, 2],
];
const NOT_TERRAIN = [
  'preset',
  'seed',
  'blocks',
  'tiles',
  'terrain',
  'generatorVersion',
  'hour',
  'dayLength',
  'effects',
];

/** Import, Export and Revert. */
const FOOT_BUTTONS = 3;

/** Tweakpane's labels are not tied to their fields, which a screen reader would leave unnamed. */
function nameFields(holder: HTMLElement): void {
  for (const field of holder.querySelectorAll('.tp-lblv :is(input, select)'))
    field.ariaLabel = field.closest('.tp-lblv')!.querySelector('.tp-lblv_l')!.textContent;
}

const choices = (names: string[]): { text: string; value: string }[] =>
  names.map((value) => ({ text: value, value }));

/** The editor's controls, for an engine in this window or in another. */
export class EditorPane {
  private readonly status = el('p', { role: 'status' });
  private readonly holder = el('div');
  readonly element = el('aside', { id: 'editor', ariaLabel: 'Editor' }, this.holder, this.status);
  private pane: Pane | null = null;
  private data: EditorData = {};
  private pages: TabPageApi[] = [];

  constructor(private readonly target: EditorTarget) {}

  /** Shows the engine's values anew. */
  async load(): Promise<void> {
    this.data = await this.target.read();
    this.status.textContent = '';
    const shown = Math.max(
      this.pages.findIndex(({ selected }) => selected),
      0,
    );
    const focused = this.controls.findIndex((control) => control === document.activeElement);
    const count = this.controls.length;
    this.pane?.dispose();
    const pane = (this.pane = new Pane({ container: this.holder }));
    const { pages } = pane.addTab({
      pages: ['Terrain', 'Blocks', 'Light', 'Grading'].map((title) => ({ title })),
    });
    this.pages = pages;
    pages[shown].selected = true;
    const [terrain, blocks, light, grading] = pages as unknown as FolderApi[];
    this.addTerrain(terrain);
    this.addBlocks(blocks);
    for (const [key, label, max] of [
      ['hour', 'hour', 24] as const,
      ['dayLength', 'seconds a day', 3600] as const,
    ]) {
      const binding = light.addBinding(this.data, key, { label, min: 0, max });
      binding.on('change', ({ value }) => void this.send({ [key]: value }));
    }
    this.addSliders(light, LIGHT);
    this.addSliders(grading, GRADING);
    pane.addButton({ title: 'Import JSON' }).on('click', async () => {
      const [file] = await pickFiles();
      if (file)
        await this.replace(() => using(file.name, async () => this.target.import(await readText(file))));
    });
    pane.addButton({ title: 'Export JSON' }).on('click', async () => {
      download(
        new Blob([toJson(await this.target.read(), 2)], { type: 'application/json' }),
        'world',
        'json',
      );
    });
    pane.addButton({ title: 'Revert' }).on('click', () => this.replace(() => this.target.revert()));
    nameFields(this.holder);
    // The control that had the focus has been replaced. The buttons at the foot are counted from the end.
    if (focused >= 0) this.controls.at(focused < count - FOOT_BUTTONS ? focused : focused - count)?.focus();
  }

  /** Puts the focus on the title of the open tab. */
  focus(): void {
    this.holder.querySelector<HTMLElement>('.tp-tbiv-sel button')?.focus();
  }

  /** Those that are in sight. */
  private get controls(): HTMLElement[] {
    const all = this.holder.querySelectorAll<HTMLElement>('button, input, select');
    return [...all].filter((control) => control.offsetParent);
  }

  say(text: string, isProblem = false): void {
    this.status.textContent = text;
    this.status.classList.toggle('problem', isProblem);
  }

  private send(change: EditorData): Promise<boolean> {
    // The controls go on editing `data`, while the change is still being planned.
    return this.attempt(() => this.target.apply(structuredClone(change)));
  }

  private async attempt(change: () => Promise<void>): Promise<boolean> {
    try {
      await change();
      this.say('');
      return true;
    } catch (error) {
      this.say(messageOf(error), true);
      return false;
    }
  }

  private async replace(change: () => Promise<void>): Promise<void> {
    this.say('Planning the world…');
    const isDone = await this.attempt(change);
    const problem = this.status.textContent;
    // A control must not go on showing a value that was refused.
    await this.load();
    if (!isDone) this.say(problem, true);
  }

  private addTerrain(page: FolderApi): void {
    const { data } = this;
    const regenerate = (): void => {
      this.say('Planning the world…');
      const { blocks, tiles, hour, dayLength, effects, ...terrain } = data;
      void this.send(terrain);
    };
    page
      .addBinding(data, 'preset', { options: choices([...new Set([...Object.keys(PRESETS), data.preset!])]) })
      .on('change', () => this.replace(() => this.target.apply({ preset: data.preset, seed: data.seed })));
    data.seed = String(data.seed);
    page.addBinding(data, 'seed', { view: 'text' }).on('change', regenerate);
    const keys = Object.keys(data).filter((key) => !NOT_TERRAIN.includes(key));
    addBranch(page, data as Record<string, unknown>, keys, regenerate);
  }

  private addBlocks(page: FolderApi): void {
    const blocks = (this.data.blocks ??= []);
    const draft = { name: 'my_block' };
    page.addBinding(draft, 'name', { view: 'text' });
    page.addButton({ title: 'Add, or replace a built-in block' }).on('click', async () => {
      const block = { name: draft.name, color: '#c86432' };
      if (blocks.some(({ name }) => name === block.name))
        return this.say(`There is a block “${block.name}” already.`, true);
      if (!(await this.send({ blocks: [block] }))) return;
      blocks.push(block);
      this.addBlock(page, block).expanded = true;
    });
    for (const block of blocks) this.addBlock(page, block);
  }

  private addBlock(page: FolderApi, block: BlockDefinition): FolderApi {
    const folder = page.addFolder({ title: block.name, expanded: false });
    const { tiles = '', color = '#ffffff', emission = 0, layer = 'opaque' } = block;
    const tile = typeof tiles === 'string' ? tiles : tiles.side;
    const fields = {
      tiles: tile,
      color: color.padEnd(9, 'f'),
      emission: Math.max(...[emission].flat()),
      layer,
    };
    const params = {
      tiles: { view: 'text', label: 'tile' },
      color: {},
      emission: { min: 0, max: 15, step: 1 },
      layer: { options: choices(['opaque', 'cutout', 'transparent']) },
    };
    for (const key of Object.keys(fields) as (keyof typeof fields)[]) {
      folder.addBinding(fields, key, params[key]).on('change', ({ value }) => {
        Object.assign(block, { color: fields.color, [key]: value === '' ? undefined : value });
        void this.send({ blocks: [block] });
      });
    }
    return folder;
  }

  private addSliders(page: FolderApi, sliders: Slider[]): void {
    const effects = (this.data.effects ??= {});
    const settingsOf = (effect: string): Record<string, number> => ({ ...(effects[effect] as object) });
    for (const [label, effect, setting, initial, min, max] of sliders) {
      const field = { value: settingsOf(effect)[setting] ?? initial };
      page.addBinding(field, 'value', { label, min, max }).on('change', ({ value }) => {
        effects[effect] = { ...settingsOf(effect), [setting]: value };
        void this.send({ effects: { [effect]: effects[effect] } });
      });
    }
  }
}
