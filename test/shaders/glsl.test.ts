import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { minifyShader } from '../../scripts/build/shaders/minify-shader.ts';
import { shortenGlsl } from '../../scripts/build/shaders/shorten-glsl.ts';
import { compileAllPrograms, linkAllShaders } from './programs.ts';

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

it('every program compiles to the same SPIR-V, names aside, once it is minified and shortened', async () => {
  const [OP_NAME, OP_MEMBER_NAME, HEADER_WORDS] = [5, 6, 5];
  // The back end adds this line to a shader that is already minified.
  const DEFINE = '#define VARIANT 65535u\n';
  function codeOf(source: string, stage: string) {
    const words = glslang.compileGLSL(forGlslang(source), stage, false);
    const code = [];
    for (let at = HEADER_WORDS; at < words.length; at += words[at] >>> 16)
      if (![OP_NAME, OP_MEMBER_NAME].includes(words[at] & 0xffff))
        code.push(words.subarray(at, at + (words[at] >>> 16)).join());
    return code.join(' ');
  }
  const shaders = programs.flatMap((program) =>
    (['vertex', 'fragment'] as const).map((stage) => ({
      label: program.label,
      stage,
      source: program[stage],
    })),
  );
  const shortened = shortenGlsl(
    shaders.map(({ source }) => minifyShader(source.replace(DEFINE, ''), 'glsl')),
    (await linkAllShaders()).map(({ wgsl }) => wgsl),
    /^VARIANT$/,
  );
  // `forGlslang` looks for declarations at the starts of lines.
  const inLines = (source: string) =>
    source.replace('\n', `\n${DEFINE}`).replaceAll(';', ';\n').replaceAll('(std140)', '$& ');
  const changed = shaders.filter(
    ({ source, stage }, i) => codeOf(source, stage) !== codeOf(inLines(shortened[i]), stage),
  );
  expect(changed.map(({ label, stage }) => `${label}, ${stage}`)).toEqual([]);
});

it('a mistake in GLSL is noticed', () => {
  const broken = forGlslang(programs[0].fragment).replace('void main() {', 'void main() { int i = 0.5;');
  expect(() => glslang.compileGLSL(broken, 'fragment', false)).toThrow();
});
