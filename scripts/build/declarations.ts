import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { ALL, DeclarationFile } from './declaration-file.ts';

/** Declaration text by path from the source folder. */
export type Declarations = Map<string, string>;

function fail(diagnostics: readonly ts.Diagnostic[]): never {
  throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
}

/** Declarations for all that the entries import, by the path each would have beside its source. */
function emit(root: string, entries: readonly string[]): Map<string, string> {
  const config = ts.getParsedCommandLineOfConfigFile(
    join(root, 'tsconfig.json'),
    { noEmit: false, declaration: true, emitDeclarationOnly: true, stripInternal: true },
    { ...ts.sys, onUnRecoverableConfigFileDiagnostic: (diagnostic) => fail([diagnostic]) },
  )!;
  const ambient = config.fileNames.filter((name) => name.endsWith('.d.ts'));
  const emitted = new Map<string, string>();
  const { diagnostics } = ts
    .createProgram([...entries, ...ambient], config.options)
    .emit(undefined, (path, text) => emitted.set(resolve(path), text));
  if (diagnostics.length > 0) fail(diagnostics);
  return emitted;
}

/** Types that a consumer has only with @webgpu/types or a very recent TypeScript. */
function webGpuNames(text: string): string[] {
  const names = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node) && /^GPU([A-Z][a-z]\w*)?$/.test(node.text)) names.add(node.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('types.d.ts', text, ts.ScriptTarget.Latest));
  return [...names];
}

/**
 * The declarations that the exports of `entries` reach, and no others. Their imports end in `.js`, which every
 * module resolution follows to a `.d.ts`. Throws when one needs something that a consumer will not have: a WebGPU
 * type, a package (all are bundled) or a module that only a Vite plugin provides.
 */
export function publicDeclarations(root: string, entries: readonly string[]): Declarations {
  const emitted = emit(root, entries);
  const declarationOf = (source: string): string => source.replace(/\.ts$/, '.d.ts');
  const problems = new Set<string>();
  /** Each reached source, with the chain of imports that first led to it. */
  const reached = new Map<string, { file: DeclarationFile; chain: string }>();

  function reach(source: string, name: string, from: string): void {
    if (!reached.has(source))
      reached.set(source, {
        file: new DeclarationFile(emitted.get(declarationOf(source))!),
        chain: from + relative(root, source),
      });
    const { file, chain } = reached.get(source)!;
    for (const [specifier, imported] of file.keep(name)) {
      const target = resolve(dirname(source), specifier);
      if (specifier.startsWith('.') && emitted.has(declarationOf(target)))
        reach(target, imported, `${chain} > `);
      else problems.add(`${chain} imports ${specifier}`);
    }
  }
  for (const entry of entries) reach(resolve(entry), ALL, '');

  const declarations: Declarations = new Map();
  for (const [source, { file, chain }] of reached) {
    const text = file.print().replace(/(['"]\.[^'"]*)\.ts(['"])/g, '$1.js$2');
    for (const name of webGpuNames(text)) problems.add(`${chain} uses ${name}`);
    declarations.set(relative(join(root, 'src'), declarationOf(source)), text);
  }
  if (problems.size > 0) {
    const list = [...problems].join('\n  ');
    throw new Error(
      `The public types need what a consumer lacks. Keep these out of their signatures:\n  ${list}`,
    );
  }
  return declarations;
}
