// Firefox turns WGSL into HLSL on Windows and MSL on macOS, with the translator that these tests run.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PROJECT_ROOT } from '../../scripts/root.ts';
import { toHlsl, toMsl } from '../../scripts/shaders/translate.ts';
import { WORKAROUNDS } from '../../src/backend/workarounds.ts';
import { HAZARDS, missingOperands } from './hazards.ts';
import { linkAllShaders, withVariant } from './programs.ts';

const shaders = await linkAllShaders();
const hazardsIn = (wgsl: string) =>
  Object.entries(HAZARDS).flatMap(([name, find]) => find(wgsl).map((place) => `${name}: ${place}`));

it('finds kernels and render programs, with their variants', () => {
  expect(shaders.map(({ label }) => label)).toEqual(
    expect.arrayContaining([
      'meshing/mesh WRITE',
      'terrain/kernels/furnish TREES',
      'render/faces/terrain CUTOUT',
      'diorama/lay',
    ]),
  );
});

describe.each(shaders)('$label', ({ label, wgsl }) => {
  it('has no construct that is known to translate wrongly', () => expect(hazardsIn(wgsl)).toEqual([]));

  it('translates to HLSL and MSL, with every effect and with none', () => {
    for (const source of new Set([0, 0xffff, 0x1ffff].map((bits) => withVariant(wgsl, bits)))) {
      expect(missingOperands(toHlsl(source, label))).toEqual([]);
      expect(missingOperands(toMsl(source, label))).toEqual([]);
    }
  });
});

describe('the guards notice', () => {
  const kernel = (body: string) => `
    @group(0) @binding(0) var<storage, read_write> out: u32;
    fn probe() -> bool { out += 1u; return out > 9u; }
    @compute @workgroup_size(1) fn main() { var left = out; ${body} }`;

  it.each([
    [
      'letInContinuing: done',
      kernel('loop { let done = left == 0u; continuing { left -= 1u; break if done; } }'),
    ],
    [
      'letInContinuing: step',
      kernel('loop { let step = left; loop { continuing { break if true; } } continuing { left -= step; } }'),
    ],
    [
      'breakIfStale: done',
      kernel('loop { continuing { let done = left == 0u; left -= 1u; break if done; } }'),
    ],
    ['fragmentW: at.w', '@fragment fn fragment(@builtin(position) at: vec4f) { let depth = 1.0 / at.w; }'],
    ['fragmentW: at', '@fragment fn fragment(@builtin(position) at: vec4f) { shade(at, at.xy); }'],
    [
      'fragmentW: in.clip.zw',
      'struct In { @builtin(position) clip: vec4f } @fragment fn fragment(in: In) { let both = in.clip.zw; }',
    ],
    ['continueInSwitch: continue', kernel('loop { switch left { default: { continue; } } }')],
    ['textureGather: textureGather', kernel('let four = textureGather(0, slices, slicesSampler, vec2f());')],
    ['provokingVertex: @interpolate(flat)', 'struct In { @location(0) @interpolate(flat) tile: u32 }'],
  ])('%s', (expected, wgsl) => expect(hazardsIn(wgsl)).toEqual([expected]));

  it('a translation with a gap in it, or one that fails', () => {
    const wgsl = kernel('loop { let found = probe(); continuing { break if found; } }');
    expect(missingOperands(toHlsl(wgsl, 'probe'))).not.toEqual([]);
    expect(() => toMsl(wgsl, 'probe')).toThrow(/probe does not translate to MSL/);
  });
});

it('every workaround is held by a guard or marked in the code, and every mark is in the list', () => {
  const marks = ['src', 'wgsl'].flatMap((name) =>
    readdirSync(join(PROJECT_ROOT, name), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(ts|wgsl)$/.test(file) && !file.endsWith('workarounds.ts'))
      .flatMap(
        (file) => readFileSync(join(PROJECT_ROOT, name, file), 'utf8').match(/(?<=Workaround: )\w+/g) ?? [],
      ),
  );
  expect([...new Set([...marks, ...Object.keys(HAZARDS)])].sort()).toEqual(Object.keys(WORKAROUNDS).sort());
});
