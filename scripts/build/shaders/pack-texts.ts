import type { Kernel, RenderProgram } from '../../../src/backend/program.ts';
import { minifyShader, type Language } from './minify-shader.ts';
import { alignDeclarations, foldRepeats } from './repeats.ts';
import { shortenGlsl } from './shorten-glsl.ts';
import { shortenWgsl } from './shorten-wgsl.ts';

/** `VARIANT` is the host's. The rest are called or replaced by the text that is written for a terrain graph. */
const KEPT = /^(VARIANT|graph[A-Z]\w*|GRAPH_(HAS_\w+|\w+_VALUES))$/;

type Program = Kernel | RenderProgram;

function sourcesOf(programs: Program[], language: Language): string[] {
  const sources =
    language === 'wgsl'
      ? programs.map(({ wgsl }) => wgsl)
      : programs.flatMap((program) =>
          'glsl' in program ? [program.glsl.vertex, program.glsl.fragment] : [],
        );
  return sources.map((source) => minifyShader(source, language));
}

/** The sources of some programs, with the names that they have in the `core`, where they are in it. */
function shortened(core: Program[], own: Program[], language: Language): string[] {
  const programs = [...core, ...own];
  const sources = sourcesOf(programs, language);
  if (language === 'wgsl') return shortenWgsl(sources, KEPT);
  // Without the stage in the names of resources, the two stages share their functions. `programOf` puts it back.
  return shortenGlsl(
    sources,
    programs.map(({ wgsl }) => wgsl),
    KEPT,
  ).map((source) => source.replace(/_group_0_binding_(\d+)_[vf]s/g, '@$1'));
}

/** The folded text of the `own` programs, which repeats parts of that of the `core`. With none, that of the core. */
export function packTexts(core: Program[], own: Program[], language: Language): string {
  const align = language === 'wgsl' ? alignDeclarations : (sources: string[]) => sources;
  const base = align(shortened(core, [], language));
  if (own.length === 0) return foldRepeats(base.join('$'));
  const sources = align(shortened(core, own, language)).slice(base.length);
  return foldRepeats(sources.join('$'), base.join('$'));
}
