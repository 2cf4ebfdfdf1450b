import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../../scripts/root.ts';
import { compileRenderProgram } from '../../scripts/shaders/compile.ts';
import { readShaderSources } from '../../scripts/shaders/sources.ts';

export interface GlslProgram {
  label: string;
  vertex: string;
  fragment: string;
}

/** Every render program that a file of src/ imports, so that a new pass is covered without being listed. */
export async function compileAllPrograms() {
  const folder = join(PROJECT_ROOT, 'src');
  const imports = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .flatMap(
      (file) =>
        readFileSync(join(folder, file), 'utf8').match(/(?<=\/wgsl\/)\S+\.wgsl\?\S*render(?=')/g) ?? [],
    );
  if (imports.length === 0) throw new Error('No render program was found.');
  const sources = readShaderSources();
  const programs: GlslProgram[] = [];
  for (const specifier of new Set(imports)) {
    const [root, ...flags] = specifier.split(/[?&]/);
    const { label, glsl } = await compileRenderProgram(sources, root, flags.slice(0, -1));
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
