import { hash } from 'node:crypto';
import type { Plugin, Rolldown } from 'vite';
import type { Kernel, RenderProgram } from '../../../src/backend/program.ts';
import { pathOf } from '../paths.ts';
import type { Language } from './minify-shader.ts';
import { packTexts } from './pack-texts.ts';

const RUNTIME = JSON.stringify(pathOf('scripts/build/shaders/shader-texts.ts'));
const CARRIERS: Record<string, Language> = {
  [pathOf('src/backend/webgpu/open.ts')]: 'wgsl',
  [pathOf('src/backend/webgl2/open.ts')]: 'glsl',
};
const LAYOUT = 'voxelith-layout:';
const PLACE = /__shader_([0-9a-f]+)_(\w+)__/g;

/** Each layout is a module of its own, so that programs share it. `idOf` names one by its content. */
function programModule(
  key: string,
  { label, variantMask, isLean, glsl, ...host }: RenderProgram,
  idOf: (layout: string) => string,
): string {
  const imports = [`import { kernelOf, programOf } from ${RUNTIME};`];
  const structs = Object.entries({ ...glsl?.structs, ...host.structs }).map(
    ([name, { bytes, fields }], i) => {
      const list = Object.entries(fields).flatMap(([field, { word, scalar }]) => [field, word, scalar]);
      imports.push(`import layout${i} from '${idOf([bytes, ...list].join('-'))}';`);
      return `${name}: layout${i}`;
    },
  );
  const kernel = `kernelOf('${label}', ${JSON.stringify(host.bindings)}, { ${structs} }, __shader_${key}_wgsl__)`;
  if (!glsl) return `${imports.join('\n')}\nexport default /* @__PURE__ */ ${kernel};`;
  const more = Object.fromEntries(Object.entries(glsl.bindings).filter(([name]) => !(name in host.bindings)));
  const rest = `${variantMask}, ${isLean}, ${JSON.stringify(more)}, __shader_${key}_glsl__`;
  return `${imports.join('\n')}\nexport default /* @__PURE__ */ programOf(/* @__PURE__ */ ${kernel}, ${rest});`;
}

/** The modules of the core entry and of the back ends, with all that they import statically. */
function coreModules(chunks: Record<string, Rolldown.RenderedChunk>): Set<string> {
  const roots = [pathOf('src/renderer/renderer.ts'), ...Object.keys(CARRIERS)];
  const core = new Set(
    Object.values(chunks).filter(({ moduleIds }) => roots.some((id) => moduleIds.includes(id))),
  );
  for (const { imports } of core) for (const name of imports) core.add(chunks[name]);
  return new Set([...core].flatMap(({ moduleIds }) => moduleIds));
}

/**
 * Takes the text out of every shader program, and puts it, minified and folded, into the chunk of the back end
 * that reads that language. A program's text is there once that back end has loaded. A chunk that is
 * loaded on demand has what its own programs add to that text, in both languages.
 */
export function packShaders(): Plugin {
  const found = new Map<string, Kernel | RenderProgram>();
  const keysById = new Map<string, string>();
  const layouts = new Map<string, string>();
  // A chunk may be named after such a module, and Windows limits the length of a path.
  const idOf = (layout: string): string => {
    const id = LAYOUT + hash('sha1', layout).slice(0, 12);
    layouts.set(`\0${id}`, layout);
    return id;
  };
  return {
    name: 'voxelith-pack-shaders',
    enforce: 'post',
    resolveId: (id) => (id.startsWith(LAYOUT) ? `\0${id}` : null),
    load(id) {
      if (!layouts.has(id)) return null;
      return `import { layoutOf } from ${RUNTIME};\nexport default layoutOf('${layouts.get(id)}');`;
    },
    transform(code, id) {
      if (id in CARRIERS)
        return `import { loadTexts } from ${RUNTIME};\nloadTexts('${CARRIERS[id]}', __shader_0_${CARRIERS[id]}__);\n${code}`;
      if (!/\.wgsl\?(?!raw)/.test(id)) return null;
      const program = JSON.parse(code.slice(code.indexOf('{'), code.lastIndexOf('}') + 1)) as RenderProgram;
      const key = Buffer.from(program.label + (program.isLean ? ' ' : '')).toString('hex');
      found.set(key, program);
      keysById.set(id, key);
      return programModule(key, program, idOf);
    },
    renderChunk(code, chunk, _options, { chunks }) {
      // Modules load in any order, and the build should come out the same each time.
      const keysIn = (ids: Iterable<string>): string[] =>
        [...ids].flatMap((id) => keysById.get(id) ?? []).sort();
      const coreKeys = keysIn(coreModules(chunks));
      const ownKeys = keysIn(chunk.moduleIds).filter((key) => !coreKeys.includes(key));
      const programsOf = (keys: string[]): Kernel[] => keys.map((key) => found.get(key)!);
      const literal = (keys: string[], language: Language): string =>
        JSON.stringify(packTexts(programsOf(coreKeys), programsOf(keys), language));
      const ownTexts = new Set<Language>();
      const placed = code.replace(PLACE, (_, key: string, part: string) => {
        if (key === '0') return literal([], part as Language);
        const keys = coreKeys.includes(key) ? coreKeys : ownKeys;
        const language = part as Language;
        const rendered = keys.filter((each) => 'glsl' in found.get(each)!);
        const index = language === 'wgsl' ? keys.indexOf(key) : 2 * rendered.indexOf(key);
        if (keys === coreKeys) return String(index);
        ownTexts.add(language);
        return `${index}, __texts_${language}`;
      });
      const texts = Array.from(
        ownTexts,
        (language) => `const __texts_${language} = ${literal(ownKeys, language)};`,
      );
      return texts.join('') + placed;
    },
  };
}
