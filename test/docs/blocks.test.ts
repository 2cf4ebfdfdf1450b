// Every block of code in the README and the docs is checked, against the library's own types.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { PROJECT_ROOT } from '../../scripts/root.ts';
import { parseTypedJson } from '../../src/common/json.ts';
import { codeBlocks, readmeExample } from './blocks.ts';

/** What the docs leave to the text around a block. The README's example gets none of it. */
const CONTEXT = {
  createEngine: "typeof import('voxelith').createEngine",
  createWorld: "typeof import('voxelith').createWorld",
  readHeightmap: "typeof import('voxelith/formats').readHeightmap",
  openWorld: "typeof import('voxelith/formats').openWorld",
  engine: "import('voxelith').Engine",
  world: "import('voxelith').World",
  model: "import('voxelith').Model",
  guard: "import('voxelith').Entity",
  canvas: 'HTMLCanvasElement',
  label: 'HTMLElement',
  file: 'File',
  blob: 'Blob',
  texels: 'Uint8Array',
  show: '(message: string) => void',
  openDoor: "(world: import('voxelith').World) => void",
  ref: '{ current: HTMLCanvasElement | null }',
  useEffect: '(effect: () => () => void, dependencies: unknown[]) => void',
};

const blocks = codeBlocks();
const inLanguage = (...languages: string[]) => blocks.filter(({ language }) => languages.includes(language));

function withContext(code: string) {
  const isOwn = (name: string) =>
    new RegExp(`^(import \\{[^}]*|const (\\{[^}]*)?)\\b${name}\\b`, 'm').test(code);
  const lacking = Object.entries(CONTEXT).filter(([name]) => !isOwn(name));
  return code + lacking.map(([name, type]) => `declare const ${name}: ${type};\n`).join('');
}

/** The type errors of each source, which is a module of its own. */
function typeErrors(sources: string[]) {
  const config = ts.getParsedCommandLineOfConfigFile(
    join(PROJECT_ROOT, 'examples/tsconfig.json'),
    { noUnusedLocals: false, noUnusedParameters: false },
    { ...ts.sys, onUnRecoverableConfigFileDiagnostic: ({ messageText }) => expect.fail(String(messageText)) },
  )!;
  const names = sources.map((_, i) => join(PROJECT_ROOT, `examples/block-${i}.ts`).replaceAll('\\', '/'));
  const host = ts.createCompilerHost(config.options);
  host.readFile = (name) =>
    names.includes(name) ? `${sources[names.indexOf(name)]}\nexport {};` : ts.sys.readFile(name);
  const program = ts.createProgram(
    [...names, ...config.fileNames.filter((name) => name.endsWith('.d.ts'))],
    config.options,
    host,
  );
  return names.map((name) => {
    const file = program.getSourceFile(name)!;
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'),
    );
  });
}

it('every block is in a language that is checked here, or is a diagram', () => {
  const others = blocks.filter(({ language }) => !['ts', 'json', 'jsonc', 'html', 'sh'].includes(language));
  expect(others.map(({ place, language }) => `${place.split(':')[0]} ${language}`)).toEqual([
    'docs/architecture.md ',
    'docs/architecture.md ',
  ]);
});

it('every block of TypeScript passes the type checker, which refuses a wrong one', () => {
  const scripts = inLanguage('ts');
  expect(scripts.length).toBeGreaterThan(20);
  const sources = scripts.map(({ place, code }) => (place.startsWith('README') ? code : withContext(code)));
  const errors = typeErrors([...sources, readmeExample().replace('edit.previous', 'edit.was')]);
  expect(errors.pop()).toEqual([expect.stringContaining("'was' does not exist")]);
  expect(
    errors.flatMap((messages, i) => messages.map((message) => `${scripts[i].place}: ${message}`)),
  ).toEqual([]);
});

it('every block of JSON parses, import maps too', () => {
  const maps = inLanguage('html').flatMap(({ code }) => /"importmap">([^<]*)/.exec(code)?.[1] ?? []);
  for (const text of [...maps, ...inLanguage('json').map(({ code }) => code)])
    expect(JSON.parse(text)).toBeTypeOf('object');
  for (const { place, code } of inLanguage('jsonc')) expect(parseTypedJson(code, place)).toBeTypeOf('object');
});

it('every npm script that a block runs exists', () => {
  const { scripts } = JSON.parse(readFileSync(join(PROJECT_ROOT, 'package.json'), 'utf8'));
  const named = inLanguage('sh').flatMap(
    ({ code }) => code.match(/(?<=^npm run )\S+|(?<=^npm )(start|test)/gm) ?? [],
  );
  expect(named.length).toBeGreaterThan(2);
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(named));
});
