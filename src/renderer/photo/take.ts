// Takes a photo. It has the device to itself meanwhile, and works on a copy of the scene.
import { VoxelithError } from '../../common/check.ts';
import { AbortError } from '../../common/jobs.ts';
import { nextTask } from '../../common/tasks.ts';
import { CULL_FACING, CULL_FRUSTUM, MAX_COORDINATE } from '../../constants.ts';
import type { Effects } from '../../render/look/effects.ts';
import { findFocus } from '../../render/camera/focus.ts';
import { PhotoFrame } from '../../render/photo/frame.ts';
import { Pose, type Lens } from '../../render/camera/pose.ts';
import type { Scene } from '../../render/scene.ts';
import { APPARENT_SLOPE, View } from '../../render/camera/view.ts';
import type { Frames } from '../frames/frames.ts';
import type { Graphics } from '../frames/graphics.ts';
import { pickBlock } from '../camera/pick.ts';
import { resolveSettings, type ResolvedSettings, type Settings } from '../settings.ts';
import type { PhotoOptions, Picture } from '../types.ts';
import { checkPhoto, type Shot } from './options.ts';
import { cropped, partsOf, paste, type Part } from './parts.ts';
import { sampleOf } from './sampling.ts';

/** The share of progress that loading takes. */
const LOADED = 0.15;
const STREAM_BUDGET_MS = 12;
/** In blocks: where the subject is taken to be if the picture's middle shows the sky. */
const USUAL_DISTANCE = 64;
/** How far the outer shadow maps reach around the subject, in its distances. The inner ones reach a quarter as far. */
const SHADOW_REACH = 2.6;

/** Each device keeps its passes, without their large textures. */
const photoFrames = new WeakMap<Graphics, PhotoFrame>();

function effectsOf(usual: Effects, { width, height }: Shot, distance: number): Effects {
  const resolution = Math.min(Math.max(2 ** Math.ceil(Math.log2(1.3 * Math.max(width, height))), 512), 4096);
  return {
    ...usual,
    shadows: {
      on: true,
      cascades: 2,
      resolution,
      samples: 1,
      distance: Math.min(Math.max(SHADOW_REACH * distance, 32), 8192),
    },
    // It keeps the frame on its full route.
    antialias: { on: true },
    ssao: { ...usual.ssao, on: false },
    bounce: { ...usual.bounce, on: false },
    temporal: { ...usual.temporal, on: false },
  };
}

function copyOf(pose: Pose): Pose {
  const copy = new Pose();
  for (const key of ['position', 'forward', 'right', 'up'] as const) copy[key].set(pose[key]);
  return copy;
}

/** It shows as much from top to bottom as the camera does. */
function lensOf({ lens, tanHalfFov }: Pose, { width, height }: Shot): Lens {
  const usual = lens ?? { isOrthographic: false, halfHeight: tanHalfFov, shiftRight: 0, shiftUp: 0, near: 0 };
  return { ...usual, halfWidth: (usual.halfHeight * width) / height };
}

class Photographer {
  private readonly graphics: Graphics;
  private readonly frame: PhotoFrame;
  private readonly resolved: ResolvedSettings;
  private readonly pose: Pose;
  private readonly lens: Lens;
  /** Of what is sharp. */
  private readonly distance: number;

  constructor(
    private readonly frames: Frames,
    private readonly shot: Shot,
  ) {
    const { scene: live, graphics, settings, resolved } = frames;
    this.graphics = graphics;
    this.pose = copyOf(live.pose);
    const lens = (this.lens = lensOf(live.pose, shot));
    const ray = { origin: this.pose.position, direction: this.pose.forward };
    this.distance = lens.isOrthographic
      ? lens.halfHeight / APPARENT_SLOPE
      : (shot.focus ?? Math.max(pickBlock(live, ray)?.distance ?? USUAL_DISTANCE, 1));
    const own = {
      quality: 'high',
      viewDistance: resolved.viewDistance,
      background: shot.background,
    } as Settings;
    this.resolved = resolveSettings({ ...settings, ...own }, 'high');
    const scene: Scene = {
      ...live,
      pose: copyOf(this.pose),
      view: new View(),
      effects: effectsOf(this.resolved.effects, shot, this.distance),
      background: shot.background,
      debugView: 'none',
      userEffects: [],
      hasHostTones: false,
      isContinuous: false,
      isLoading: false,
      shadowCentre: lens.isOrthographic ? 0 : this.distance,
    };
    if (!photoFrames.has(graphics))
      photoFrames.set(graphics, new PhotoFrame(graphics.device, graphics.geometry, scene));
    this.frame = photoFrames.get(graphics)!;
    this.frame.camera.meshes.geometry = graphics.geometry;
    Object.assign(this.frame.scene, scene);
  }

