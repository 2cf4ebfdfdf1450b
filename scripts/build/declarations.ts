import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';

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
 * The declarations that `entries` reach, and no others. Their imports end in `.js`, which every module
 * resolution follows to a `.d.ts`. Throws when one needs something that a consumer will not have: a WebGPU
 * type, a package (all are bundled) or a module that only a Vite plugin provides.
 */
export function publicDeclarations(root: string, entries: readonly string[]): Declarations {
  const emitted = emit(root, entries);
  const declarationOf = (source: string): string => source.replace(/\.ts$/, '.d.ts');
  const declarations: Declarations = new Map();
  const problems: string[] = [];
  // Each reached source with the chain of imports that led to it. A Map's loop also visits what it gains.
  const reached = new Map(entries.map((entry) => [resolve(entry), relative(root, entry)]));

  for (const [source, chain] of reached) {
    // Imports made for their side effects, such as a style sheet's, declare nothing.
    let text = emitted.get(declarationOf(source))!.replace(/^import ['"].*['"];\r?\n/gm, '');
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      const target = resolve(dirname(source), fileName);
      if (!fileName.startsWith('.') || !emitted.has(declarationOf(target))) {
        problems.push(`${chain} imports ${fileName}`);
        continue;
      }
      if (!reached.has(target)) reached.set(target, `${chain} > ${relative(root, target)}`);
      for (const quote of ['"', "'"]) {
        text = text.replaceAll(quote + fileName + quote, quote + fileName.replace(/\.ts$/, '.js') + quote);
      }
    }
    problems.push(...webGpuNames(text).map((name) => `${chain} uses ${name}`));
    declarations.set(relative(join(root, 'src'), declarationOf(source)), text);
  }

  if (problems.length > 0) {
    const advice = 'Keep these out of exported signatures, or mark the declaration with the internal tag';
    throw new Error(`The public types need what a consumer lacks. ${advice}:\n  ${problems.join('\n  ')}`);
  }
  return declarations;
}
