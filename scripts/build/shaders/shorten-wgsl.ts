// Shortens what minified WGSL declares outside its functions. The host knows resources by their binding numbers,
// which were read before this step.
import { createNamer, shortenFields } from './short-names.ts';

const LITERAL_CONSTANT = /(?<=^|[;}])const ([A-Z]\w*)=(-?\d+(?:\.\d+)?);/g;
const GLOBAL = /(?:\b(?:fn |struct |const |var<[^>]*>)|\)var )(\w+)/g;
/** Not a member, an attribute, or one of the words that only an attribute takes. */
const FREE_NAME = /(?<![\w.@]|@(?:builtin|interpolate)\([^)]*)[A-Za-z_]\w*/g;

/** Writes a constant's number in its place. Both are abstract, so the types stay as they are. */
function inlineConstants(source: string, kept: RegExp): string {
  const values = new Map<string, string>();
  const declarationCount = (name: string): number =>
    source.match(new RegExp(`\\b(?:const|let|var) ${name}\\b|\\b${name}:`, 'g'))!.length;
  const rest = source.replace(LITERAL_CONSTANT, (declaration, name: string, value: string) => {
    if (kept.test(name) || declarationCount(name) > 1) return declaration;
    values.set(name, value.startsWith('-') ? `(${value})` : value);
    return '';
  });
  return rest.replace(FREE_NAME, (name) => values.get(name) ?? name);
}

/** Names that match `kept` stay. */
export function shortenWgsl(sources: string[], kept: RegExp): string[] {
  const inlined = sources.map((source) => inlineConstants(source, kept));
  const renamerFor = createNamer(inlined, kept);
  return shortenFields(inlined).map((source) => {
    const rename = renamerFor(Array.from(source.matchAll(GLOBAL), ([, name]) => name));
    return source.replace(FREE_NAME, rename).replace(/,(?=[})])/g, '');
  });
}
