// Shortens what minified WGSL declares outside its functions. The host knows resources by their binding numbers and
// fields by their offsets, which were read before this step, so it needs none of these names.

const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LITERAL_CONSTANT = /(?<=^|[;}])const ([A-Z]\w*)=(-?\d+(?:\.\d+)?);/g;
const GLOBAL = /\b(?:fn |struct |const |var<[^>]*>|\)var )(\w+)/g;
const STRUCT = /\bstruct \w+\{[^}]*\}/g;
const FIELD = /\w+(?=:)/g;
const MEMBER_ACCESS = /(?<=\.)[A-Za-z_]\w*/g;
/** Not a member, an attribute, or one of the words that only an attribute takes. */
const FREE_NAME = /(?<![\w.@]|@(?:builtin|interpolate)\([^)]*)[A-Za-z_]\w*/g;
/** Entry points, swizzles, the members of what built-in functions return, and names that are short already. */
const FIXED = /^(main|vertex|fragment|[xyzw]{1,4}|[rgba]{1,4}|fract|whole|exp|old_value|exchanged|..?)$/;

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

/** Gives each name a short one that `sources` lack, and the same one each time. Locals are in lower case. */
function createNamer(sources: string[]): (name: string) => string {
  const taken = new Set(sources.join(' ').match(/\w+/g));
  const names = new Map<string, string>();
  let next = 0;
  return (name) => {
    while (!names.has(name)) {
      const short = UPPER[next % 26] + (next < 26 ? '' : (Math.floor(next / 26) - 1).toString(36));
      if (!taken.has(short)) names.set(name, short);
      next++;
    }
    return names.get(name)!;
  };
}

/** A name comes out the same in every program, so that repeats can be folded. Names that match `kept` stay. */
export function shortenWgsl(sources: string[], kept: RegExp): string[] {
  const [globalName, fieldName] = [createNamer(sources), createNamer(sources)];
  const renamer = (names: string[], shorten: (name: string) => string): ((name: string) => string) => {
    const declared = new Set(names.filter((name) => !FIXED.test(name) && !kept.test(name)));
    return (name) => (declared.has(name) ? shorten(name) : name);
  };
  return sources.map((original) => {
    const source = inlineConstants(original, kept);
    const fields = (source.match(STRUCT) ?? []).flatMap((struct) => struct.match(FIELD) ?? []);
    const globals = Array.from(source.matchAll(GLOBAL), ([, name]) => name);
    const renameField = renamer(fields, fieldName);
    return source
      .replace(STRUCT, (struct) => struct.replace(FIELD, renameField))
      .replace(MEMBER_ACCESS, renameField)
      .replace(FREE_NAME, renamer(globals, globalName))
      .replace(/,(?=[})])/g, '');
  });
}
