import { compileKernel, compileRenderProgram } from '../../scripts/shaders/compile.ts';
import { importedShaders } from '../../scripts/shaders/imports.ts';
import { readShaderSources } from '../../scripts/shaders/sources.ts';

export interface GlslProgram {
  label: string;
  vertex: string;
  fragment: string;
}

/** The WGSL of every kernel and render program, in each of its variants. */
export async function linkAllShaders() {
  const sources = readShaderSources();
  const shaders = [];
  for (const { root, conditions } of importedShaders())
    shaders.push(await compileKernel(sources, root, conditions));
  return shaders;
}

export async function compileAllPrograms() {
  const sources = readShaderSources();
  const programs: GlslProgram[] = [];
  for (const { root, conditions } of importedShaders().filter(({ isRender }) => isRender)) {
    const { label, glsl } = await compileRenderProgram(sources, root, conditions);
    programs.push({
      label,
      vertex: glsl.vertex,
      fragment: glsl.fragment.replace('\n', '\n#define VARIANT 65535u\n'),
    });
  }
  return programs;
}

/** Runs in a page. Gives a line for each program that does not link, or needs more than WebGL2 promises. */
export function linkErrors(programs: GlslProgram[]) {
  const gl = document.createElement('canvas').getContext('webgl2')!;
  return programs.flatMap(({ label, vertex, fragment }) => {
    const program = gl.createProgram();
    const logs = [vertex, fragment].map((source, i) => {
      const shader = gl.createShader(i === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER)!;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return gl.getShaderInfoLog(shader);
    });
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS))
      return `${label}: ${logs.join('')}${gl.getProgramInfoLog(program)}`;
    const textures = fragment.match(/^uniform .*sampler/gm)?.length ?? 0;
    return textures > 16 ? `${label}: ${textures} textures` : [];
  });
}

/** As a browser hands it to its translator, with the override's value in place. */
export function withVariant(wgsl: string, bits: number) {
  return wgsl.replace(/@id\(0\)\s*override (\w+)\s*:\s*u32\s*=\s*0u;/, `const $1 = ${bits}u;`);
}
