// Shortens shader text. The same function comes out the same in every program, so that repeats can be folded.

const IDENTIFIER = /(?<![\w.])[A-Za-z_]\w*/g;
const FUNCTION = { wgsl: /\bfn \w+\(/g, glsl: /^\w+(?:\[\d+\])? \w+\(.*\) \{$/gm };
const GLSL_TYPE = /(?:float|u?int|bool|[iub]?vec\d|mat\d(?:x\d)?|[A-Z]\w*)/.source;
const LOCAL = {
  wgsl: /\b(?:let|var|const) (\w+)|[(,]\s*(?:@\w+\([^)]*\)\s*)*(\w+)\s*:(?!\s*\{)/g,
  glsl: new RegExp(`\\b${GLSL_TYPE} (\\w+)(?=\\s*[=;,)[])`, 'g'),
};
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

export type Language = keyof typeof LOCAL;

function endOfBody(source: string, from: number): number {
  let depth = 0;
  for (let at = source.indexOf('{', from); ; at++) {
    depth += Number(source[at] === '{') - Number(source[at] === '}');
    if (depth === 0) return at + 1;
  }
}

/** A local keeps its name if it may also mean something else in the function: a global, a built-in or an attribute. */
function renameLocals(text: string, language: Language, globals: Set<string>): string {
  const taken = new Set(text.match(IDENTIFIER));
  const locals = new Set(Array.from(text.matchAll(LOCAL[language]), (match) => match[1] ?? match[2]));
  for (const name of locals) {
    const otherUse = new RegExp(`\\b${name}\\s*\\(|@${name}\\b|@\\w+\\([^)]*\\b${name}\\b|ptr<${name}\\b`);
    if (globals.has(name) || otherUse.test(text)) locals.delete(name);
    else taken.delete(name);
  }
  const names = new Map<string, string>();
  let next = 0;
  for (const name of locals) {
    let short: string;
    do short = LETTERS[next % 26] + (next++ < 26 ? '' : Math.floor((next - 27) / 26));
    while (taken.has(short));
    names.set(name, short);
  }
  return text.replace(IDENTIFIER, (name) => names.get(name) ?? name);
}

function withoutSpace(source: string): string {
  return source
    .replace(/\s+/g, ' ')
    .replace(/(?<=(.)) (?=(.))/g, (space, before: string, after: string) => {
      const joins = /\w\w|--|\+\+|&&|\/[/*]|>[>=]/.test(before + after);
      return joins ? space : '';
    })
    .trim();
}

export function minifyShader(source: string, language: Language): string {
  const outside: string[] = [];
  const functions: string[] = [];
  let end = 0;
  for (const { index } of source.matchAll(FUNCTION[language])) {
    if (index < end) continue;
    outside.push(source.slice(end, index));
    functions.push(source.slice(index, (end = endOfBody(source, index))));
  }
  const declared = outside.join(' ').matchAll(/\b(?:var(?:<[^>]*>)?|const|override|alias|struct)\s+(\w+)/g);
  const globals = new Set(Array.from(declared, ([, name]) => name));
  const body = functions.map((text, i) => outside[i] + renameLocals(text, language, globals)).join('');
  const text = withoutSpace(body + source.slice(end));
  // The version stands on a line of its own, and the host finds a uniform block by its spelling.
  return language === 'wgsl'
    ? text
    : text.replace(/^#version 300 es /, '$&\n').replace(/uniform \w+(?=\{)/g, '$& ');
}