  async take(): Promise<Picture> {
    const { width, height, samples } = this.shot;
    const { gpu, geometry } = this.graphics;
    const photo = { data: new Uint8ClampedArray(4 * width * height), width, height };
    try {
      await this.load();
      const parts = partsOf(width, height, gpu.maxTextureSize);
      for (const [i, part] of parts.entries()) {
        for (let sample = 0; sample < samples; sample++) {
          this.draw(part, sample);
          const done: Promise<Uint8ClampedArray | void> =
            sample < samples - 1 ? gpu.finished() : gpu.readScreen(this.frame.film.picture);
          const pixels = await this.pause(
            done,
            LOADED + ((1 - LOADED) * (i * samples + sample + 1)) / (parts.length * samples),
          );
          if (pixels) paste(pixels, part, photo);
        }
      }
    } finally {
      this.frame.camera.passes.release();
      gpu.restoreHostState?.();
      // The camera's shadow maps have missed what was loaded.
      const far = MAX_COORDINATE;
      geometry.changes.add({ min: [-far, -far, -far], max: [far, far, far] });
    }
    return photo;
  }

  private async pause<T>(work: Promise<T>, share: number): Promise<T> {
    const { graphics, shot } = this;
    graphics.gpu.restoreHostState?.();
    const [result] = await Promise.all([work, nextTask()]);
    this.frames.checkAlive();
    if (graphics.gpu.isLost) throw new VoxelithError('The GPU was lost while the photo was taken.');
    shot.onProgress?.(share);
    if (shot.signal?.aborted) throw new AbortError('The photo was cancelled.', { cause: shot.signal.reason });
    return result;
  }

  private aim(lens: Lens, width: number, height: number): void {
    const { scene } = this.frame;
    scene.pose.lens = this.lens;
    const focus = findFocus(scene);
    scene.pose.lens = lens;
    scene.view.aim(scene.pose, width, height, focus && { ...focus, apparentDepth: this.distance });
  }

  private async load(): Promise<void> {
    const { frames, graphics, shot, frame } = this;
    const { streamer, gpu } = graphics;
    const { scene, camera } = frame;
    const round = (scene.awaitedRound = scene.round = ++frames.scene.round);
    this.aim(this.lens, shot.width, shot.height);
    streamer.setDetail(frames.detailOf(scene, this.resolved));
    for (let share = 0; ;) {
      streamer.update(scene.view, STREAM_BUDGET_MS, false, ++frames.scene.round);
      const { viewDistance, fullDetail, splitRatio } = streamer.rule.detail;
      Object.assign(scene, { viewDistance, fullDetail: Math.max(fullDetail, 2 * splitRatio) });
      const hasPlan = camera.passes.choosePlan();
      if (hasPlan) camera.passes.update();
      const refused = camera.passes.planner.pipelines.find(({ error }) => error)?.error;
      if (refused)
        throw new VoxelithError(`The photo cannot be taken: ${refused.message}`, { cause: refused });
      if (
        hasPlan &&
        !gpu.compilations.isBusy &&
        Math.min(streamer.owedSince, camera.passes.owedSince) > round
      )
        return;
      share = Math.max(share, (LOADED * streamer.done) / (streamer.done + streamer.pending + 1));
      await this.pause(
        streamer.hasWork && !gpu.compilations.isBusy ? Promise.resolve() : frames.sleep(),
        share,
      );
    }
  }

  private draw({ drawn }: Part, index: number): void {
    const { pose, shot, distance } = this;
    const { scene, camera, film, skyShadows } = this.frame;
    const sample = sampleOf(index, shot.samples);
    const [right, up] = sample.lens.map((at) => (this.lens.isOrthographic ? 0 : (at * shot.aperture) / 2));
    scene.pose.position.set(
      pose.position.map((at, axis) => at + pose.right[axis] * right + pose.up[axis] * up),
    );
    const lens = cropped(this.lens, drawn, shot);
    lens.shiftRight -= right / distance;
    lens.shiftUp -= up / distance;
    this.aim(lens, drawn.width, drawn.height);
    scene.view.sample(drawn.width, drawn.height, ...sample.pixel, sample.phase);
    scene.sunOffset = sample.sun;
    skyShadows.light.set(sample.sky);
    film.sample = index;
    film.samples = shot.samples;
    camera.draw(drawn.width, drawn.height, CULL_FRUSTUM | CULL_FACING);
    this.graphics.gpu.submit();
  }
}

/** Throws if the options are wrong. What it returns is to be called with the device to itself. */
export function preparePhoto(frames: Frames, options: PhotoOptions): () => Promise<Picture> {
  const shot = checkPhoto(options, frames.size, frames.resolved.background);
  return () => new Photographer(frames, shot).take();
}
