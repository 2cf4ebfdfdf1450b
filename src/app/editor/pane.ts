import { Pane, type FolderApi } from 'tweakpane';
import type { BlockDefinition } from '../../index.ts';
import { el, messageOf } from '../dom.ts';
import { download } from '../download.ts';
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
const NOT_TERRAIN = ['preset', 'seed', 'blocks', 'tiles', 'generatorVersion', 'hour', 'dayLength', 'effects'];

const choices = (names: string[]): { text: string; value: string }[] =>
  names.map((value) => ({ text: value, value }));

/** Windows saves some text as UTF-16, which only its byte-order mark tells. */
async function readText(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder({ 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0]] ?? 'utf-8').decode(bytes);
}

/** The editor's controls, for an engine in this window or in another. */
export class EditorPane {
  private readonly status = el('p', { role: 'status' });
  private readonly holder = el('div');
  readonly element = el('aside', { id: 'editor', ariaLabel: 'Editor' }, this.holder, this.status);
  private pane: Pane | null = null;
  private data: EditorData = {};
  /** As JSON: what the world was when the editor first saw it. */
  private original = '';

  constructor(private readonly target: EditorTarget) {}

  /** Shows the engine's values anew. With `isNewWorld`, they become what "Revert" goes back to. */
  async load(isNewWorld = false): Promise<void> {
    this.data = await this.target.read();
    if (isNewWorld) this.original = toJson(this.data);
    this.status.textContent = '';
    this.pane?.dispose();
    const pane = (this.pane = new Pane({ container: this.holder }));
    const { pages } = pane.addTab({
      pages: ['Terrain', 'Blocks', 'Light', 'Grading'].map((title) => ({ title })),
    });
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
      if (file) await this.replace(await readText(file));
    });
    pane.addButton({ title: 'Export JSON' }).on('click', async () => {
      download(
        new Blob([toJson(await this.target.read(), 2)], { type: 'application/json' }),
        'world',
        'json',
      );
    });
    pane.addButton({ title: 'Revert' }).on('click', () => this.replace(this.original));
  }

  say(text: string, isProblem = false): void {
    this.status.textContent = text;
    this.status.classList.toggle('problem', isProblem);
  }

  private async send(change: EditorData | string): Promise<boolean> {
    try {
      await this.target.apply(typeof change === 'string' ? change : toJson(change));
      this.say('');
      return true;
    } catch (error) {
      this.say(messageOf(error), true);
      return false;
    }
  }

  private async replace(change: EditorData | string): Promise<void> {
    this.say('Planning the world…');
    if (await this.send(change)) await this.load();
  }

  private addTerrain(page: FolderApi): void {
    const { data } = this;
    const regenerate = (): void => {
      this.say('Planning the world…');
      void this.send({ ...data, hour: undefined, dayLength: undefined, effects: undefined });
    };
    page
      .addBinding(data, 'preset', { options: choices([...new Set([...Object.keys(PRESETS), data.preset!])]) })
      .on('change', () =>
        this.replace({ preset: data.preset, seed: data.seed, blocks: data.blocks, tiles: data.tiles }),
      );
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
      if (!(await this.send({ blocks: [...blocks, block] }))) return;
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
        void this.send({ blocks: this.data.blocks });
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
        void this.send({ effects });
      });
    }
  }
}
