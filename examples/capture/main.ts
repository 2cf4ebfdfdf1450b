import { createEngine } from 'voxelith';

// A canvas that is not in the document keeps the size that it is given.
const size = { width: innerWidth, height: innerHeight };
const canvas = Object.assign(document.createElement('canvas'), size);
const world = { preset: 'hills', seed: 42 } as const;
const engine = await createEngine({ canvas, world, quality: 'low', viewDistance: 1024, autoStart: false });
engine.hour = 16.5;
engine.camera.position = [0, 140, 0];
engine.camera.lookAt([100, 90, -100]);
await engine.settled();
const picture = await engine.capture();
engine.dispose();

const sheet = Object.assign(document.createElement('canvas'), size);
sheet.getContext('2d')!.putImageData(picture, 0, 0);
document.querySelector('img')!.src = sheet.toDataURL();
