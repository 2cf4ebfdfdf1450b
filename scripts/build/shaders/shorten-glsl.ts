// Shortens what minified GLSL declares outside its functions. Uniforms keep their names, by which the host finds them.
import { createNamer, shortenFields } from './short-names.ts';

/** The translator puts every operation in brackets. Those around a whole argument, index or assigned value go. */
function withoutOuterBrackets(source: string): string {
  const characters = [...source];
  const open: number[] = [];
  for (let end = 0; end < source.length; end++) {
    if (source[end] === '(') open.push(end);
    if (source[end] !== ')') continue;
    const start = open.pop()!;
    const isWhole =
      /([(,[]|[^=!<>]=)$/.test(source.slice(start - 2, start)) && /[),;\]]/.test(source[end + 1]);
    if (isWhole) characters[start] = characters[end] = '';
  }
  return characters.join('');
}

/** The translator writes every struct of a program into both of its stages. */
function withoutUnusedStructs(source: string): string {
  const words = source.match(/\w+/g)!;
  const shorter = source.replace(/\bstruct (\w+)\{[^}]*\};/g, (text, name: string) =>
    words.indexOf(name) === words.lastIndexOf(name) ? '' : text,
  );
  return shorter === source ? source : withoutUnusedStructs(shorter);
}

/** `sources` were translated from `wgsl`, which is the easier to find declarations in. Names that match `kept` stay. */
export function shortenGlsl(sources: string[], wgsl: string[], kept: RegExp): string[] {
  // Only names with a capital, which no keyword has. Built-in functions have them too, but are never declared.
  const declared = wgsl.join(' ').matchAll(/\b(?:fn|struct|const) (\w*[A-Z]\w*)/g);
  const shortened = shortenFields(sources.map(withoutUnusedStructs));
  const rename = createNamer(sources, kept)(Array.from(declared, ([, name]) => name));
  return shortened.map((source) => withoutOuterBrackets(source.replace(/\b[A-Za-z_]\w*/g, rename)));
}
