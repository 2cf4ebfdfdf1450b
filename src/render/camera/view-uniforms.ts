import terrainProgram from '../../../wgsl/render/faces/terrain.wgsl?LEAN&render';
import type { CullView } from '../../backend/geometry.ts';
import type { Gpu, Uniforms } from '../../backend/gpu.ts';
import { CULL_FOR_CAMERA, CULL_KEEPS_HOLES } from '../../constants.ts';
import type { Scene } from '../scene.ts';

/** Opaque quads grow by this share of a pixel: a little more than the coarsest rasterisers round by. */
const GROWTH_PIXELS = 0.07;
/** In blocks. */
const MAX_FLORA_DISTANCE = 160;
/** Seconds. It keeps the time exact to a thousandth in 32 bits. */
const ANIMATION_WRAP = 7200;
const FLOW_TILES_A_SECOND = 0.06;

const block = new Int32Array(3);
const fraction = new Float32Array(3);

export function windPhase(seconds: number): number {
  return (seconds * 0.7) % (2 * Math.PI);
}

/** The `View` of wgsl/common/view.wgsl: the camera, or a shadow cascade. */
export class ViewUniforms implements CullView {
  readonly uniforms: Uniforms<Wgsl.ViewFields>;
  readonly clipFromCamera: Float32Array;
  readonly planes: Float32Array;
  readonly eye: Float32Array;
  readonly depthPlane: Float32Array;
  readonly position = new Float64Array(3);
  culling = 0;
  distantFrom = 1e30;
  /** In clip space, the low x and y and the high ones: all that lies outside is culled. */
  readonly window = Float64Array.of(-1, -1, 1, 1);

  constructor(gpu: Gpu) {
    this.uniforms = gpu.createUniforms(terrainProgram.structs.View);
    this.clipFromCamera = this.uniforms.data.floats('clipFromCamera', 16);
    this.planes = this.uniforms.data.floats('planes', 24);
    this.eye = this.uniforms.data.floats('eye', 4);
    this.depthPlane = this.uniforms.data.floats('depthPlane', 4);
  }

  /** Makes it the scene's camera. `culling` has `CULL_` bits. */
  uploadCamera(scene: Scene, culling: number): void {
    const { view } = scene;
    const { data } = this.uniforms;
    this.clipFromCamera.set(view.clipFromCamera);
    this.eye.set(view.eye);
    this.depthPlane.set(view.depthPlane);
    this.distantFrom = view.distantFrom;
    data.set('pixelFromCamera', view.pixelFromCamera);
    data.set('cameraFromPixel', view.cameraFromPixel);
    data.set('apparent', view.apparent);
    data.set('recession', view.recession);
    data.set('pixelAngle', view.pixelAngle * view.scale);
    data.set('scale', view.scale);
    data.set('phase', view.phase);
    data.set('growth', view.pixelAngle * GROWTH_PIXELS);
    this.upload(scene, culling | CULL_FOR_CAMERA | (scene.world.registry.hasLattices ? CULL_KEEPS_HOLES : 0));
  }

  /** Call once `clipFromCamera` and `eye` are set. */
  upload({ view, time, effects, fullDetail }: Scene, culling: number): void {
    const { data } = this.uniforms;
    this.position.set(view.position);
    for (let axis = 0; axis < 3; axis++) {
      block[axis] = Math.floor(view.position[axis]);
      fraction[axis] = view.position[axis] - block[axis];
    }
    data.set('cameraBlock', block);
    data.set('cameraFraction', fraction);
    this.culling = culling;
    data.set('culling', culling);
    data.set('distantFrom', this.distantFrom);
    data.set('flow', (time * FLOW_TILES_A_SECOND) % 1);
    data.set('time', time % ANIMATION_WRAP);
    data.set('windPhase', windPhase(time));
    data.set('windStrength', effects.wind.on ? effects.wind.strength : 0);
    data.set('floraDistance', Math.min(fullDetail, MAX_FLORA_DISTANCE));
    this.findPlanes();
    this.uniforms.upload();
  }

  /** Near, far, and then the sides. With no far plane, that one has no normal and passes everything. */
  private findPlanes(): void {
    const { clipFromCamera: m, planes, window } = this;
    for (let i = 0; i < 4; i++) {
      const w = m[4 * i + 3];
      planes[i] = w - m[4 * i + 2];
      planes[4 + i] = m[4 * i + 2];
      planes[8 + i] = m[4 * i] - window[0] * w;
      planes[12 + i] = window[2] * w - m[4 * i];
      planes[16 + i] = m[4 * i + 1] - window[1] * w;
      planes[20 + i] = window[3] * w - m[4 * i + 1];
    }
  }
}
