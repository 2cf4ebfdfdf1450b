import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { compileAllPrograms } from './programs.ts';

const glslang = createRequire(import.meta.url)('@webgpu/glslang')();

/** glslang writes SPIR-V for Vulkan, which takes a later version, explicit places and two other names. */
function forGlslang(source: string) {
  let binding = 0;
  let location = 0;
  return source
    .replace('#version 300 es', '#version 310 es')
    .replace(/^uniform \w+ naga_vs_first_instance;/m, 'const uint naga_vs_first_instance = 0u;')
    .replace(/^(layout\(std140\) )?uniform /gm, (match) => `layout(binding = ${binding++}) ${match}`)
    .replace(/^(smooth|flat) /gm, (match) => `layout(location = ${location++}) ${match}`)
    .replace(/\bgl_(Vertex|Instance)ID\b/g, 'gl_$1Index');
}

const programs = await compileAllPrograms();

it.each(programs)('the GLSL of $label is valid', (program) => {
  for (const stage of ['vertex', 'fragment'] as const) {
    expect(glslang.compileGLSL(forGlslang(program[stage]), stage, false).length).toBeGreaterThan(0);
    // The translator writes these without complaint, and they are in version 310 but not in WebGL2's 300.
    expect(program[stage]).not.toMatch(
      /\b(bitfield\w+|bitCount|find[LM]SB|textureGather\w*|(un)?pack\w+4x8|ldexp|frexp)\(/,
    );
  }
});

it('a mistake in GLSL is noticed', () => {
  const broken = forGlslang(programs[0].fragment).replace('void main() {', 'void main() { int i = 0.5;');
  expect(() => glslang.compileGLSL(broken, 'fragment', false)).toThrow();
});
