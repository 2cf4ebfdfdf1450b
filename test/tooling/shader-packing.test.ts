import fc from 'fast-check';
import { translate } from 'naga-wasm';
import { expect, it } from 'vitest';
import { minifyShader } from '../../scripts/build/shaders/minify-shader.ts';
import { alignDeclarations, foldRepeats } from '../../scripts/build/shaders/repeats.ts';
import { unfold } from '../../scripts/build/shaders/shader-texts.ts';
import { shortenWgsl } from '../../scripts/build/shaders/shorten-wgsl.ts';
import { linkAllShaders } from '../shaders/programs.ts';

it('folded text unfolds to what it was', () => {
  const texts = fc.array(fc.constantFrom('a', 'b ', 'fn f(){return 1;}'.repeat(3), '$'), { size: 'medium' });
  fc.assert(
    fc.property(texts, (parts) => unfold(foldRepeats(parts.join(''))) === parts.join('')),
    { seed: 1 },
  );
  expect(foldRepeats('0123456789'.repeat(500)).length).toBeLessThan(200);
});

it('a local that shares its name with a global, a built-in or a field changes only where it is the local', () => {
  const source = `var<uniform> view: View;
    fn shade(@builtin(position) position: vec4f, normal: vec3f) -> f32 {
      let size = length(view.normal) - -normal.x;
      let length = size; let view = 1.0;
      return length * view * position.x;
    }`;
  expect(minifyShader(source, 'wgsl')).toBe(
    'var<uniform>view:View;fn shade(@builtin(position)position:vec4f,a:vec3f)->f32{' +
      'let b=length(view.normal)- -a.x;let length=b;let view=1.0;return length*view*position.x;}',
  );
});

it('aligned programs keep their declarations, with the shared ones first and in one order', () => {
  const [shade, size, own] = ['fn shade(){if true{}}', 'const N=2;', 'struct Own{a:u32,}'];
  expect(alignDeclarations([own + shade + size, size + shade])).toEqual([shade + size + own, shade + size]);
});

it('shortening leaves built-in names, swizzles, entry points and kept names alone', () => {
  const source = minifyShader(
    `const SIDE = -2; const KEPT = 3; const TWICE = 4;
    struct Out { @builtin(position) position: vec4f, @location(0) @interpolate(flat) length: f32, xy: f32, }
    var<private> flat: f32;
    @vertex fn vertex() -> Out {
      const TWICE = 5;
      var result: Out;
      result.length = length(result.position.xy) - SIDE * KEPT * TWICE + modf(flat).fract;
      return result;
    }`,
    'wgsl',
  );
  expect(shortenWgsl([source], /KEPT/)).toEqual([
    'const KEPT=3;const I=4;' +
      'struct J{@builtin(position)A:vec4f,@location(0)@interpolate(flat)B:f32,xy:f32}var<private>K:f32;' +
      '@vertex fn vertex()->J{const I=5;var a:J;a.B=length(a.A.xy)-(-2)*KEPT*I+modf(K).fract;return a;}',
  ]);
});

it('every shader compiles to the same SPIR-V once it is minified and shortened', async () => {
  const withAllEffects = (source: string) =>
    source.replace(/@id\(0\)\s*override (\w+)[^;]*/, 'const $1 = 65535u');
  const spirvOf = (source: string) =>
    translate({ from: 'wgsl', to: 'spirv', source: withAllEffects(source) }).join();
  const shaders = await linkAllShaders();
  const shortened = shortenWgsl(
    shaders.map(({ wgsl }) => minifyShader(wgsl, 'wgsl')),
    /^VARIANT$/,
  );
  const changed = shaders.filter(({ wgsl }, i) => spirvOf(wgsl) !== spirvOf(shortened[i]));
  expect(changed.map(({ label }) => label)).toEqual([]);
});
