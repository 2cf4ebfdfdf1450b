// A model in a studio: plain ground under a plain sky.
import type { Vec3 } from '../../common/check.ts';
import type { FileModel } from '../../formats/index.ts';
import type { WorldConfig } from '../../world/config.ts';
import { dressedWorld } from './dress.ts';
import { openSides } from './open-side.ts';
import type { FileScene, SceneOptions } from './types.ts';

const SKY = { sky: '#b4c0d2', fog: '#d5d8dc', sun: '#fff6ea' } as const;
const FLOOR: WorldConfig = {
  preset: 'flat',
  blocks: [{ name: 'studio_floor', color: '#a9a9a8' }],
  soil: [{ block: 'studio_floor', thickness: 1 }],
};
/** From the camera that frames a model to its far side, in halves of its diagonal. */
const DEPTH_OF_VIEW = 4.2;
/** In blocks. The ground is at full detail as far out as the model is, which takes time. */
const [LEAST_REACH, MOST_DETAIL, MOST_SHADOWS] = [96, 512, 2048];

/** The ground fades at this many times the model's distance, or at that many blocks. */
const [VIEW_REACHES, MOST_VIEW] = [8, 65536];

/** Around the model in its picture, as a share of its size. */
const MARGIN = 0.04;

const each = (part: (axis: number) => number): Vec3 => [part(0), part(1), part(2)];

/** The frames keep their places among themselves, and stand on the ground around the origin. */
export async function modelScene(frames: readonly FileModel[], options: SceneOptions): Promise<FileScene> {
  const filled = frames.filter(({ count }) => count > 0);
  const boxed = filled.length > 0 ? filled : frames;
  const low = each((axis) => Math.min(...boxed.map(({ origin }) => origin[axis])));
  const size = each(
    (axis) =>
      Math.max(...boxed.map((frame) => frame.origin[axis] + frame.size[axis]), low[axis] + 1) - low[axis],
  );
  const min: Vec3 = [-(size[0] >> 1), 0, -(size[2] >> 1)];
  const max = each((axis) => min[axis] + size[axis] - 1);
  const offset = each((axis) => low[axis] - min[axis]);
  const world = await dressedWorld(
    { ...(options.floor === false ? { preset: 'empty' } : FLOOR), skyColors: SKY },
    options,
  );

  let shown: FileModel | undefined;
  function showFrame(frame: number): void {
    const cornerOf = ({ origin }: FileModel): Vec3 => each((axis) => origin[axis] - offset[axis]);
    const next = frames[frame % frames.length];
    world.group(
      () => {
        if (shown?.count)
          world.fill(
            cornerOf(shown),
            each((axis) => cornerOf(shown!)[axis] + shown!.size[axis] - 1),
            'air',
          );
        if (next.count > 0) world.place(next, cornerOf(next));
      },
      { undoable: false },
    );
    shown = next;
  }
  showFrame(0);

  const [x, z] = openSides(boxed[0]);
  const reach = Math.max((DEPTH_OF_VIEW * Math.hypot(...size)) / 2, LEAST_REACH);
  return {
    world,
    bounds: { min, max },
    framed: {
      min: each((axis) => min[axis] - MARGIN * size[axis]),
      max: each((axis) => max[axis] + MARGIN * size[axis]),
    },
    direction: [-0.55 * x, -0.5, -0.8 * z],
    fov: 40,
    // The sun is in the south. It lights one of the two sides that show.
    hour: x * z > 0 ? 14.25 : 9.25,
    settings: {
      viewDistance: Math.min(Math.ceil(VIEW_REACHES * reach), MOST_VIEW),
      lod: { fullDetail: Math.min(reach, MOST_DETAIL), ...(reach > MOST_DETAIL && { pixelsPerVoxel: 2 }) },
      effects: {
        shadows: { distance: Math.min(reach, MOST_SHADOWS) },
        fog: { density: Math.min(LEAST_REACH / reach, 1) },
        clouds: false,
        adaptation: false,
        sunbeams: false,
      },
    },
    section: null,
    offset,
    ...(frames.length > 1 && { showFrame }),
  };
}
