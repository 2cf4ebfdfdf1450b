/** Every section in the order of a run, with what it measures. */
export const SECTION_TITLES = {
  meshing: 'Generating and meshing hills, beside ao-mesher',
  patterns: 'The same for a sphere and a checkerboard',
  load: 'Time to a complete view, beside noa',
  frame: 'Frame time near and at the horizon, beside noa',
  distances: 'Five view distances, and CPU time with the camera turning',
  memory: 'Geometry bytes at the horizon and 1920 × 1080',
  flight: 'A scripted flight, and the longest main-thread task',
  streaming: 'A view at 1920 × 1080 against a stand-in GPU that costs nothing',
  edits: 'An edit in every frame, and a storm of them',
  optimisations: 'What each optimisation is worth',
  pooling: 'Page reuse against fresh allocation',
  solid: '169 solid chunks, beside one instanced cube a block',
  effects: 'The cost of each effect',
  continent: 'Planning, chunk throughput and the horizon on the continent',
  game: '500 animated characters beside still ones, 5,000 bodies, and a flood',
  graphs: 'A terrain graph beside the hand-written hills and deepslate, and the horizon of each graph preset',
  passes: 'The time and work of each pass at 1920 × 1080, and all GPU memory',
  steadiness: 'Flicker of far land in a slow pan, and its distance from a supersampled picture',
  diorama: 'Pages and voxels a second in the diorama, and its voxels against its bytes',
  minecraft: 'The jar that --jar names made ready, and a --build meshed beside deepslate',
  worlds: 'The region that --region names read, loaded and seen from afar, and a world of 200 of it',
  commit: 'Loading and frames beside an earlier commit, which --against names',
};
export type SectionName = keyof typeof SECTION_TITLES;
export const SECTION_NAMES = Object.keys(SECTION_TITLES) as SectionName[];

/** On a software adapter these take minutes, so there a quick run leaves them out unless they are named. */
export const SLOW_SECTIONS: readonly SectionName[] = [
  'distances',
  'memory',
  'streaming',
  'edits',
  'optimisations',
  'solid',
  'effects',
  'continent',
  'game',
  'graphs',
  'passes',
  'steadiness',
  'diorama',
];

/** Reads a list such as `meshing,frame`. */
export function parseSections(list: string): SectionName[] {
  const names = list.split(',').map((name) => name.trim());
  const unknown = names.find((name) => !Object.hasOwn(SECTION_TITLES, name));
  if (unknown !== undefined)
    throw new Error(`There is no section "${unknown}". The sections are ${SECTION_NAMES.join(', ')}.`);
  return SECTION_NAMES.filter((name) => names.includes(name));
}
