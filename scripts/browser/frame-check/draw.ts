// Runs in the browser under test, and uses the public API alone.
import { vec3d } from 'wgpu-matrix';
import { createEngine, type Engine } from '../../../src/index.ts';
import { depthErrors } from './depth.ts';
import type { BackendName, FrameReport } from './report.ts';

type Vector = [number, number, number];

const WIDTH = 320;
const HEIGHT = 180;
const VIEW_DISTANCE_BLOCKS = 64;
/** Well inside the view distance, so that whatever a ray hits is drawn. */
const REACH_BLOCKS = 44;
const SAMPLE_STEP_PIXELS = 7;
const GAZE: Vector = [10, -9, 7];

/** The centre of a pixel, then four points around it. A pixel is compared only if all see the same normal. */
const PIXEL_PROBES = [
  [0.5, 0.5],
  [0.25, 0.25],
  [0.75, 0.25],
  [0.25, 0.75],
  [0.75, 0.75],
];

/** The direction through a point of the picture, given in pixels from its top left corner. */
function rayThrough(x: number, y: number, fovDegrees: number): Vector {
  const forward = vec3d.normalize(GAZE);
  const right = vec3d.normalize(vec3d.cross(forward, [0, 1, 0]));
  const up = vec3d.cross(right, forward);
  const perPixel = (2 * Math.tan((fovDegrees * Math.PI) / 360)) / HEIGHT;
  const across = vec3d.addScaled(forward, right, (x - WIDTH / 2) * perPixel);
  const [dx, dy, dz] = vec3d.normalize(vec3d.addScaled(across, up, (HEIGHT / 2 - y) * perPixel));
  return [dx, dy, dz];
}

function compareNormals(
  engine: Engine,
  eye: Vector,
  image: ImageData,
): Pick<FrameReport, 'compared' | 'mismatches'> {
  const mismatches: string[] = [];
  let compared = 0;
  for (let y = 0; y < HEIGHT; y += SAMPLE_STEP_PIXELS) {
    for (let x = 0; x < WIDTH; x += SAMPLE_STEP_PIXELS) {
      const [normal, ...around] = PIXEL_PROBES.map(
        ([u, v]) =>
          engine.world.raycast(eye, rayThrough(x + u, y + v, engine.camera.fov), REACH_BLOCKS)?.normal,
      );
      if (!normal || around.some((other) => String(other) !== String(normal))) continue;
      compared++;
      const offset = (y * image.width + x) * 4;
      const colour = Array.from(image.data.subarray(offset, offset + 3));
      if (colour.some((byte, axis) => Math.abs(byte - (normal[axis] + 1) * 127.5) > 1)) {
        mismatches.push(`pixel ${x},${y} is ${colour} where the ray meets ${normal}`);
      }
    }
  }
  return { compared, mismatches };
}

/** On one back end: draws hills with the default effects and as normals to compare with rays, then tries depth. */
export async function drawFrames(backend: BackendName): Promise<FrameReport> {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = `width: ${WIDTH}px; height: ${HEIGHT}px`;
  const engine = await createEngine({
    canvas,
    backend,
    world: { preset: 'hills', seed: 42 },
    viewDistance: VIEW_DISTANCE_BLOCKS,
    pixelRatio: 1,
    autoStart: false,
  });
  try {
    const eye: Vector = [0.3, engine.world.surfaceAt(0, 0)! + 12.4, 0.6];
    engine.camera.position = eye;
    engine.camera.lookAt([eye[0] + GAZE[0], eye[1] + GAZE[1], eye[2] + GAZE[2]]);
    await engine.settled();

    const { data } = await engine.capture();
    const colours = new Set(new Uint32Array(data.slice().buffer)).size;
    engine.debugView = 'normal';
    const normals = compareNormals(engine, eye, await engine.capture());
    return { backend: engine.backend, colours, ...normals, depthErrors: await depthErrors(engine) };
  } finally {
    engine.dispose();
    canvas.remove();
  }
}
