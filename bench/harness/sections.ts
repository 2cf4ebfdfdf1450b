/** Every section in the order of a run, with what it measures. */
export const SECTION_TITLES = {
  meshing: 'Generating and meshing hills, beside ao-mesher',
  patterns: 'The same for a sphere and a checkerboard',
  load: 'Time to a complete view, beside noa',
  frame: 'Frame time near and at the horizon, beside noa',
};
export type SectionName = keyof typeof SECTION_TITLES;
export const SECTION_NAMES = Object.keys(SECTION_TITLES) as SectionName[];

/** On a software adapter these take minutes, so there a quick run leaves them out unless they are named. */
export const SLOW_SECTIONS: readonly SectionName[] = [];

/** Reads a list such as `meshing,frame`. */
export function parseSections(list: string): SectionName[] {
  const names = list.split(',').map((name) => name.trim());
  const unknown = names.find((name) => !Object.hasOwn(SECTION_TITLES, name));
  if (unknown !== undefined)
    throw new Error(`There is no section "${unknown}". The sections are ${SECTION_NAMES.join(', ')}.`);
  return SECTION_NAMES.filter((name) => names.includes(name));
}
