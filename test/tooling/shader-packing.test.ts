import fc from 'fast-check';
import { expect, it } from 'vitest';
import { minifyShader } from '../../scripts/build/minify-shader.ts';
import { alignDeclarations, foldRepeats } from '../../scripts/build/repeats.ts';
import { unfold } from '../../scripts/build/shader-texts.ts';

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
