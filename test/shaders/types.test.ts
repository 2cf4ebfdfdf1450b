// The type checker holds the host's code to the shaders.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { PROJECT_ROOT } from '../../scripts/root.ts';
import { DECLARATIONS_PATH, shaderDeclarations } from '../../scripts/shaders/declarations.ts';

it('has declarations that match the WGSL, as `npm run shaders` writes them', async () => {
  expect(readFileSync(DECLARATIONS_PATH, 'utf8')).toBe(await shaderDeclarations());
});

/** In each file of src/render/passes: a text, a mistake in its place, and what the error then names. */
const MISTAKES = {
  'sky/sky.ts': ["data.set('haze',", "data.set('hazy',", 'hazy'],
  '../marks/outline.ts': ['{ outline: context', '{ outlines: context', 'outline'],
  'sky/background.ts': ['PLACES.background', 'PLACES.bloom', 'firstPeeled'],
  'post/post.ts': ['resources.finalRadiance', 'resources.albedo', 'albedo'],
  'compose.ts': ["colors: ['composed']", "colors: ['display']", 'display'],
  'lights/lighting.ts': ['', '', null],
};

it('refuses a wrong field or binding, and a resource that the pass has not declared', () => {
  const { config } = ts.readConfigFile(join(PROJECT_ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, PROJECT_ROOT);
  const cases = Object.entries(MISTAKES).map(([file, [text, mistake, named]]) => {
    const path = fileNames.find((name) => name.endsWith(posix.join('src/render/passes', file)))!;
    expect(readFileSync(path, 'utf8')).toContain(text);
    return { path, source: readFileSync(path, 'utf8').replace(text!, mistake!), named };
  });
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => cases.find(({ path }) => path === name)?.source ?? ts.sys.readFile(name);
  const roots = [...cases.map(({ path }) => path), ...fileNames.filter((name) => name.endsWith('.d.ts'))];
  const program = ts.createProgram(roots, options, host);
  for (const { path, named } of cases) {
    const errors = program.getSemanticDiagnostics(program.getSourceFile(path));
    const messages = errors
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '))
      .join();
    expect(messages, path).toMatch(
      named ? new RegExp(`['"]${named}['"]|missing the following[^.]* ${named}\\b`) : /^$/,
    );
  }
});
