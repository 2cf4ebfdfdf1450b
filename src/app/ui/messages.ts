// The library advises a programmer. The visitor has only the page's controls.

/** Each sentence that names an option or a call, and what the page says in its place. */
export const REWORDED: [string, string][] = [
  ['Read a part of it with the region option.', 'Save a smaller part of it from the program that made it.'],
  ['Read it in parts, with openWorld or the region option.', 'Open its region files one at a time.'],
  ["To use its brightness, set the encoding to 'gray'.", ''],
  [
    'This world was saved with a chunk source. Assign world.source first.',
    'The file that this world was made from is not open. Open the world again from Menu, under Worlds.',
  ],
  ['The preset of a world with a chunk source', 'The preset of a world that is read from a file'],
  ['The chunk source failed on', "The world's file cannot be read at"],
];

export function forVisitor(message: string): string {
  return REWORDED.reduce((text, [advice, instead]) => text.replace(advice, instead), message).trim();
}
