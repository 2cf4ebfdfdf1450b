/** One folder of examples/. With a `command` it needs more than a static host, so the gallery has only its source. */
export interface Example {
  folder: string;
  title: string;
  text: string;
  command?: string;
}

export const EXAMPLES: Example[] = [
  { folder: 'hello', title: 'Hello, world', text: 'A world, an edit and a camera.' },
  { folder: 'game', title: 'A small game', text: 'Sheep with bodies, a label and a score.' },
  {
    folder: 'terrain',
    title: 'Custom terrain',
    text: 'Terrain and blocks of your own, swapped while running.',
  },
  { folder: 'viewer', title: 'File viewer', text: 'Your model, on a canvas that draws only on a change.' },
  { folder: 'embed', title: 'One tag to embed', text: 'Several viewers on one page.' },
  { folder: 'three', title: 'In a three.js scene', text: 'Blocks and meshes that hide each other.' },
  { folder: 'fiber', title: 'With React Three Fiber', text: 'The same, from a hook.' },
  { folder: 'worker', title: 'In a worker', text: 'The renderer off the main thread.' },
  { folder: 'capture', title: 'Capture', text: 'A picture with no canvas on the page.' },
  {
    folder: 'multiplayer',
    title: 'Multiplayer',
    text: 'Two browsers and a server that checks every edit.',
    command: 'npm run multiplayer',
  },
  {
    folder: 'server',
    title: 'Chunks from a server',
    text: 'Dunes over HTTP, with coarse levels. Open /examples/server/.',
    command: 'npm start',
  },
  {
    folder: 'node',
    title: 'In Node',
    text: 'A seed or a file to a PNG, with no browser.',
    command: 'npx tsx examples/node/main.ts --seed 42 --out continent.png',
  },
  {
    folder: 'no-bundler',
    title: 'No bundler',
    text: 'An import map. Serve the repository with any static server.',
    command: 'npm run build:lib',
  },
];

/** An address of the page, and the name of its picture in docs/pictures. */
export const WORLDS = [
  { picture: 'first-view', title: 'A continent', query: '?preset=continent&seed=42&hour=7.75' },
  { picture: 'islands', title: 'Floating islands', query: '?preset=islands&seed=42&hour=9' },
  { picture: 'canyons', title: 'Canyons', query: '?preset=canyons&seed=42&hour=9' },
  { picture: 'wilds', title: 'The wilds', query: '?preset=wilds&seed=42&hour=9' },
  {
    picture: 'diorama-night',
    title: 'A diorama at night',
    query: '?preset=continent&seed=42&hour=2.5&view=diorama',
  },
  { picture: 'graph-6', title: 'Write your own terrain', query: '#terrain' },
];
