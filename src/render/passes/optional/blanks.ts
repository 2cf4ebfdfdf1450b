// Zeros for what optional passes make, since shaders bind those whether or not they read them.
import program from '../../../../wgsl/render/lights/lighting.wgsl?LEAN&render';
import type { Texture, TextureFormat } from '../../../backend/gpu.ts';
import type { FrameContext, Pass } from '../../context.ts';
import { HDR_FORMAT } from '../../resources.ts';

// prettier-ignore
const IO = {
  writes: ['skyTable', 'dynamicLights', 'lightList', 'lightTiles', 'panes', 'paneMap', 'weather', 'roofs', 'eyeGain'],
} as const;

/** A pass that is made later keeps the uniforms, and puts its own textures in the place of these. */
export function blanks({ gpu, resources }: FrameContext<typeof IO>): Pass {
  const texel = (format: TextureFormat, sampling?: 'linear'): Texture =>
    gpu.createTexture({ label: 'blank', format, width: 1, height: 1, sampling });
  resources.skyTable = texel(HDR_FORMAT, 'linear');
  resources.lightList = resources.lightTiles = texel('rgba32uint');
  resources.paneMap = resources.roofs = resources.eyeGain = resources.lightList;
  resources.dynamicLights = gpu.createUniforms(program.structs.DynamicLights);
  resources.panes = gpu.createUniforms(program.structs.Panes);
  resources.weather = gpu.createUniforms(program.structs.Weather);
  return { io: IO };
}
