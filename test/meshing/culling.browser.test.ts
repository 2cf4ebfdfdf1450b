import { describe, expect, it, onTestFinished } from 'vitest';
import { PageLists } from '../../src/backend/webgl2/geometry/page-list.ts';
import * as constants from '../../src/constants.ts';
import { HEIGHT, makeScene, makeView, PIXEL_ANGLE, WIDTH } from './cull-scene.ts';
import { useDevice, gpu, readBuffer } from './gpu-pool.ts';
import { checkerboard, fullChunk } from './volumes.ts';

useDevice();

const { CULL_FACING, CULL_FRUSTUM, CULL_OCCLUSION, DISTANT_BLOCKS, NEAR, PAGE_QUADS } = constants;
const { PHASE_ALL, PHASE_FIRST, PHASE_SECOND, PHASE_TRANSPARENT, PYRAMID_BASE, PYRAMID_LEVELS } = constants;

type Footprint = { low: number[]; high: number[] };

function isOutside({ low, high }: Footprint, margin: number) {
  const isBeside =
    high[0] < -margin || high[1] < -margin || low[0] > WIDTH + margin || low[1] > HEIGHT + margin;
  return high[2] < 0 || (low[2] > NEAR && isBeside);
}

/** A wall with a window in it and a strip of sky above. */
const depthAt = (x: number, y: number) => (y < 20 ? 0 : Math.abs(x - 150) < 25 && y < 90 ? 300 : 40 + x / 64);

function makeDepth(at: typeof depthAt) {
  const texture = gpu.createTexture({ label: 'depth', format: 'r32uint', width: WIDTH, height: HEIGHT });
  const depths = Float32Array.from({ length: WIDTH * HEIGHT }, (_, i) =>
    at(i % WIDTH, Math.floor(i / WIDTH)),
  );
  texture.write(new Uint32Array(depths.buffer));
  onTestFinished(() => texture.dispose());
  return texture;
}

/** Over the pixels whose centres lie in the rectangle. 0 if there are none. */
function farthestIn({ low, high }: Footprint, margin: number) {
  let farthest = 0;
  for (
    let y = Math.max(Math.ceil(low[1] - margin - 0.5), 0);
    y + 0.5 <= Math.min(high[1] + margin, HEIGHT);
    y++
  )
    for (
      let x = Math.max(Math.ceil(low[0] - margin - 0.5), 0);
      x + 0.5 <= Math.min(high[0] + margin, WIDTH);
      x++
    )
      farthest = Math.max(farthest, depthAt(x, y) || Infinity);
  return farthest;
}

const POSES = [
  { offset: [3.3, 40.6, 50.2], direction: [-0.2, -0.4, -1] },
  { offset: [-10.7, 12.4, -20.1], direction: [1, 0.1, 0.3] },
];

