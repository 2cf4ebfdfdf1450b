import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../../scripts/root.ts';
import { compileKernel, compileRenderProgram } from '../../scripts/shaders/compile.ts';
import { readShaderSources } from '../../scripts/shaders/sources.ts';

export interface GlslProgram {
  label: string;
  vertex: string;
  fragment: string;
}

/** Every shader that a file of src/ or bench/ imports, so that a new pass is covered without being listed. */
function importedShaders() {
  const specifiers = ['src', 'bench'].flatMap((name) => {
    const folder = join(PROJECT_ROOT, name);
    return readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts') && !file.includes('node_modules'))
      .flatMap(
        (file) => readFileSync(join(folder, file), 'utf8').match(/(?<=\/wgsl\/)\S+\.wgsl\?\S+(?=')/g) ?? [],
      );
  });
  if (specifiers.length === 0) throw new Error('No shader was found.');
  return [...new Set(specifiers)].map((specifier) => {
    const [root, ...flags] = specifier.split(/[?&]/);
    return { root, conditions: flags.slice(0, -1), isRender: flags.at(-1) === 'render' };
  });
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
    programs.push({ label, vertex: glsl.vertex, fragment: glsl.fragment });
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
