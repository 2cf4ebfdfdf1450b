// Finds the constructs in linked WGSL that src/backend/workarounds.ts forbids, and faults in what naga makes of it.
import type { WorkaroundName } from '../../src/backend/workarounds.ts';

/** What stands between the braces that first open after `from`. */
function blockAfter(text: string, from: number) {
  const start = text.indexOf('{', from) + 1;
  let end = start;
  for (let depth = 1; depth > 0; end++) depth += Number(text[end] === '{') - Number(text[end] === '}');
  return text.slice(start, end - 1);
}

const blocksOf = (text: string, opening: RegExp) =>
  [...text.matchAll(opening)].map(({ index }) => blockAfter(text, index));

const wordsOf = (text: string): string[] => text.match(/(?<![\w.])[A-Za-z_]\w*/g) ?? [];

/** The names that a block declares itself, and not in a block within it. */
function declaredIn(block: string) {
  let own = block;
  while (own.includes('{')) own = own.replace(/\{[^{}]*\}/g, ';');
  return [...own.replace(/\bfor\s*\([^;]*;/g, '').matchAll(/\b(?:let|var)\s+(\w+)/g)].map(([, name]) => name);
}

/** Each loop that has a `continuing` block, which is the last thing in it. */
function continuedLoops(wgsl: string) {
  return blocksOf(wgsl, /\bloop\s*\{/g).flatMap((loop) => {
    const at = [...loop.matchAll(/\bcontinuing\s*\{/g)].at(-1)?.index;
    const body = loop.slice(0, at);
    const isOwn = at !== undefined && body.split('{').length === body.split('}').length;
    return isOwn ? { body, continuing: blockAfter(loop, at) } : [];
  });
}

/** The ways in which the fragment shader can name its position: a parameter, or a field of one. */
function fragmentPositions(wgsl: string) {
  const at = wgsl.search(/\bfn fragment\b/);
  if (at < 0) return [];
  const header = wgsl.slice(at, wgsl.indexOf('{', at)).split('->')[0];
  const positionIn = (text: string) => /@builtin\(position\)\s*(\w+)\s*:/.exec(text)?.[1];
  const fields = [...header.matchAll(/(\w+)\s*:\s*(\w+)/g)].flatMap(([, name, type]) =>
    blocksOf(wgsl, new RegExp(`\\bstruct ${type}\\b`, 'g')).map((struct) => {
      const field = positionIn(struct);
      return field && `${name}\\.${field}`;
    }),
  );
  return [positionIn(header), ...fields]
    .filter(Boolean)
    .map((name) => ({ name, body: blockAfter(wgsl, at) }));
}

/** For each workaround that is about WGSL: the places in a shader that break it. */
export const HAZARDS = {
  letInContinuing: (wgsl) =>
    continuedLoops(wgsl).flatMap(({ body, continuing }) =>
      declaredIn(body).filter(
        (name) => wordsOf(continuing).includes(name) && !declaredIn(continuing).includes(name),
      ),
    ),
  breakIfStale: (wgsl) =>
    continuedLoops(wgsl).flatMap(({ continuing }) =>
      wordsOf(/\bbreak if([^;]*)/.exec(continuing)?.[1] ?? '').filter((name) =>
        declaredIn(continuing).includes(name),
      ),
    ),
  // A position that is passed on whole could have its w read anywhere.
  fragmentW: (wgsl) =>
    fragmentPositions(wgsl).flatMap(
      ({ name, body }) => body.match(new RegExp(`(?<![\\w.])${name}\\b(?!\\.[xyz]+\\b)[.\\w]*`, 'g')) ?? [],
    ),
  continueInSwitch: (wgsl) =>
    blocksOf(wgsl, /\bswitch\b/g).flatMap((block) => block.match(/\bcontinue\b/g) ?? []),
  textureGather: (wgsl) => wgsl.match(/\btextureGather\w*/g) ?? [],
  // `first` is a promise that WebGL2 cannot keep without the extension.
  provokingVertex: (wgsl) => wgsl.match(/@interpolate\(flat(?!, either\))[^)]*\)/g) ?? [],
} satisfies { [Name in WorkaroundName]?: (wgsl: string) => string[] };

/** Where naga has lost an expression, it writes nothing in its place. These are the lines with such a gap. */
export function missingOperands(source: string) {
  return source
    .split('\n')
    .filter((line) => /[(,=?:+*&|^-] +[?:;,)]|\b(if|switch) ?\(\)/.test(line.replace(/\/\/.*/, '')));
}
