import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as shared from '../../src/constants.ts';
import * as dioramaLayout from '../../src/render/diorama/layout.ts';
import * as entityLayout from '../../src/render/entities/layout.ts';
import * as fx from '../../src/render/shader-constants.ts';
import * as terrainLayout from '../../src/terrain/classic/table/layout.ts';
import * as graphLayout from '../../src/terrain/graph/layout.ts';
import * as lightFormat from '../../src/world/light/format.ts';

export const SHADER_ROOT: string = fileURLToPath(new URL('../../wgsl', import.meta.url)).replaceAll(
  '\\',
  '/',
);

/** What `import constants::NAME` can name. Whole numbers are abstract, so they serve as any numeric type. */
export const SHADER_CONSTANTS: Record<string, number> = {};
for (const [name, value] of [
  shared,
  dioramaLayout,
  entityLayout,
  fx,
  lightFormat,
  terrainLayout,
  graphLayout,
].flatMap((module) => Object.entries<number>(module))) {
  if ((SHADER_CONSTANTS[name] ??= value) !== value)
    throw new Error(`Two shader constants are called ${name}.`);
}

/** Every WGSL module, by its path below wgsl/. What stands around users' effects is plain text, and no module. */
export function readShaderSources(): Record<string, string> {
  const files = readdirSync(SHADER_ROOT, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    files
      .filter((file) => file.endsWith('.wgsl') && !file.startsWith('user'))
      .map((file) => [file.replaceAll('\\', '/'), readFileSync(join(SHADER_ROOT, file), 'utf8')]),
  );
}
