/** The top-level declarations of WGSL that has no comments. */
export function declarationsOf(wgsl: string): string[] {
  const declarations = [''];
  let depth = 0;
  for (const part of wgsl.split(/(?<=[{};])/)) {
    declarations[declarations.length - 1] += part;
    depth += Number(part.endsWith('{')) - Number(part.endsWith('}'));
    if (depth === 0) declarations.push('');
  }
  return declarations;
}

/** Drops what no entry point reaches. The linker does that for all modules but the first. */
export function withoutUnreached(wgsl: string): string {
  const declarations = declarationsOf(wgsl);
  const nameOf = (text: string): string | undefined =>
    /\b(?:fn|struct|const|override|alias|var(?:<[^>]*>)?)\s*(\w+)/.exec(text)?.[1];
  const reached = new Set(
    declarations.filter((text) => !nameOf(text) || /@(vertex|fragment|compute)\b/.test(text)),
  );
  // A Set's loop also visits what it gains.
  for (const text of reached) {
    const words = new Set(text.match(/(?<![\w.])\w+/g));
    for (const other of declarations) if (words.has(nameOf(other)!)) reached.add(other);
  }
  return declarations.filter((text) => reached.has(text)).join('');
}
