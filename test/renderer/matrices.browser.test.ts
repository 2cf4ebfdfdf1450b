// Cameras given as matrices, against rays that are cast through the world from those matrices alone.
import { describe, expect, it } from 'vitest';
import { mat4d, vec3d } from 'wgpu-matrix';
import { createModel, type Vec3 } from '../../src/index.ts';
import type { Renderer } from '../../src/renderer/index.ts';
import { BACKENDS, colorDistance, expectPixels, expectSamePicture, meanColor } from '../support/index.ts';
import { borrow, HEIGHT, makeRenderer, settledPicture, WIDTH } from './support.ts';

const placed = (from: number[], roll: number, at = [0, 2, 0]) =>
  mat4d.rotateZ(mat4d.cameraAim(from, at, [0, 1, 0]), roll);

const CAMERAS = {
  'with roll': [placed([3.3, 19.2, 12.1], 0.6), mat4d.perspective(0.9, WIDTH / HEIGHT, 0.1, 100)],
  'upside down, off centre': [placed([-7.3, 20.2, 6.1], 3), mat4d.frustum(-0.2, 0.9, -0.5, 0.2, 1, 100)],
  'with oblong pixels': [placed([5.3, 15.2, -12.1], -1), mat4d.perspective(0.8, 1, 0.1, 100)],
  orthographic: [placed([21.3, 24.2, 30.1], 0), mat4d.ortho(-12, 12, -8, 8, 0, 200)],
  'orthographic from afar': [placed([-2100.3, 3000.2, 1400.1], 0.4), mat4d.ortho(-5, 19, -10, 6, 0, 9000)],
  'orthographic and level': [placed([0.3, 3.2, 40], 0, [0.3, 3.2, 0]), mat4d.ortho(-12, 12, -3, 13, 0, 200)],
  'orthographic from above': [
    mat4d.rotateX(mat4d.translation([0.13, 50, 0.17]), -Math.PI / 2),
    mat4d.ortho(-12, 12, -8, 8, 0, 200),
  ],
};

/** What the debug view `normal` should show at a point of the picture, and where that is. */
function cast(renderer: Renderer, worldFromClip: Float64Array, x: number, y: number) {
  const [near, far] = [0, 0.5].map((z) =>
    vec3d.transformMat4([(2 * x) / WIDTH - 1, 1 - (2 * y) / HEIGHT, z], worldFromClip),
  );
  const direction = vec3d.normalize(vec3d.sub(far, near));
  const start = vec3d.addScaled(near, direction, Math.max(vec3d.length(near) - 60, 0));
  const hit = renderer.world.raycast([...start] as never, [...direction] as never, 150);
  return {
    color: hit ? hit.normal.map((part) => 127.5 + 127.5 * part) : [0, 0, 0],
    point: hit && ([...vec3d.addScaled(start, direction, hit.distance)] as unknown as Vec3),
  };
}

