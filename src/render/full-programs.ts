// The whole of each program that the passes import as `LEAN`, for the variants that need more than that.
import distant from '../../wgsl/render/faces/distant.wgsl?DISTANT&render';
import terrain from '../../wgsl/render/faces/terrain.wgsl?render';
import cutout from '../../wgsl/render/faces/terrain.wgsl?CUTOUT&render';
import lighting from '../../wgsl/render/lights/lighting.wgsl?render';
import plain from '../../wgsl/render/lights/lighting.wgsl?PLAIN&render';
import post from '../../wgsl/render/post/post.wgsl?render';
import cutoutCaster from '../../wgsl/render/shadows/caster.wgsl?CUTOUT&render';
import compose from '../../wgsl/render/transparent/compose.wgsl?render';
import peel from '../../wgsl/render/transparent/peel.wgsl?render';
import deep from '../../wgsl/render/transparent/peel.wgsl?DEEP&render';
import type { RenderProgram } from '../backend/program.ts';

export const FULL_PROGRAMS: RenderProgram[] = [
  distant,
  terrain,
  cutout,
  lighting,
  plain,
  post,
  cutoutCaster,
  compose,
  peel,
  deep,
];
