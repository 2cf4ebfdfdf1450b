// Out: `frame`, the uniforms of wgsl/common/frame.wgsl.
import program from '../../wgsl/render/lighting.wgsl?render';
import type { Uniforms } from '../backend/gpu.ts';
import type { FrameContext, Pass } from './context.ts';
import { DEBUG_VIEWS } from './scene.ts';

export class FramePass implements Pass {
  private readonly uniforms: Uniforms;
  private readonly right: Float32Array;
  private readonly up: Float32Array;
  private readonly pixels: Float32Array;

  constructor(private readonly context: FrameContext) {
    context.resources.frame = this.uniforms = context.gpu.createUniforms(program.structs.Frame);
    this.right = this.uniforms.data.floats('right', 3);
    this.up = this.uniforms.data.floats('up', 3);
    this.pixels = this.uniforms.data.floats('pixels', 2);
  }

  prepare(): void {
    const { scene, width, height } = this.context;
    const { pose } = scene;
    const { data } = this.uniforms;
    for (let axis = 0; axis < 3; axis++) {
      this.up[axis] = pose.up[axis] * pose.tanHalfFov;
      this.right[axis] = (pose.right[axis] * pose.tanHalfFov * width) / height;
    }
    this.pixels[0] = width;
    this.pixels[1] = height;
    data.set('forward', pose.forward);
    data.set('viewDistance', scene.viewDistance);
    data.set('debugView', DEBUG_VIEWS.indexOf(scene.debugView));
    this.uniforms.upload();
  }
}
