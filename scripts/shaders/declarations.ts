// The type of each shader that is imported, from its reflection, so that a wrong binding or field fails `tsc`.
import { join } from 'node:path';
import type { Kernel } from '../../src/backend/program.ts';
import { PROJECT_ROOT } from '../root.ts';
import { compileKernel, withoutLean } from './compile.ts';
import { importedShaders } from './imports.ts';
import { reflectKinds } from './reflect.ts';
import { readShaderSources } from './sources.ts';

export const DECLARATIONS_PATH: string = join(PROJECT_ROOT, 'src/shaders.d.ts');

const HEADER = `// Written by \`npm run shaders\`, from the WGSL. Do not edit.

declare namespace Wgsl {
  type Kernel<Bindings, Structs> = import('./backend/program.ts').Kernel<Bindings, Structs>;
  type Program<Bindings, Structs> = import('./backend/program.ts').RenderProgram<Bindings, Structs>;
  type Uniforms<Fields extends string> = import('./backend/gpu.ts').Uniforms<Fields>;
  type Texture = import('./backend/gpu.ts').Texture;
  type Storage = 'storage';
`;

const BOUND_TYPES: Record<string, string> = { texture: 'Wgsl.Texture', storage: 'Wgsl.Storage' };

function recordType(entries: [string, string][]): string {
  if (entries.length === 0) return 'Record<never, never>';
  return `{ ${entries.map(([name, type]) => `${name}: ${type}`).join('; ')} }`;
}

export async function shaderDeclarations(sources = readShaderSources()): Promise<string> {
  /** The name of each union of field names. Structs of one name in different shaders can differ. */
  const aliases = new Map<string, string>();
  const aliasOf = (name: string, { structs }: Kernel): string => {
    const fields = Object.keys(structs[name].fields).map((field) => `'${field}'`);
    const key = `${name}Fields = ${fields.join(' | ')}`;
    const namesakes = [...aliases.keys()].filter((other) => other.startsWith(`${name}Fields =`)).length;
    if (!aliases.has(key)) aliases.set(key, `${name}Fields${namesakes > 0 ? namesakes + 1 : ''}`);
    return `Wgsl.${aliases.get(key)}`;
  };

  const modules: string[] = [];
  for (const { specifier, root, conditions: given, isRender } of importedShaders()) {
    // A pass that imports a lean program draws with the whole one too.
    const conditions = withoutLean(given);
    const shader = await compileKernel(sources, root, conditions);
    // The structs that only WebGL2's variant has are of use to its back end.
    const variants = isRender
      ? [shader, await compileKernel(sources, root, [...conditions, 'WEBGL'])]
      : [shader];
    const structs = new Map(
      variants.flatMap((variant) =>
        Object.keys(variant.structs).map((name) => [name, aliasOf(name, variant)] as const),
      ),
    );
    const bindings = Object.entries(reflectKinds(shader.wgsl)).map(([name, kind]): [string, string] => [
      name,
      BOUND_TYPES[kind] ?? `Wgsl.Uniforms<${structs.get(kind)}>`,
    ]);
    modules.push(`declare module '*/wgsl/${specifier}' {
  const shader: Wgsl.${isRender ? 'Program' : 'Kernel'}<${recordType(bindings)}, ${recordType([...structs])}>;
  export default shader;
}
`);
  }
  const fields = [...aliases].map(([key, alias]) => `  type ${alias} ${key.slice(key.indexOf('='))};\n`);
  return [`${HEADER}${fields.sort().join('')}}\n`, ...modules].join('\n');
}
