import { AIR } from '../../blocks/registry.ts';
import type { Vec3 } from '../../common/check.ts';
import { FACING_STEPS } from '../../common/facings.ts';
import { MAX_COORDINATE } from '../../constants.ts';
import { boxAt } from '../box.ts';
import { CHUNK_CELLS, placeOf, UNEDITED } from '../edits/cells.ts';
import type { EditChunk } from '../edits/edit-chunk.ts';
import type { Step } from '../edits/edits.ts';
import { Runs } from '../edits/runs.ts';
import type { VoxelWorld } from '../world.ts';
import type { SimulationConfig } from './config.ts';
import { fall } from './falling.ts';
import { flow } from './fluids.ts';
import { levelOf, SIDES, type Outcome, type Surroundings } from './rule.ts';
import { survey } from './survey.ts';

const MAKER = { origin: 'simulation' };
/** The blocks whose outcome can depend on one: itself, its neighbours, and those beside what it holds up. */
const DEPENDENTS: Vec3[] = [[0, 0, 0], ...FACING_STEPS, ...SIDES.map(([dx, dz]): Vec3 => [dx, 1, dz])];
/** An edit of more cells in one chunk is surveyed, as is any edit while too many blocks are awake. */
const [FEW_CELLS, MAX_AWAKE] = [256, 16384];
/** A look that reads more blocks than this counts as several. */
const READS_A_LOOK = 32;
/** Of a block that waits for a chunk source. */
const WAITING: Outcome = { beat: 60, puts: [] };

/** Places in the order of their coming, each once. */
type Queue = Map<string, Vec3>;

/**
 * Flows fluids and drops sand. Edits wake the blocks around them, and nothing else is looked at. All is counted in steps
 * and blocks, so the same edits give the same world on any machine.
 */
export class Simulation {
  private now = 0;
  private readonly awake: Queue = new Map();
  /** Those that will change, by the beat that they wait for, and those whose beat has come. */
  private readonly waiting = new Map<number, Queue>();
  private readonly due: Queue = new Map();
  private readonly unsurveyed = new Map<EditChunk, Runs>();
  /** Edits from before the first step, as of a save. The blocks are all the state that there is to resume from. */
  private inherited: EditChunk[] | null = null;
  /** Of the look that is under way. */
  private place: Vec3 = [0, 0, 0];
  private reads = 0;
  private metUnknown = false;
  private readonly around: Surroundings;

  constructor(
    private readonly world: VoxelWorld,
    private readonly config: SimulationConfig,
  ) {
    const { registry } = world;
    this.around = {
      registry,
      at: (dx, dy, dz) => {
        const block = world.lastingAt(this.place[0] + dx, this.place[1] + dy, this.place[2] + dz);
        this.reads++;
        this.metUnknown ||= !block;
        return block ?? registry.describe('bedrock');
      },
    };
  }

  /** Hears of every step, its own too. */
  wake(step: Step, origin: unknown): void {
    for (const [chunk, runs] of step) {
      let cells = 0;
      runs.forEach((_start, length) => (cells += length));
      if (origin !== MAKER.origin && (cells > FEW_CELLS || this.awake.size > MAX_AWAKE))
        this.postpone(chunk, runs);
      else
        runs.forEach((start, length) => {
          for (let cell = start; cell < start + length; cell++) this.wakeAround(placeOf(chunk, cell));
        });
    }
  }

  step(): void {
    const { awake, waiting, due } = this;
    let left = this.config.budget;
    /** Takes places from a queue while the budget lasts. */
    const work = (queue: Queue, act: (key: string, place: Vec3, outcome: Outcome) => void): void => {
      for (const [key, place] of queue) {
        if (left <= 0) return;
        queue.delete(key);
        const outcome = this.look(place);
        left -= Math.ceil(this.reads / READS_A_LOOK);
        if (outcome) act(key, place, outcome);
      }
    };
    const wait = (key: string, place: Vec3, { beat }: Outcome): unknown =>
      waiting.set(beat, (waiting.get(beat) ?? new Map()).set(key, place));

    this.now++;
    for (const [beat, queue] of waiting) {
      if (this.now % beat !== 0) continue;
      queue.forEach((place, key) => due.set(key, place));
      waiting.delete(beat);
    }
    const changes: [Vec3, Outcome][] = [];
    work(due, (key, place, outcome) =>
      outcome === WAITING ? wait(key, place, outcome) : changes.push([place, outcome]),
    );
    if (changes.length > 0) this.write(changes);
    if (awake.size < this.config.budget) this.surveyOne();
    work(awake, wait);
  }

  private look(place: Vec3): Outcome | null {
    const { config, around } = this;
    [this.place, this.reads, this.metUnknown] = [place, 0, false];
    const outcome = (config.falling ? fall(around) : null) ?? (config.fluids ? flow(around) : null);
    return this.metUnknown ? WAITING : outcome;
  }

  /** All were found in the same world, so none has outrun another. A block that falls comes last, and so is never lost. */
  private write(changes: [Vec3, Outcome][]): void {
    const { history, edits, palette } = this.world;
    history.record((step) => {
      for (const [[x, y, z], { puts }] of changes.sort(([, a], [, b]) => a.puts.length - b.puts.length))
        for (const [[dx, dy, dz], name] of puts)
          edits.fill(boxAt([x + dx, y + dy, z + dz]), palette.idOf(name), step);
    }, MAKER);
  }

  private readonly wakeAround = ([x, y, z]: Vec3): void => {
    if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) >= MAX_COORDINATE - 1) return;
    for (const [dx, dy, dz] of DEPENDENTS)
      this.awake.set(`${x + dx} ${y + dy} ${z + dz}`, [x + dx, y + dy, z + dz]);
  };

  private postpone(chunk: EditChunk, runs: Runs): void {
    let all = this.unsurveyed.get(chunk) ?? new Runs();
    all.append(runs);
    if (all.count > CHUNK_CELLS) all = Runs.ofCells(all.mask());
    this.unsurveyed.set(chunk, all);
  }

  private surveyOne(): void {
    const { world, unsurveyed } = this;
    this.inherited ??= this.findInherited();
    const [fresh] = unsurveyed.keys();
    const chunk = fresh ?? this.inherited.pop();
    if (!chunk) return;
    survey(world, chunk, unsurveyed.get(chunk) ?? Runs.ofCells(chunk.lasting), this.wakeAround);
    unsurveyed.delete(chunk);
  }

  /** The chunks in which something may be left to move, with those that were in mid-flow last. */
  private findInherited(): EditChunk[] {
    const { edits, registry } = this.world;
    const urgencyOf = (id: number): number => {
      if (id === UNEDITED) return 0;
      const block = registry.blocks[id];
      return levelOf(block) > 0 ? 3 : levelOf(block) === 0 || block.definition.falls ? 2 : Number(id === AIR);
    };
    return edits.chunks
      .map((chunk) => ({
        chunk,
        urgency: chunk.lasting.ids.reduce((most, id) => Math.max(most, urgencyOf(id)), 0),
      }))
      .filter(({ urgency }) => urgency > 0)
      .sort((a, b) => a.urgency - b.urgency)
      .map(({ chunk }) => chunk);
  }
}
