// Turns a seed or a file into a PNG, with no browser. After `npm run build:lib`:
//   npx tsx examples/node/main.ts --seed 42 --out continent.png
//   npx tsx examples/node/main.ts --file castle.vox --samples 64 --out castle.png
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { encode } from 'fast-png';
import { createRenderer, type Settings, type WorldConfig } from 'voxelith/renderer';
import { create } from 'webgpu';
import { sceneOfFile, type Scene } from './scene.ts';

const { values: args } = parseArgs({
  options: {
    file: { type: 'string' },
    seed: { type: 'string', default: '42' },
    preset: { type: 'string', default: 'continent' },
    size: { type: 'string', default: '960x540' },
    quality: { type: 'string', default: 'medium' },
    distance: { type: 'string' },
    samples: { type: 'string' },
    out: { type: 'string', default: 'picture.png' },
  },
});
const [width, height] = args.size.split('x').map(Number);
const scene: Scene = args.file
  ? await sceneOfFile(args.file)
  : { world: { preset: args.preset as WorldConfig['preset'], seed: Number(args.seed) } };

// Dawn lasts only as long as something refers to this object, so it is exported.
export const gpu = create([]);
const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
if (!adapter)
  throw new Error('Dawn found no GPU. docs/graphics/node.md says how to draw on the CPU instead.');
const device = await adapter.requestDevice();

const renderer = await createRenderer({
  device,
  width,
  height,
  world: scene.world,
  quality: args.quality as Settings['quality'],
  ...scene.settings,
  ...(args.distance && { viewDistance: Number(args.distance) }),
});
scene.arrange?.(renderer);
await renderer.settled();
const picture = await (args.samples ? renderer.photo({ samples: Number(args.samples) }) : renderer.capture());
renderer.dispose();
device.destroy();

writeFileSync(args.out, encode(picture));
console.log(`Wrote ${args.out}, drawn by ${adapter.info.description}.`);
