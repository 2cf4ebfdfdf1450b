// A few chunks in a pool, views of them, and what the culling kernels list.
import fc from 'fast-check';
import { expect, onTestFinished } from 'vitest';
import { mat4, vec3, vec4 } from 'wgpu-matrix';
import type { CullView } from '../../src/backend/geometry.ts';
import { StructData } from '../../src/backend/struct.ts';
import { ShownSlots, Slot } from '../../src/backend/webgl2/geometry/slots.ts';
import { CULL_FOR_CAMERA, LAYER_CUTOUT, NEAR, PAGE_QUADS, RUN_QUADS } from '../../src/constants.ts';
import { groupLayer } from '../../src/meshing/quad.ts';
import { Pose } from '../../src/render/camera/pose.ts';
import { View } from '../../src/render/camera/view.ts';
import cullKernel from '../../wgsl/culling/cull.wgsl?CULLING&compute';
import { gpu, makePool, readBuffer } from './gpu-pool.ts';
import { PLANE_AXES, randomVolume, unpackQuad } from './volumes.ts';

/** Neither is a multiple of any pyramid texel. */
export const [WIDTH, HEIGHT] = [301, 171];
const FOV = 1.2;
export const PIXEL_ANGLE = (2 * Math.tan(FOV / 2)) / HEIGHT;
/** The scene lies far from the origin, around this block. */
const CENTRE = [-9_999_872, 256, 5_000_192];

/** A camera, or with `isSun` a shadow cascade. */
export function makeView(offset: number[], direction: number[], switches: number, isSun = false) {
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
  const pose = Object.assign(new Pose(), { fov: (FOV * 180) / Math.PI });
  pose.lookAt(direction[0], direction[1], direction[2]);
  const view = new View();
  view.aim(pose, WIDTH, HEIGHT);
  const culling = isSun ? switches : switches | CULL_FOR_CAMERA;
  const depthPlane = Float32Array.from(w);
  const distantFrom = isSun ? 1e30 : view.distantFrom;
  const fields = {
    clipFromCamera: m,
    planes,
    eye,
    cameraBlock,
    cameraFraction,
    culling,
    pixelAngle: PIXEL_ANGLE,
    depthPlane,
    distantFrom,
    pixelFromCamera: view.pixelFromCamera,
    apparent: view.apparent,
    recession: view.recession,
  };
  for (const [name, value] of Object.entries(fields)) uniforms.data.set(name, value);
  uniforms.upload();
  onTestFinished(() => uniforms.dispose());
  return {
    uniforms,
    planes,
    eye,
    position,
    culling,
    depthPlane,
    distantFrom,
    rows: [x, y, w],
    cameraFraction,
  };
}

export async function makeScene(
  budgetBytes = 9e6,
  volumes = fc.sample(randomVolume, { seed: 6, numRuns: 8 }),
) {
  const { geometry, submit, inspect } = makePool(budgetBytes);
  const orders = volumes.map((volume, slot) => {
    const level = slot >> 2;
    const [x, y, z] = CENTRE.map((at) => at / (32 << level));
    return { slot, volume, walls: true, key: { level, x: x - (slot & 1), y, z: z - (slot & 2) - level } };
  });
  await submit(orders);
  geometry.resize(WIDTH, HEIGHT);
  const { pages, quads } = await inspect();
  const cutoutPages = new Set(
    pages.filter(({ content }) => groupLayer(content & 31) === LAYER_CUTOUT).map(({ page }) => page),
  );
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
    const [words, list, visibleQuads, visibleCutouts] = await Promise.all(
      [geometry.culler.draws, buffers.list, buffers.visibleQuads, buffers.visibleCutouts].map(readBuffer),
    );
    const draws = new StructData(cullKernel.structs.Draw, 4);
    draws.u32.set(words.subarray(0, draws.u32.length));
    const entry = (place: number) => [...new Int32Array(list.buffer, 16 * place, 4)];
    const take = <T>(field: string, which: number, read: (i: number) => T) =>
      Array.from({ length: draws.get(field, which) }, (_, i) => read(i));
    const quadId = (listed: number) => (list[4 * (listed >> 6) + 3] & 0x3ffff) * PAGE_QUADS + (listed & 63);
    for (const which of [2, 3])
      expect(draws.get('instanceCount', which)).toBe(Math.ceil(draws.get('quads', which) / RUN_QUADS));
    expect(draws.get('instanceCount', 1)).toBe(
      draws.get('pages', 1) + Math.ceil(draws.get('cutouts', 1) / PAGE_QUADS),
    );
    return {
      cutouts: take('cutouts', 1, (i) => quadId(visibleCutouts[i])),
      front: take('instanceCount', 0, entry),
      back: take('pages', 1, (i) => entry(list.length / 4 - 1 - i)),
      near: take('quads', 2, (i) => quadId(visibleQuads[i])),
      distant: take('quads', 3, (i) => quadId(visibleQuads[visibleQuads.length - 1 - i])),
    };
  }

  /** The reference of cull_quads.wgsl: where each quad of the listed pages lies on screen. */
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
        return {
          id,
          low,
          high,
          size: 2 ** level,
          isCutout: cutoutPages.has(page),
          isTurnedAway: place(cell)[facing >> 1] * (facing & 1 ? -1 : 1) > 0,
        };
      });
    });
  }
  return { geometry, shown, cull, footprints };
}