describe.each(BACKENDS)('setMatrices on %s', (backend) => {
  it('agrees with ray casts, in the picture and in `project`', async () => {
    const renderer = await makeRenderer({ ...(await borrow(backend)), viewDistance: 160, lod: false });
    renderer.debugView = 'normal';
    for (const [label, [worldFromView, clipFromView]] of Object.entries(CAMERAS)) {
      renderer.camera.setMatrices({ worldFromView, clipFromView });
      const worldFromClip = mat4d.multiply(worldFromView, mat4d.inverse(clipFromView));
      const seen = new Set<string>();
      const isRight = (color: number[], x: number, y: number) =>
        [0.5, 0.35, 0.65].some((dx) =>
          [0.5, 0.35, 0.65].some(
            (dy) => colorDistance(color, cast(renderer, worldFromClip, x + dx, y + dy).color) < 4,
          ),
        );
      await expectPixels(
        await settledPicture(renderer),
        (color, x, y) => (seen.add(`${color}`), isRight(color, x, y)),
        { label, allowed: 2 },
      );
      expect(seen.size, label).toBeGreaterThan(label.endsWith('above') ? 0 : 1);
      const { point } = cast(renderer, worldFromClip, 30.5, 60.5);
      expect(renderer.camera.project(point!), label).toMatchObject({
        x: expect.closeTo(30.5),
        y: expect.closeTo(60.5),
      });
    }
  });

  it('culls nothing that shows, in orthographic and rolled views of hills with caves', async () => {
    const lod = { pixelsPerVoxel: 4, fullDetail: 32 };
    const world = { preset: 'hills', seed: 3 } as const;
    const renderer = await makeRenderer({ ...(await borrow(backend)), world, viewDistance: 256, lod });
    const at = [0, renderer.world.surfaceAt(0, 0)!, 0];
    const worldFromView = placed([40.3, at[1] + 30.2, 25.1], 0.7, at);
    renderer.debugView = 'depth';
    for (const clipFromView of [
      mat4d.ortho(-15, 15, -10, 10, 0, 1),
      mat4d.ortho(-90, 90, -60, 60, 0, 1),
      CAMERAS['with roll'][1],
    ]) {
      renderer.camera.setMatrices({ worldFromView, clipFromView });
      renderer.configure({ culling: {} });
      const [culled, { quadsDrawn }] = [await settledPicture(renderer), renderer.stats()];
      renderer.configure({ culling: { frustum: false, facing: false, occlusion: false } });
      await expectSamePicture(culled, await settledPicture(renderer));
      expect(quadsDrawn).toBeGreaterThan(100);
      expect(quadsDrawn).toBeLessThan(renderer.stats().quadsDrawn / 2);
    }
  });

  it('shows entities and point lights where they are, in an orthographic view', async () => {
    const renderer = await makeRenderer({ ...(await borrow(backend)), effects: { antialias: false } });
    const [worldFromView, clipFromView] = CAMERAS['orthographic from afar'];
    renderer.camera.setMatrices({ worldFromView, clipFromView });
    const colorAt = async (point: Vec3) => {
      const { x, y } = renderer.camera.project(point)!;
      return meanColor(await settledPicture(renderer), [Math.floor(x), Math.floor(y), 1, 1]);
    };
    const model = createModel([1, 1, 1], () => '#ff00ff');
    const entity = renderer.addEntity({ model, position: [8, 0, 5], scale: 2 });
    expect((await colorAt([8, 1, 5]))[1]).toBeLessThan(60);
    entity.position = [8, -2.2, 5];
    renderer.hour = 0;
    const dark = await colorAt([8, 0, 5]);
    expect(dark[1]).toBeGreaterThan(dark[0]);
    renderer.addLight({ position: [8, 1.5, 5], range: 3, intensity: 8, color: '#ffffff' });
    expect((await colorAt([8, 0, 5]))[1]).toBeGreaterThan(dark[1] + 40);
  });

  it('lights an orthographic view, with shadows and water, as a perspective one', async () => {
    const renderer = await makeRenderer({
      ...(await borrow(backend)),
      quality: 'high',
      // `slopes` moves the edge of a shadow by up to a voxel, which here is two pixels.
      effects: { grass: false, clouds: false, sunbeams: false, adaptation: false, slopes: false },
    });
    const { world, camera } = renderer;
    // Its shadow falls on the last spot.
    world.fill([-10, 6, -1], [-2, 6, 6], 'stone');
    world.fill([5, -3, 1], [9, -1, 6], 'water');
    const worldFromView = placed([14.3, 24.2, 20.1], 0.2);
    const colorsBy = async (clipFromView: Float64Array) => {
      camera.setMatrices({ worldFromView, clipFromView });
      const picture = await settledPicture(renderer);
      const spots: Vec3[] = [
        [7, 0, 3.5],
        [0.5, 3, 4.5],
        [5, 4.5, 0],
        [2, 0, 10],
        [-7.5, 0, 3.5],
      ];
      return spots.map((spot) => {
        const { x, y } = camera.project(spot)!;
        return meanColor(picture, [Math.round(x) - 1, Math.round(y) - 1, 3, 3]);
      });
    };
    const expected = await colorsBy(mat4d.perspective(0.7, WIDTH / HEIGHT, 0.1, 100));
    const colors = await colorsBy(mat4d.ortho(-18, 18, -12, 12, 0, 100));
    expect(colors[4][1]).toBeLessThan(colors[3][1] - 30);
    colors.forEach((color, i) => expect(colorDistance(color, expected[i]), `spot ${i}`).toBeLessThan(25));
  });
});

it('refuses matrices that are no camera, and changes nothing', async () => {
  const { camera } = await makeRenderer(await borrow('webgl2'));
  const [worldFromView, clipFromView] = CAMERAS['with roll'];
  const before = [camera.position, camera.direction, camera.fov];
  const refused = (wrong: object) =>
    expect(() => camera.setMatrices({ worldFromView, clipFromView, ...wrong }));
  refused({ worldFromView: mat4d.scale(worldFromView, [1, -1, 1]) }).toThrow('worldFromView must be');
  refused({ worldFromView: mat4d.scale(worldFromView, [1, 2, 1]) }).toThrow('even scale');
  refused({ worldFromView: mat4d.transpose(worldFromView) }).toThrow('column by column');
  refused({ clipFromView: mat4d.multiply(clipFromView, worldFromView) }).toThrow('clipFromView must be');
  refused({ clipFromView: [1, 2, 3] }).toThrow('16');
  refused({ clipFromView: Array(16).fill(NaN) }).toThrow('clipFromView[0]');
  expect([camera.position, camera.direction, camera.fov]).toEqual(before);
  camera.setMatrices({ worldFromView, clipFromView });
  expect(camera.fov).toBeCloseTo((0.9 * 180) / Math.PI);
});
