import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../root.ts';

export interface ShaderImport {
  /** As it is written, from below wgsl/. */
  specifier: string;
  root: string;
  conditions: string[];
  isRender: boolean;
}

/** Every variant of a shader that a file of src/ or bench/ imports, so that a new one needs no listing. */
export function importedShaders(): ShaderImport[] {
  const specifiers = ['src', 'bench'].flatMap((name) => {
    const folder = join(PROJECT_ROOT, name);
    return readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /(?<!\.d)\.ts$/.test(file) && !file.includes('node_modules'))
      .flatMap(
        (file) =>
          readFileSync(join(folder, file), 'utf8').match(/(?<=\/wgsl\/)\S+\.wgsl\?(?!raw)\S+(?=')/g) ?? [],
      );
  });
  if (specifiers.length === 0) throw new Error('No shader was found.');
  return [...new Set(specifiers)].sort().map((specifier) => {
    const [root, ...flags] = specifier.split(/[?&]/);
    return { specifier, root, conditions: flags.slice(0, -1), isRender: flags.at(-1) === 'render' };
  });
}
