// A graph as JSON: a list of calls, of which each can take earlier ones, and the last is the result.
import { isPlain, refuse, VoxelithError } from '../../../common/check.ts';

/** A function or method of the builder. `{ node: n }` among the `args` is the nth call of the list. */
export interface Call {
  op: string;
  args: readonly unknown[];
  name?: string;
}

/** The most that any call has: a spline's points. */
const MAX_NESTING = 3;
const MAX_ITEMS = 256;

const isCall = (value: unknown): value is Call => isPlain(value) && 'op' in value;

/** How a message names a call. */
export function describeCall(at: string, { op, name }: Call): string {
  const words = [String(op), ...(typeof name === 'string' ? [JSON.stringify(name)] : [])];
  return `${at} (${words.join(' ').slice(0, 80)})`;
}

/** A copy of plain data, with what `replace` gives for each call in it. */
function mapCalls(at: string, value: unknown, replace: (call: Call) => unknown, nesting = 0): unknown {
  if (isCall(value)) return replace(value);
  if (typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return value;
  const isList = Array.isArray(value);
  if (nesting === MAX_NESTING || !(isList || isPlain(value)) || Object.keys(value).length > MAX_ITEMS)
    refuse(`An argument of ${at}`, `a node, a finite number, text, or a list of up to ${MAX_ITEMS}`, value);
  const inner = (item: unknown): unknown => mapCalls(at, item, replace, nesting + 1);
  if (isList) return Array.from(value, inner);
  const given = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(given.map(([key, item]) => [key, inner(item)]));
}

export function copyCall(at: string, call: Call, replace: (call: Call) => unknown): Call {
  const { op, args = [], name } = call;
  if (!Array.isArray(args)) refuse(`The args of ${describeCall(at, call)}`, 'a list', args);
  const copied = mapCalls(describeCall(at, call), args, replace, -1) as unknown[];
  return { op, args: copied, ...(name !== undefined && { name }) };
}

/** Lists calls that hold each other. One that is used twice stands once, so the list grows only as the code does. */
export function listCalls(at: string, result: Call, most = Infinity): Call[] {
  const list: Call[] = [];
  const places = new Map<Call, number>();
  const entered = new Set<Call>();
  for (const stack = [result]; stack.length > 0;) {
    const call = stack.at(-1)!;
    const missing: Call[] = [];
    const copy = copyCall(at, call, (used) => {
      if (!places.has(used)) missing.unshift(used);
      return { node: places.get(used) };
    });
    if (missing.length > 0 && entered.has(call))
      throw new VoxelithError(`${describeCall(at, call)} is made from itself.`);
    if (entered.add(call).size > most)
      throw new VoxelithError(`${describeCall(at, call)} is one node too many: a graph can have ${most}.`);
    if (missing.length > 0) stack.push(...missing);
    else if (!places.has(stack.pop()!)) places.set(call, list.push(copy) - 1);
  }
  return list;
}
