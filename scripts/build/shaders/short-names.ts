// Short names for the shipped shaders. A name comes out the same in every program, so that repeats can be folded.

/** Fields and other names start with different letters, so that more of one kind do not move those of the other. */
const [FIELD_LETTERS, GLOBAL_LETTERS] = ['ABCDEFGH', 'IJKLMNOPQRSTUVWXYZ'];
const STRUCT = /\bstruct \w+\{[^}]*\}/g;
/** In a struct: before its type in WGSL, and after it in GLSL. */
const FIELD = /\w+(?=[:;[])/g;
const MEMBER_ACCESS = /(?<=\.)[A-Za-z_]\w*/g;
/** Entry points, swizzles, the members of what built-in functions return, and names that are short already. */
const FIXED = /^(main|vertex|fragment|[xyzw]{1,4}|[rgba]{1,4}|fract|whole|exp|old_value|exchanged|..?)$/;

type Rename = (name: string) => string;

/**
 * Gives names that `sources` lack, in upper case since those of locals are in lower case. The result takes the names
 * that one program declares, and returns a function that shortens just those.
 */
export function createNamer(
  sources: string[],
  kept?: RegExp,
  letters = GLOBAL_LETTERS,
): (declared: string[]) => Rename {
  const taken = new Set(sources.join(' ').match(/\w+/g));
  const names = new Map<string, string>();
  let next = 0;
  const shorten: Rename = (name) => {
    while (!names.has(name)) {
      const round = Math.floor(next / letters.length);
      const short = letters[next % letters.length] + (round === 0 ? '' : (round - 1).toString(36));
      if (!taken.has(short)) names.set(name, short);
      next++;
    }
    return names.get(name)!;
  };
  return (declared) => {
    const wanted = new Set(declared.filter((name) => !FIXED.test(name) && !kept?.test(name)));
    return (name) => (wanted.has(name) ? shorten(name) : name);
  };
}

/** For minified WGSL or GLSL. The host writes fields by their offsets, which were read before this step. */
export function shortenFields(sources: string[]): string[] {
  const renamerFor = createNamer(sources, undefined, FIELD_LETTERS);
  return sources.map((source) => {
    const rename = renamerFor((source.match(STRUCT) ?? []).flatMap((struct) => struct.match(FIELD) ?? []));
    return source.replace(STRUCT, (struct) => struct.replace(FIELD, rename)).replace(MEMBER_ACCESS, rename);
  });
}
