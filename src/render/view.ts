import terrainProgram from '../../wgsl/render/terrain.wgsl?render';
import type { CullView } from '../backend/geometry.ts';
import type { Gpu, Uniforms } from '../backend/gpu.ts';
import { NEAR } from '../constants.ts';
import type { Scene } from './scene.ts';

/** Opaque quads grow by this share of a pixel: a little more than the coarsest rasterisers round by. */
const GROWTH_PIXELS = 0.07;
/** In blocks. */
const MAX_FLORA_DISTANCE = 160;
const FLOW_TILES_A_SECOND = 0.06;

const block = new Int32Array(3);
const fraction = new Float32Array(3);

/** The `View` of wgsl/common/view.wgsl: the camera, or a shadow cascade. */
export class View implements CullView {
  readonly uniforms: Uniforms;
  readonly clipFromCamera: Float32Array;
  readonly planes: Float32Array;
  readonly eye: Float32Array;
  readonly position = new Float64Array(3);
  switches = 0;
  /** 0 to 3 culls all but that quarter of the picture. */
  quarter = -1;

  constructor(gpu: Gpu) {
    this.uniforms = gpu.createUniforms(terrainProgram.structs.View);
    this.clipFromCamera = this.uniforms.data.floats('clipFromCamera', 16);
    this.planes = this.uniforms.data.floats('planes', 24);
    this.eye = this.uniforms.data.floats('eye', 4);
  }

  /** Makes it the scene's camera, for a picture of this size. */
  setPerspective({ pose }: Scene, width: number, height: number): void {
    // Depth is reversed and has no far plane: it is `NEAR` over the distance along the view.
    const { clipFromCamera } = this;
    clipFromCamera.fill(0)[14] = NEAR;
    for (let axis = 0; axis < 3; axis++) {
      clipFromCamera[4 * axis] = (pose.right[axis] * height) / (pose.tanHalfFov * width);
      clipFromCamera[4 * axis + 1] = pose.up[axis] / pose.tanHalfFov;
      clipFromCamera[4 * axis + 3] = pose.forward[axis];
    }
    this.eye.fill(0)[3] = 1;
    const pixelAngle = (2 * pose.tanHalfFov) / height;
    this.uniforms.data.set('pixelAngle', pixelAngle);
    this.uniforms.data.set('growth', pixelAngle * GROWTH_PIXELS);
  }

  /** Call once `clipFromCamera` and `eye` are set. */
  upload({ pose, time, effects, fullDetail }: Scene, switches: number): void {
    const { data } = this.uniforms;
    this.position.set(pose.position);
    for (let axis = 0; axis < 3; axis++) {
      block[axis] = Math.floor(pose.position[axis]);
      fraction[axis] = pose.position[axis] - block[axis];
    }
    data.set('cameraBlock', block);
    data.set('cameraFraction', fraction);
    data.set('switches', (this.switches = switches));
    data.set('flow', (time * FLOW_TILES_A_SECOND) % 1);
    data.set('windPhase', (time * 0.7) % (2 * Math.PI));
    data.set('windStrength', effects.wind.on ? effects.wind.strength : 0);
    data.set('floraDistance', Math.min(fullDetail, MAX_FLORA_DISTANCE));
    this.findPlanes();
    this.uniforms.upload();
  }

  /** Near, far, and then the sides. With no far plane, that one has no normal and passes everything. */
  private findPlanes(): void {
    const { clipFromCamera: m, planes } = this;
    for (let i = 0; i < 4; i++) {
      const w = m[4 * i + 3];
      planes[i] = w - m[4 * i + 2];
      planes[4 + i] = m[4 * i + 2];
      planes[8 + i] = w + m[4 * i];
      planes[12 + i] = w - m[4 * i];
      planes[16 + i] = w + m[4 * i + 1];
      planes[20 + i] = w - m[4 * i + 1];
      if (this.quarter < 0) continue;
      planes[(this.quarter & 1 ? 8 : 12) + i] -= w;
      planes[(this.quarter & 2 ? 16 : 20) + i] -= w;
    }
  }
}