describe('the culling kernels', () => {
  it('list the pages that the CPU lists, for the camera and for the sun', async () => {
    const { shown, cull } = await makeScene();
    const lists = new PageLists();
    const texts = (entries: number[][]) => entries.map(String).sort();
    const counts = new Set<number>();
    for (const { offset, direction } of POSES)
      for (const switches of [0, CULL_FACING, CULL_FRUSTUM | CULL_FACING])
        for (const [phase, isSun] of [
          [PHASE_ALL, false],
          [PHASE_ALL, true],
          [PHASE_TRANSPARENT, false],
        ] as const) {
          const view = makeView(offset, direction, switches, isSun);
          const { front, back } = await cull(view, phase);
          lists.fill(shown.all, view, phase === PHASE_TRANSPARENT, false);
          const expected = lists.lists.map(({ words, length }) =>
            Array.from({ length }, (_, i) => [...new Int32Array(words.buffer, 16 * i, 4)]),
          );
          // The CPU lists a page twice if it lies in both ranges of depth.
          expect(texts([...front, ...back])).toEqual([...new Set(texts(expected.flat()))]);
          if (isSun) expect(texts(back)).toEqual(texts(expected[2 * constants.LAYER_CUTOUT]));
          counts.add(front.length);
        }
    expect(counts.size).toBeGreaterThan(8);
  });

  it('cull the quads that face away or lie outside, and part near from distant', async () => {
    const { cull, footprints } = await makeScene();
    const counts = { near: 0, distant: 0, cutouts: 0 };
    for (const { offset, direction } of POSES) {
      const view = makeView(offset, direction, CULL_FRUSTUM | CULL_FACING);
      const { front, near, distant, cutouts } = await cull(view, PHASE_ALL);
      const kept = new Set([...near, ...distant, ...cutouts]);
      const isDistant = new Set(distant);
      expect(kept.size).toBe(near.length + distant.length + cutouts.length);
      counts.cutouts += cutouts.length;
      counts.near += near.length;
      counts.distant += distant.length;
      const wrong = footprints(front, view).filter((quad) => {
        if (!kept.has(quad.id)) return !quad.isTurnedAway && !isOutside(quad, 0);
        const beyond = (quad.low[2] + (quad.isCutout ? 2 * quad.size : 0)) * PIXEL_ANGLE - DISTANT_BLOCKS;
        return (
          quad.isTurnedAway ||
          cutouts.includes(quad.id) !== (quad.isCutout && !isDistant.has(quad.id)) ||
          isOutside(quad, 0.2) ||
          (isDistant.has(quad.id) ? beyond < -1e-5 : beyond > 1e-5)
        );
      });
      expect(wrong).toEqual([]);
    }
    expect(Math.min(counts.near, counts.distant, counts.cutouts)).toBeGreaterThan(20);
  });

  it('draw pages whole when the list of single quads might not hold them', async () => {
    const { cull } = await makeScene(2e6, [fullChunk(), checkerboard()]);
    const view = makeView(POSES[0].offset, POSES[0].direction, 0);
    const { back, near, distant } = await cull(view, PHASE_ALL);
    const visibleQuads = new Set([...near, ...distant]).size;
    expect(Math.min(visibleQuads, back.length)).toBeGreaterThan(100);
    expect(visibleQuads + back.length * PAGE_QUADS).toBe(3 * 32 ** 3);
  });

  it('build a pyramid of the farthest depths, with the sky beyond all', async () => {
    const { geometry, cull } = await makeScene();
    const noisy = (x: number, y: number) =>
      x === 300 && y === 170 ? 0 : 1 + ((x * 7919 + y * y * 104729) % 9973);
    const view = makeView(POSES[0].offset, POSES[0].direction, 0);
    await cull(view, PHASE_ALL, () => geometry.buildPyramid(makeDepth(noisy)));
    const expected = [];
    for (let level = 0, size = PYRAMID_BASE; level < PYRAMID_LEVELS; level++, size *= 4) {
      const across = Math.ceil(WIDTH / size);
      const farthest = new Float32Array(across * Math.ceil(HEIGHT / size));
      for (let y = 0; y < HEIGHT; y++)
        for (let x = 0; x < WIDTH; x++) {
          const at = Math.floor(y / size) * across + Math.floor(x / size);
          farthest[at] = Math.max(farthest[at], noisy(x, y) || Infinity);
        }
      expected.push(
        ...new Uint32Array(farthest.buffer).map((bits, i) => (farthest[i] === Infinity ? 0 : bits) - 1),
      );
    }
    expect((await readBuffer(geometry.culler.pyramid.resources.pyramid)).join()).toBe(expected.join());
  });

  it('keep every quad that shows past the pyramid, in one phase or the other, and drop the hidden', async () => {
    const { geometry, cull, footprints } = await makeScene();
    const { offset, direction } = POSES[0];
    const view = makeView(offset, direction, CULL_FRUSTUM | CULL_FACING | CULL_OCCLUSION);
    const candidates = footprints((await cull(view, PHASE_ALL)).front, view);
    const drawn = async (phase: number, at?: typeof depthAt) => {
      const { near, distant, cutouts } = await cull(
        view,
        phase,
        () => at && geometry.buildPyramid(makeDepth(at)),
      );
      return [...near, ...distant, ...cutouts].sort((a, b) => a - b);
    };
    await drawn(PHASE_SECOND, () => 1);
    expect(await drawn(PHASE_FIRST)).toEqual([]);
    const appeared = await drawn(PHASE_SECOND, depthAt);
    expect(await drawn(PHASE_FIRST)).toEqual(appeared);
    expect(await drawn(PHASE_SECOND, depthAt)).toEqual([]);

    const kept = new Set(appeared);
    const showing = candidates.filter((quad) => !quad.isTurnedAway && farthestIn(quad, 0) >= quad.low[2]);
    const isSmall = ({ low, high }: Footprint) => Math.max(high[0] - low[0], high[1] - low[1]) < 8;
    const hidden = candidates.filter((quad) => isSmall(quad) && farthestIn(quad, 3) < 0.99 * quad.low[2]);
    expect(Math.min(showing.length, hidden.length)).toBeGreaterThan(20);
    expect(showing.filter(({ id }) => !kept.has(id))).toEqual([]);
    expect(hidden.filter(({ id }) => kept.has(id))).toEqual([]);
  });
});
