// The translator gives each load and each call a variable of its own. This writes them back in their places, which
// shortens the text and changes no result.

const TEMPORARY = /^\w+ (_e\d+) = (.+);$/;
const FUNCTION = /^\w+(?:\[\d+\])? (\w+)\((.*)\) \{$/;
const UNIFORM_LOAD = /^_group_[\w.[\]]+$/;
/** A variable, a member or an element, or one call whose result is not worked on. */
const PRIMARY = /^[\w.[\]]+(\(.*\))?$/;

/** The lines of each function, from its head, and those between functions. */
function splitFunctions(glsl: string): string[][] {
  const parts: string[][] = [[]];
  for (const line of glsl.split('\n')) {
    if (FUNCTION.test(line) && !line.startsWith('else')) parts.push([]);
    parts.at(-1)!.push(line);
  }
  return parts;
}

/** Functions that write more than their locals, or discard. Their calls keep their order. */
function findImpure([head, ...functions]: string[][]): Set<string> {
  const globals = head.flatMap(
    (line) => /^(?!const|uniform|layout)\w+ (\w+)(?:\[\d+\])? = /.exec(line)?.[1] ?? [],
  );
  const impure = new Set<string>();
  // GLSL declares a function before it is called.
  for (const [first, ...body] of functions) {
    const [, name, parameters] = FUNCTION.exec(first)!;
    const words = body.join(' ').match(/\w+/g) ?? [];
    const acts = words.some((word) => word === 'discard' || impure.has(word) || globals.includes(word));
    if (acts || parameters.includes('inout ')) impure.add(name);
  }
  return impure;
}

function inlineIn(lines: string[], impure: Set<string>): string[] {
  // From the end, so that a run of variables is taken up by the statement that follows it.
  for (let at = lines.length - 1; at >= 0; at--) {
    const [, name, value] = TEMPORARY.exec(lines[at]) ?? [];
    if (!name || !PRIMARY.test(value) || value.match(/\w+/g)!.some((word) => impure.has(word))) continue;
    const use = new RegExp(`\\b${name}\\b`, 'g');
    const users = lines.flatMap((line, i) => (i > at ? (line.match(use) ?? []).map(() => i) : []));
    // A choice evaluates only one of its sides, where a derivative would be undefined.
    const isSkippable = value.includes('(') && /\?|&&|\|\|/.test(lines[at + 1]);
    const isUsedAtOnce = users.length === 1 && users[0] === at + 1 && !isSkippable;
    if (!isUsedAtOnce && !(UNIFORM_LOAD.test(value) && !value.includes('['))) continue;
    for (const i of users) lines[i] = lines[i].replace(use, value);
    lines.splice(at, 1);
  }
  return lines;
}

/** Takes the translator's GLSL, with a statement on each line and no indentation. */
export function inlineTemporaries(glsl: string): string {
  const parts = splitFunctions(glsl);
  const impure = findImpure(parts);
  return parts.flatMap((lines) => inlineIn(lines, impure)).join('\n');
}
