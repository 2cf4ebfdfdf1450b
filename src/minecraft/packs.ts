// Reads a stack of packs, and answers what the block set asks of them.
import type { Piece } from '../blocks/minecraft/forms/kit.ts';
import { GAME, NAME } from '../blocks/minecraft/naming.ts';
import type { Choice, Resources } from '../blocks/minecraft/resources.ts';
import type { State } from '../blocks/shapes/shapes.ts';
import type { Tile } from '../blocks/art/tiles.ts';
import type { Data } from '../formats/container/data.ts';
import { causeOf, fail, quote } from '../formats/errors.ts';
import type { Task } from '../formats/jobs/task.ts';
import { readObject } from './json.ts';
import { Models } from './models.ts';
import { piecesOf } from './sheets.ts';
import { pathOf, Stack, withNamespace } from './stack.ts';
import { parseStates, type StatesFile } from './states.ts';
import { checkPng, Textures } from './textures.ts';

/** What older jars call them. */
const OLD_NAMES = new Map(
  Object.entries({ short_grass: 'grass', dirt_path: 'grass_path', iron_chain: 'chain' }).map(([now, old]) => [
    `minecraft:${now}`,
    `minecraft:${old}`,
  ]),
);
/** Files that are checked between two looks at the clock. */
const PACE_FILES = 64;
const MAX_MISSED_JAR_MODELS = 5;

class Packs implements Resources {
  readonly names: string[] = [];
  private readonly textures: Textures;
  private readonly models: Models;
  private readonly states = new Map<string, StatesFile>();
  private missedJarModels = 0;

  constructor(private readonly stack: Stack) {
    this.textures = new Textures(stack);
    this.models = new Models(stack, this.textures);
  }

  get warnings(): readonly string[] {
    return this.stack.warnings;
  }

  /** Reads every file of states with its models, and looks over the block textures, so that faults are told at once. */
  async check(task: Task): Promise<void> {
    const { files } = this.stack;
    const paths = [...files.keys()];
    const pictures = paths.filter((path) => /:textures\/(blocks?|colormap)\/.*\.png$/.test(path));
    const work = [...pictures, ...paths.filter((path) => /:blockstates\/.*\.json$/.test(path))];
    for (const [i, path] of work.entries()) {
      if (i >= pictures.length) this.readStates(path);
      else {
        const sound = this.stack.first(path, (file) => checkPng(file) && file);
        files.set(path, sound ? files.get(path)!.slice(files.get(path)!.indexOf(sound)) : []);
      }
      if (i % PACE_FILES === 0) await task.pace(i / work.length);
    }
  }

  tile(name: string): Tile | undefined {
    return this.textures.get(name);
  }

  defaultsOf(block: string): State {
    return { ...this.states.get(block)?.defaults };
  }

  partsOf(block: string, state: State): Choice[][] | null {
    const file = this.states.get(block) ?? this.states.get(OLD_NAMES.get(block)!);
    const held = file?.cases.filter(({ holds }) => holds(state)) ?? [];
    const parts = (file?.isMultipart ? held : held.slice(0, 1)).map(({ choices }) =>
      choices
        .filter(({ model }) => this.models.get(model))
        .map(({ model, weight, ...rotation }) => ({ baked: this.models.bake(model, rotation), weight })),
    );
    if (parts.some((choices) => choices.length === 0)) return null;
    const drawn = parts.filter((choices) => choices.some(({ baked }) => baked.faces.length > 0));
    return drawn.length > 0 ? drawn : null;
  }

  piecesOf(block: string, state: State): Piece[] | null {
    return piecesOf(block, state, (sheet) => {
      const tile = this.tile(`minecraft:entity/${sheet}`);
      return tile && tile.height / tile.width;
    });
  }

  /** A pack with no jar under it lacks hundreds of the game's own models, and a few of those tell it. */
  private warnOfMissing(label: string, model: string): void {
    const { stack } = this;
    const isOfJar =
      withNamespace(model).startsWith(GAME) && !stack.files.has(pathOf('block/cube', 'models', '.json'));
    if (!isOfJar || this.missedJarModels++ < MAX_MISSED_JAR_MODELS)
      stack.warn(`${label} names the model ${quote(model)}, which is in none of the packs.`);
    else
      stack.warn(
        "More of the game's own models are missing. Our shapes stand in for them, unless its client jar is added.",
      );
  }

  private readStates(path: string): void {
    const { stack, models } = this;
    const name = path.replace(':blockstates/', ':').replace(/\.json$/, '');
    stack.first(path, (file) => {
      if (!NAME.test(name)) fail('Its name is not that of a block.');
      const parsed = parseStates(readObject(file));
      for (const model of new Set(
        parsed.cases.flatMap(({ choices }) => choices.map((choice) => choice.model)),
      )) {
        if (models.get(model)) models.check(model);
        else if (!stack.files.has(pathOf(model, 'models', '.json'))) this.warnOfMissing(file.label, model);
      }
      this.states.set(name, parsed);
      this.names.push(name);
    });
  }
}

/** A pack that cannot be read at all gets a warning, unless none can. */
export async function readPacks(
  packs: readonly Data[],
  task: Task,
): Promise<Resources & { warnings: readonly string[] }> {
  const stack = new Stack();
  const refusals: string[] = [];
  for (const [i, pack] of packs.entries()) {
    const name = 'name' in pack ? quote(String(pack.name)) : `packs[${i}]`;
    await stack.add(pack, name).catch((error) => refusals.push(`${name} is left out. ${causeOf(error)}`));
    await task.pace(0);
  }
  if (refusals.length === packs.length) fail(refusals.join(' '));
  for (const refusal of refusals) stack.warn(refusal);
  const resources = new Packs(stack);
  await resources.check(task);
  return resources;
}
