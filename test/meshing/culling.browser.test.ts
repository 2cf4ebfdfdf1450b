import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { mat4, vec3, vec4 } from 'wgpu-matrix';
import { PAGE_BYTES, type CullView } from '../../src/backend/geometry.ts';
import { StructData } from '../../src/backend/struct.ts';
import { PageLists } from '../../src/backend/webgl2/page-list.ts';
import { ShownSlots, Slot } from '../../src/backend/webgl2/slots.ts';
import * as constants from '../../src/constants.ts';
import cullKernel from '../../wgsl/culling/cull.wgsl?CULLING&compute';
import { gpu, makePool, readBuffer } from './gpu-pool.ts';
import { PLANE_AXES, randomVolume, unpackQuad } from './volumes.ts';

const { CULL_FACING, CULL_FRUSTUM, CULL_OCCLUSION, DISTANT_BLOCKS, NEAR, PAGE_QUADS } = constants;
const { PHASE_ALL, PHASE_FIRST, PHASE_SECOND, PHASE_TRANSPARENT, PYRAMID_BASE, PYRAMID_LEVELS } = constants;
/** Neither is a multiple of any pyramid texel. */
const [WIDTH, HEIGHT] = [301, 171];
const FOV = 1.2;
const PIXEL_ANGLE = (2 * Math.tan(FOV / 2)) / HEIGHT;
/** The scene lies far from the origin, around this block. */
const CENTRE = [-9_999_872, 256, 5_000_192];

/** A camera, or with `isSun` a shadow cascade. */
function makeView(offset: number[], direction: number[], switches: number, isSun = false) {
  const projection = isSun
    ? mat4.ortho(-40, 40, -40, 40, 90, -90)
    : mat4.perspectiveReverseZ(FOV, WIDTH / HEIGHT, NEAR, Infinity);
  const m = mat4.multiply(projection, mat4.lookAt([0, 0, 0], direction, [0, 1, 0]));
  const [x, y, z, w] = [0, 1, 2, 3].map((row) => [0, 4, 8, 12].map((column) => m[column + row]));
  const sides = [vec4.sub(w, z), z, vec4.add(w, x), vec4.sub(w, x), vec4.add(w, y), vec4.sub(w, y)];
  const planes = Float32Array.from(sides.flatMap((plane) => [...plane]));
  const eye = Float32Array.from(isSun ? [...vec3.negate(direction), 0] : [0, 0, 0, 1]);
  const position = offset.map((at, axis) => CENTRE[axis] + at);
  const uniforms = gpu.createUniforms(cullKernel.structs.View);
  const cameraBlock = position.map(Math.floor);
  const cameraFraction = position.map((at, axis) => at - cameraBlock[axis]);
  const fields = {
    clipFromCamera: m,
    planes,
    eye,
    cameraBlock,
    cameraFraction,
    switches,
    pixelAngle: PIXEL_ANGLE,
  };
  for (const [name, value] of Object.entries(fields)) uniforms.data.set(name, value);
  uniforms.upload();
  onTestFinished(() => uniforms.dispose());
  return { uniforms, planes, eye, position, switches, rows: [x, y, w], cameraFraction };
}

