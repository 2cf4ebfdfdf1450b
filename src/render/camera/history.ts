// What temporal anti-aliasing keeps of the camera from frame to frame: the uniforms of wgsl/render/post/history.wgsl.
import type { Uniforms } from '../../backend/gpu.ts';
import type { Box } from '../../world/box.ts';
import { findFocus } from './focus.ts';
import { drawnSide, STILL_FRAMES, type FramePlan } from '../plan.ts';
import type { Scene } from '../scene.ts';
import { windPhase } from './view-uniforms.ts';
import type { View } from './view.ts';

/** In frames: how much a moving picture remembers. */
const MEMORY = 12;
/** An edit's box is this much larger, in blocks, to take in the corners that it shades. */
const EDIT_MARGIN = 0.6;
/** Its mesh may come a frame late. */
const EDIT_FRAMES = 2;
/** Frames in which land that has changed its level fades in, and in blocks, the nearest that does. */
const FADE_FRAMES = 30;
const NEAREST_FADE = 24;
const NEVER = 1e9;
const GOLDEN_RATIO = 0.618034;

/** In eighths of a pixel, across and then down. Each run of eight has one in every row and column. */
const JITTERS = '43 16 71 25 50 67 02 34 65 21 57 03 74 30 46 12'
  .split(' ')
  .map((pair) => Array.from(pair, (eighths) => (Number(eighths) + 0.5) / 8 - 0.5));

export class History {
  /** Nothing has changed since the picture began. */
  isStill = true;
  /** Frames since the picture began. */
  private age = 0;
  private width = 0;
  private height = 0;
  private readonly lastPosition = new Float64Array(3);
  private readonly lastPixelFromCamera = new Float64Array(16);
  private readonly lastApparent = new Float64Array(2);
  /** The low and the high corner of the edit that is nearest to the camera. */
  private readonly edit = new Float64Array(6);
  private editDistance = Infinity;
  private editFrames = 0;
  private fadeFrom = NEVER;
  private fadeFrames = 0;
  private world: Scene['world'] | null = null;
  private leaveWorld = (): void => {};

  constructor(readonly uniforms: Uniforms<Wgsl.HistoryFields>) {}

  /** The next frame begins another picture. */
  release(): void {
    this.leaveWorld();
    this.world = null;
  }

  /** Land that far away, in blocks, has changed its level. */
  fadeIn(distance: number): void {
    this.fadeFrom = Math.min(this.fadeFrom, Math.max(distance, NEAREST_FADE));
    this.fadeFrames = FADE_FRAMES;
  }

  /** Aims the scene's view at this frame's samples. */
  advance(scene: Scene, plan: FramePlan, shownWidth: number, shownHeight: number): void {
    const { view, world, stillFrame } = scene;
    const { data } = this.uniforms;
    if (world !== this.world) this.follow(world);
    if (stillFrame === 0 || shownWidth !== this.width || shownHeight !== this.height) this.age = 0;
    this.width = shownWidth;
    this.height = shownHeight;
    view.aim(scene.pose, shownWidth, shownHeight, findFocus(scene));
    data.set('memory', stillFrame === STILL_FRAMES && this.age > 0 ? 1e9 : Math.min(this.age, MEMORY));
    this.isStill = stillFrame !== undefined || this.age === 0;
    if (this.isStill || --this.fadeFrames < 0) this.fadeFrom = NEVER;
    data.set('fadeFrom', this.fadeFrom);
    data.set('hasEntities', Number(plan.hasEntities));
    this.writeMotion(view);
    this.writeWind(scene, plan);
    this.writeEdit(view);
    this.uniforms.upload();
    const [x, y] = JITTERS[this.age % JITTERS.length];
    view.sample(
      drawnSide(plan, shownWidth),
      drawnSide(plan, shownHeight),
      x,
      y,
      (this.age++ * GOLDEN_RATIO) % 1,
    );
  }

  private writeMotion({ position, pixelFromCamera, apparent }: View): void {
    const { lastPixelFromCamera: m, lastPosition } = this;
    for (let axis = 0; axis < 3; axis++)
      for (let row = 0; row < 3; row++)
        m[12 + row] += m[4 * axis + row] * (position[axis] - lastPosition[axis]);
    this.uniforms.data.set('lastPixelFromCamera', m);
    this.uniforms.data.set('lastApparent', this.lastApparent);
    m.set(pixelFromCamera);
    lastPosition.set(position);
    this.lastApparent.set(apparent);
  }

  private writeWind({ time }: Scene, { effects: { wind } }: FramePlan): void {
    const { data } = this.uniforms;
    const phases = data.floats('windPhases', 2);
    phases[1] = phases[0];
    phases[0] = windPhase(time);
    data.set('wind', wind.on ? wind.strength : 0);
  }

  private writeEdit({ position }: View): void {
    const { data } = this.uniforms;
    const [low, high] = [data.floats('editLow', 3), data.floats('editHigh', 3)];
    for (let axis = 0; axis < 3; axis++) {
      low[axis] = this.editFrames > 0 ? this.edit[axis] - EDIT_MARGIN - position[axis] : 1;
      high[axis] = this.editFrames > 0 ? this.edit[3 + axis] + 1 + EDIT_MARGIN - position[axis] : 0;
    }
    this.editFrames--;
    this.editDistance = Infinity;
  }

  private follow(world: Scene['world']): void {
    this.release();
    this.age = 0;
    this.world = world;
    const watcher = ({ min, max }: Box): void => {
      const distance = Math.hypot(
        ...this.lastPosition.map((at, axis) => Math.max(min[axis] - at, at - max[axis], 0)),
      );
      if (distance >= this.editDistance) return;
      this.edit.set([...min, ...max]);
      [this.editDistance, this.editFrames] = [distance, EDIT_FRAMES];
    };
    world.watchers.add(watcher);
    this.leaveWorld = () => void world.watchers.delete(watcher);
  }
}
