import type { WorldConfig } from '../../index.ts';
import { messageOf } from '../ui/dom.ts';
import { CodeError, Interpreter } from './interpret.ts';

/** A node in one of the library's messages, and perhaps one of its arguments. */
const NODE = /world\.[\w.[\]]+ \((\w+)(?: "line (\d+)")?\)(?:\.args\[(\d+)\])?/;
const PATH = /world((?:\.\w+|\[\d+\])+)/;

function lineOfPath(config: object, { lines }: Interpreter, message: string): number {
  let [line, within]: [number, unknown] = [lines.get(config)!.get('terrain')!, config];
  for (const key of PATH.exec(message)?.[1].match(/\w+/g) ?? []) {
    line = lines.get(within as object)?.get(key) ?? line;
    within = Object(within)[key];
  }
  return line;
}

/** The line says where, so the message need not. */
function reworded(message: string): string {
  return message
    .replace(NODE, (_, op, _line, argument) => (argument ? `${op}'s argument ${Number(argument) + 1}` : op))
    .replace(/^Unknown \w+'s argument \d+( key)?/, (_, key) => `Unknown ${key ? 'option' : 'name'}`)
    .replace(/(argument \d+)(?:\.|(?=\[))/, '$1, at ')
    .replace(/\bworld\./g, '')
    .replace(/ Allowed: .{300,}/, '');
}

/** Hands the code's config to `use`. If that refuses it, this rejects with the line that is to blame. */
export async function applyCode<T>(code: string, use: (config: WorldConfig) => Promise<T>): Promise<T> {
  const config = new Interpreter('variables').run(code);
  try {
    return await use(config);
  } catch {
    const interpreter = new Interpreter('lines');
    const marked = interpreter.run(code);
    return use(marked).catch((error: unknown) => {
      const message = messageOf(error);
      const line = NODE.exec(message)?.[2];
      throw new CodeError(reworded(message), line ? Number(line) : lineOfPath(marked, interpreter, message));
    });
  }
}