async function makeScene(budgetBytes = 9e6) {
  const { geometry, submit, inspect } = makePool(budgetBytes);
  const orders = fc.sample(randomVolume, { seed: 6, numRuns: 8 }).map((volume, slot) => {
    const level = slot >> 2;
    const [x, y, z] = CENTRE.map((at) => at / (32 << level));
    return { slot, volume, walls: true, key: { level, x: x - (slot & 1), y, z: z - (slot & 2) - level } };
  });
  await submit(orders);
  geometry.resize(WIDTH, HEIGHT);
  const { pages, quads } = await inspect();
  const shown = new ShownSlots();
  // The first is meshed, but not shown.
  for (const { slot, key } of orders.slice(1)) {
    const own = pages.filter((page) => page.slot === slot);
    const twin = Object.assign(new Slot(), { walls: (slot * 23) & 63 });
    twin.pageIds = Uint32Array.from(own, ({ page }) => page);
    twin.pages = Uint32Array.from(own.flatMap(({ content, bounds }) => [content, bounds]));
    shown.add(twin, key);
    geometry.show(slot, key, twin.walls);
  }

  async function cull(view: CullView, phase: number, before = () => {}) {
    gpu.beginFrame();
    geometry.beginFrame();
    before();
    geometry.cull(view, phase);
    gpu.endFrame();
    const { buffers } = geometry.pool;
    const [words, list, sifted] = await Promise.all(
      [geometry.culler.draws, buffers.list, buffers.sifted].map(readBuffer),
    );
    const draws = new StructData(cullKernel.structs.Draw, 4);
    draws.u32.set(words.subarray(0, draws.u32.length));
    const entry = (place: number) => [...new Int32Array(list.buffer, 16 * place, 4)];
    const take = <T>(field: string, which: number, read: (i: number) => T) =>
      Array.from({ length: draws.get(field, which) }, (_, i) => read(i));
    const quadId = (listed: number) => (list[4 * (listed >> 6) + 3] & 0x3ffff) * PAGE_QUADS + (listed & 63);
    for (const which of [2, 3])
      expect(draws.get('instanceCount', which)).toBe(
        Math.ceil(draws.get('quads', which) / constants.RUN_QUADS),
      );
    return {
      front: take('instanceCount', 0, entry),
      back: take('instanceCount', 1, (i) => entry(list.length / 4 - 1 - i)),
      near: take('quads', 2, (i) => quadId(sifted[i])),
      distant: take('quads', 3, (i) => quadId(sifted[sifted.length - 1 - i])),
    };
  }

  /** The reference of sift.wgsl: where each quad of the listed pages lies on screen. */
  function footprints(entries: number[][], { rows, cameraFraction }: ReturnType<typeof makeView>) {
    return entries.flatMap((entry) => {
      const [page, facing, level] = [entry[3] & 0x3ffff, (entry[3] >> 25) & 7, entry[3] >>> 28];
      const [u, v] = PLANE_AXES[facing >> 1];
      return Array.from({ length: ((entry[3] >> 18) & 127) + 1 }, (_, i) => {
        const id = page * PAGE_QUADS + i;
        const { cell, width, height } = unpackQuad(quads[2 * id], 0);
        cell[facing >> 1] += 1 - (facing & 1);
        const place = (at: number[]) =>
          at.map((part, axis) => entry[axis] + part * 2 ** level - cameraFraction[axis]);
        const corners = [0, 1, 2, 3].map((corner) => {
          const point = place(
            cell.map(
              (at, axis) => at + (axis === u && corner & 1 ? width : axis === v && corner & 2 ? height : 0),
            ),
          );
          const [x, y, w] = rows.map((row) => row[0] * point[0] + row[1] * point[1] + row[2] * point[2]);
          return [((1 + x / w) * WIDTH) / 2, ((1 - y / w) * HEIGHT) / 2, w];
        });
        const [low, high] = [Math.min, Math.max].map((pick) =>
          [0, 1, 2].map((n) => pick(...corners.map((at) => at[n]))),
        );
        return { id, low, high, isTurnedAway: place(cell)[facing >> 1] * (facing & 1 ? -1 : 1) > 0 };
      });
    });
  }
  return { geometry, pageCount: pages.length, shown, cull, footprints };
}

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

  it('sift out the quads that face away or lie outside, and part near from distant', async () => {
    const { cull, footprints } = await makeScene();
    const counts = { near: 0, distant: 0 };
    for (const { offset, direction } of POSES) {
      const view = makeView(offset, direction, CULL_FRUSTUM | CULL_FACING);
      const { front, near, distant } = await cull(view, PHASE_ALL);
      const kept = new Set([...near, ...distant]);
      const isDistant = new Set(distant);
      expect(kept.size).toBe(near.length + distant.length);
      counts.near += near.length;
      counts.distant += distant.length;
      const wrong = footprints(front, view).filter((quad) => {
        if (!kept.has(quad.id)) return !quad.isTurnedAway && !isOutside(quad, 0);
        const beyond = quad.low[2] * PIXEL_ANGLE - DISTANT_BLOCKS;
        return (
          quad.isTurnedAway ||
          isOutside(quad, 0.2) ||
          (isDistant.has(quad.id) ? beyond < -1e-5 : beyond > 1e-5)
        );
      });
      expect(wrong).toEqual([]);
    }
    expect(Math.min(counts.near, counts.distant)).toBeGreaterThan(20);
  });

  it('draw pages whole when the list of single quads might not hold them', async () => {
    const roomy = await makeScene();
    const tight = await makeScene(
      9e6 - (roomy.geometry.pageCapacity - roomy.pageCount - 8) * (PAGE_BYTES + 4 * constants.SIFTED_QUADS),
    );
    const view = makeView(POSES[0].offset, POSES[0].direction, 0);
    const [expected, actual] = [await roomy.cull(view, PHASE_ALL), await tight.cull(view, PHASE_ALL)];
    const total = ({ back, near, distant }: typeof actual) =>
      back.reduce((sum, entry) => sum + ((entry[3] >> 18) & 127) + 1, new Set([...near, ...distant]).size);
    expect(actual.back.length).toBeGreaterThan(expected.back.length);
    expect(total(actual)).toBe(total(expected));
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
      const { near, distant } = await cull(view, phase, () => at && geometry.buildPyramid(makeDepth(at)));
      return [...near, ...distant].sort((a, b) => a - b);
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
