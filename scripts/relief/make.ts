// Makes assets/relief.json, the built-in relief tiles. Saved worlds name them by hash, so a released file must stay.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { predictHeight, STORED_LEVELS } from '../../src/terrain/classic/map/tile-coding.ts';
import { RELIEF_TILE } from '../../src/terrain/classic/table/layout.ts';
import { erode, type Erosion } from './erosion.ts';

const TILES: Erosion[] = [
  { seed: 11, lowland: 0.06, concavity: 0.52, creep: 0.8, talus: 0.02 },
  { seed: 27, lowland: 0.04, concavity: 0.46, creep: 0.6, talus: 0.02 },
  { seed: 35, lowland: 0.05, concavity: 0.56, creep: 0.9, talus: 0.02 },
];

/** Above 1, valley floors widen and summits sharpen. */
const SHARPENING = 1.3;

function residuals(heights: Float64Array): Int8Array {
  const highest = heights.reduce((a, b) => Math.max(a, b));
  const stored = new Int16Array(heights.length);
  return Int8Array.from(heights, (height, i) => {
    const predicted = predictHeight(stored, i);
    const residual = Math.min(
      Math.max(Math.round((height / highest) ** SHARPENING * STORED_LEVELS) - predicted, -128),
      127,
    );
    stored[i] = predicted + residual;
    return residual;
  });
}

const bytes = Buffer.concat(
  TILES.map((rules) => new Uint8Array(residuals(erode(rules, RELIEF_TILE)).buffer)),
);
const name = `eroded-${createHash('sha256').update(bytes).digest('hex').slice(0, 8)}`;
const deflated = deflateSync(bytes, { level: 9 }).toString('base64');
writeFileSync('assets/relief.json', `${JSON.stringify({ name, deflated }, null, 2)}\n`);
console.log(
  `${name}: ${deflated.length} bytes. BUILTIN_TILES in src/terrain/classic/config/land.ts must name it.`,
);
