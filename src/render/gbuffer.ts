// The targets of wgsl/common/surface.wgsl.
import { GBUFFER } from './resources.ts';

export const GBUFFER_TARGETS = {
  albedo: { format: 'rgba8unorm' },
  surfaces: { format: 'r32uint' },
  linearDepth: { format: 'r32uint' },
  depthBuffer: { format: 'depth32float' },
} as const;

export const GBUFFER_FORMATS = GBUFFER.map((name) => GBUFFER_TARGETS[name].format);
export const GBUFFER_ATTACHMENTS = { colors: GBUFFER, depth: 'depthBuffer' } as const;
