// `hills`, written as a graph: its octaves, curve, soil, strata, caves, ores and floor.
import type { WorldConfig } from '../../src/index.ts';
import { PRESETS } from '../../src/terrain/classic/config/presets.ts';
import { bands, depth, noise2, noise3, select, voxelSize, y } from '../../src/terrain/index.ts';

export function hillsAsGraph(): WorldConfig {
  const { height, strata, ores } = PRESETS.hills;
  const sum = height!.layers
    .map(({ wavelength, weight, ridged }, seed) => noise2({ wavelength, ridged, seed }).mul(weight / 80))
    .reduce((a, b) => a.add(b));
  const top = sum.spline(height!.curve);
  const under = top.sub(y);
  const [a, b] = [1, 2].map((seed) => noise3({ wavelength: [64, 32, 64], seed }));
  const tunnels = a
    .mul(a)
    .add(b.mul(b))
    .sub(
      y.spline([
        [0, -1],
        [1, 0.1],
        [16, 0.018],
      ]),
    );
  const layers = strata.map(({ block, thickness }) => [block, thickness] as const);
  const rock = select(y.lt(1), 'bedrock', bands(y.sub(top.div(16)), layers));
  return {
    ores,
    terrain: {
      density: select(voxelSize.lt(4), under.min(tunnels), under),
      block: select(depth.lt(1), 'grass', select(depth.lt(4), 'dirt', rock)),
      shade: under.div(16),
    },
  };
}
