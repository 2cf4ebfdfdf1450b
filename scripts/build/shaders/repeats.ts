// gzip sees only the last 32 kB, and shader programs repeat each other across ten times that.
import { declarationsOf } from '../../shaders/wgsl-text.ts';

/** Shorter repeats are left to gzip. */
const MIN_REPEAT = 48;
const MAX_CANDIDATES = 16;

/**
 * Replaces each long repeat by `` `start length` ``, in base 36. The text must have no backtick. It is taken to follow
 * `base`, which it may repeat too.
 */
export function foldRepeats(own: string, base = ''): string {
  const text = base + own;
  if (text.includes('`')) throw new Error('Text with a backtick cannot be folded.');
  const places = new Map<string, number[]>();
  let folded = '';
  for (let at = 0; at < text.length;) {
    let [start, length] = [0, 0];
    const isOwn = at >= base.length;
    const candidates = isOwn ? places.get(text.slice(at, at + MIN_REPEAT)) : [];
    for (const earlier of candidates ?? []) {
      let same = 0;
      while (earlier + same < at && text[earlier + same] === text[at + same]) same++;
      if (same > length) [start, length] = [earlier, same];
    }
    if (length < MIN_REPEAT) length = 1;
    if (isOwn) folded += length > 1 ? `\`${start.toString(36)} ${length.toString(36)}\`` : text[at];
    for (const end = at + length; at < end; at++) {
      const key = text.slice(at, at + MIN_REPEAT);
      const known = places.get(key) ?? [];
      if (known.length < MAX_CANDIDATES) places.set(key, [...known, at]);
    }
  }
  return folded;
}

/**
 * WGSL may declare in any order. With the same order in every program, and together what the same programs share,
 * the repeats are few and long.
 */
export function alignDeclarations(sources: string[]): string[] {
  const programs = sources.map(declarationsOf);
  const users = new Map<string, string>();
  for (const declaration of programs.flat())
    users.set(declaration, programs.map((program) => Number(!program.includes(declaration))).join(''));
  const order = [...users.keys()].sort((a, b) => users.get(a)!.localeCompare(users.get(b)!));
  return programs.map((program) => order.filter((declaration) => program.includes(declaration)).join(''));
}
