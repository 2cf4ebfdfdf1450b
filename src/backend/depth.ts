import { NEAR } from '../constants.ts';
import type { BackendName } from './gpu.ts';
import { DEPTH_SPLIT, SPLIT_OVERLAP } from './webgl2/page-list.ts';

/**
 * For geometry that is not pages and lies within `DEPTH_SPLIT`: with `[a, b]`, its depth agrees with that of the
 * pages when its clip z becomes `a * z + b * w`.
 */
export function nearDepthFit(backend: BackendName): [number, number] {
  if (backend === 'webgpu') return [1, 0];
  const far = DEPTH_SPLIT + SPLIT_OVERLAP / 2;
  return [(0.5 * far) / (far - NEAR), 0.5 - (0.5 * NEAR) / (far - NEAR)];
}
