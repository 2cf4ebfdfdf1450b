/** `Stone bricks` and `stone_bricks` are the same words. */
function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[^\s_]+/g) ?? [];
}

/** The names that hold every word typed: the exact one first, then those that begin so, then the rest. */
export function searchNames(names: readonly string[], typed: string): string[] {
  const words = wordsOf(typed);
  const wanted = words.join('');
  const rankOf = (name: string): number => {
    const spellings = [name, name.replace(/^.*:/, '')].map((spelling) => wordsOf(spelling).join(''));
    return spellings.includes(wanted) ? 0 : spellings.some((plain) => plain.startsWith(wanted)) ? 1 : 2;
  };
  return names
    .filter((name) => rankOf(name) < 2 || words.every((word) => name.includes(word)))
    .sort((a, b) => rankOf(a) - rankOf(b));
}
