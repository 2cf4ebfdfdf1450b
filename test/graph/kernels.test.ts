import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { toHlsl, toMsl } from '../../scripts/shaders/translate.ts';
import { graphStages } from '../../src/terrain/graph/gpu-stages.ts';
import * as T from '../../src/terrain/index.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { HAZARDS, missingOperands } from '../shaders/hazards.ts';

const { y } = T;
const kernelsOf = async (config) =>
  graphStages((await createVoxelWorld(config)).ground.table).stages.map(({ kernel }) => kernel);

it('has the same kernels whatever its numbers, names and blocks are', async () => {
  const configOf = (a: number, b: number, block: string) => ({
    seed: a,
    sea: { level: b, block },
    terrain: {
      density: T.noise2({ wavelength: 50 * a, octaves: a, ridged: a > 1 })
        .spline(Array.from({ length: a + 1 }, (_, i) => [i, b * i]))
        .add(T.noise3({ wavelength: 9, seed: b }).mul(b))
        .union(T.x.mod(a).div(a * 1000), a)
        .sub(y.mul(a))
        .named(`*/ ${block} /*`),
      block: T.select(T.depth.lt(a), block, T.bands(y.add(b), [[block, a]])),
      trees: [{ species: a > 1 ? 'oak' : 'pine', chance: 1 / a }],
    },
  });
  const first = await kernelsOf(configOf(1, 1, 'stone'));
  for (const other of [configOf(7, 0, '#123456'), configOf(3, -4321, 'glass')])
    expect((await kernelsOf(other)).filter((kernel, i) => kernel !== first[i])).toEqual([]);
  expect(first.map(({ wgsl }) => wgsl).join()).not.toMatch(/stone|pine/);
  expect(await kernelsOf({ terrain: { density: y } })).not.toContain(first[2]);
});

it.each(['islands', 'canyons', 'wilds'])(
  '%s takes under 80 lines, and its kernels translate to HLSL and MSL',
  async (preset) => {
    const source = readFileSync(
      new URL(`../../src/terrain/graph/presets/${preset}.ts`, import.meta.url),
      'utf8',
    );
    expect([source.split('\n').length < 80, source.match(/from '.*'/g)]).toEqual([
      true,
      ["from '../../index.ts'"],
    ]);
    for (const { wgsl, label } of await kernelsOf({ preset })) {
      expect(Object.values(HAZARDS).flatMap((find) => find(wgsl))).toEqual([]);
      expect([toHlsl, toMsl].flatMap((translate) => missingOperands(translate(wgsl, label)))).toEqual([]);
    }
  },
);
