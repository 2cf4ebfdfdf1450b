// Under the condition `LEAN`, a shader loses the code of the effects that `low` does without, and so downloads less.
// Compiling it for a variant without those effects would drop the same code.
import { FX_BEYOND_LOW } from '../../src/render/shader-constants.ts';
import { SHADER_CONSTANTS } from './sources.ts';

/** `if isOn(…) && … {` is never taken, and `if !isOn(…) || … {` always. Other uses of an effect's bit stay as they are. */
const BRANCH =
  /(?<!else )(?:@if\([^)]*\) )?if (?:isOn\(([^)]*)\)(?: &&[^{|]*| )|!isOn\(([^)]*)\)(?: \|\|[^{]*| ))\{/g;

function isLeftOut(flags: string): boolean {
  return flags.split(' | ').every((name) => SHADER_CONSTANTS[name] & FX_BEYOND_LOW);
}

/** The closing brace of the block that `from` is in. */
function endOfBlock(source: string, from: number): number {
  for (let at = from, depth = 0; ; at++) {
    depth += Number(source[at] === '{') - Number(source[at] === '}');
    if (depth < 0) return at;
  }
}

/** Takes a module, before linking. */
export function leanModule(module: string): string {
  let source = module.replace(/\/\/.*/g, '');
  for (const { index, 0: head, 1: never, 2: always } of [...source.matchAll(BRANCH)].reverse()) {
    const end = endOfBlock(source, index + head.length);
    const [before, body] = [source.slice(0, index), source.slice(index + head.length, end)];
    if (never && isLeftOut(never)) source = before + source.slice(end + 1).replace(/^ else/, '');
    const returns = /\breturn\b[^;]*;\s*$/.test(body) && !head.startsWith('@');
    if (always && isLeftOut(always) && returns)
      source = before + body + source.slice(endOfBlock(source, end + 1));
  }
  return source;
}
