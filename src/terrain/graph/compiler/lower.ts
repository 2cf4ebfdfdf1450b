// Turns a list of calls into an expression, and checks it on the way.
import {
  checkChoice,
  checkInteger,
  checkNumber,
  checkText,
  isPlain,
  refuse,
  VoxelithError,
} from '../../../common/check.ts';
import type { TableWriter } from '../../classic/table/writer.ts';
import { describeCall, type Call } from '../builder/json.ts';
import type { Graph } from '../config.ts';
import { CALLS, LARGEST, type Args, type Place } from './calls.ts';
import type { Expression, Expressions } from './expression.ts';

const MAX_CHAIN = 256;

export interface Surroundings {
  e: Expressions;
  voxel: TableWriter['voxel'];
  hasHeightmap: boolean;
}

function checkType(name: string, value: Expression, wantsBlock: boolean): Expression {
  if ((value.type === 'word') === wantsBlock) return value;
  throw new VoxelithError(
    `${name} must be ${wantsBlock ? 'a block, but is a number' : 'a number, but is a block'}.`,
  );
}

class Lowering {
  private readonly known = new Map<string, Expression>();
  private chain = 0;

  constructor(
    private readonly surroundings: Surroundings,
    private readonly at: string,
    private readonly calls: readonly Call[],
  ) {}

  constant(name: string, value: unknown): Expression {
    const { e, voxel } = this.surroundings;
    if (typeof value === 'string')
      return e.make('Voxel', [], voxel(value, name.replace('world.', '')), 'word');
    if (typeof value !== 'number') refuse(name, 'a node or a number', value);
    return e.number(checkNumber(name, value, -LARGEST, LARGEST));
  }

  call(index: number, place: Place): Expression {
    const key = `${index} ${place.map(({ id }) => id)}`;
    if (this.known.has(key)) return this.known.get(key)!;
    const { e } = this.surroundings;
    const call = this.calls[index];
    const source = describeCall(`${this.at}[${index}]`, call);
    const [most, mean] = CALLS[call.op];
    checkInteger(`The number of arguments of ${source}`, call.args.length, 0, most);
    if (++this.chain > MAX_CHAIN)
      throw new VoxelithError(`${source} lies too deep: a chain can have ${MAX_CHAIN} nodes.`);
    const outer = e.source;
    e.source = source;
    this.known.set(key, mean(this.argsOf(index, source, place)));
    e.source = outer;
    this.chain--;
    return this.known.get(key)!;
  }

  private argsOf(index: number, source: string, place: Place): Args {
    const { e, voxel, hasHeightmap } = this.surroundings;
    const { args } = this.calls[index];
    const nameOf = (i: number): string => `${source}.args[${i}]`;
    const any = (i: number, where = place): Expression => {
      const given = args[i];
      if (!isPlain(given) || !('node' in given)) return this.constant(nameOf(i), given);
      return this.call(checkInteger(`${nameOf(i)}.node`, given.node, 0, index - 1), where);
    };
    return {
      e,
      place,
      source,
      hasHeightmap,
      count: args.length,
      any,
      value(i, where) {
        if (typeof args[i] === 'string') refuse(nameOf(i), 'a node or a number', args[i]);
        return checkType(nameOf(i), any(i, where), false);
      },
      plain: (i, check, usual) => check(nameOf(i), args[i] ?? usual),
      voxel: (name) => voxel(name, source.replace('world.', '')),
    };
  }
}

/** `at` is the graph's place in the config. */
export function lower(surroundings: Surroundings, at: string, graph: Graph, wantsBlock = false): Expression {
  const { e } = surroundings;
  const calls = typeof graph === 'object' ? graph : [];
  calls.forEach((call, i) => {
    checkChoice(`node at ${describeCall(`${at}[${i}]`, call)}:`, call.op, Object.keys(CALLS));
    checkText(`${at}[${i}].name`, call.name ?? '');
  });
  const lowering = new Lowering(surroundings, at, calls);
  e.source = at;
  const result =
    calls.length > 0
      ? lowering.call(calls.length - 1, [e.make('X'), e.make('Y'), e.make('Z')])
      : lowering.constant(at, graph);
  return checkType(at, result, wantsBlock);
}
