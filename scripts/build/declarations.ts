import { isAbsolute, join, relative } from 'node:path';
import { build } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import ts from 'typescript';
import { normalizePath } from 'vite';
import { PEER } from './entries.ts';

/** Declaration text by path. An entry's is that of its source, from the source folder. */
export type Declarations = Map<string, string>;

/** A package, a style sheet, or a module that a Vite plugin makes. */
function isForeign(specifier: string): boolean {
  return !(specifier.startsWith('.') || isAbsolute(specifier)) || /\?|\.css$/.test(specifier);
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

function foreignImports(text: string): string[] {
  return ts
    .preProcessFile(text)
    .importedFiles.map(({ fileName }) => fileName)
    .filter((specifier) => isForeign(specifier) && !PEER.test(specifier));
}

/**
 * Bundles the declarations that the exports of `entries` reach. Throws when one needs something that a consumer will
 * not have: a WebGPU type, a package (all but the peer are bundled) or a module that only a Vite plugin provides.
 */
export async function publicDeclarations(root: string, entries: readonly string[]): Promise<Declarations> {
  const nameOf = (entry: string): string =>
    normalizePath(relative(join(root, 'src'), entry)).replace(/\.ts$/, '');
  const { output } = await build({
    cwd: root,
    input: Object.fromEntries(entries.map((entry) => [nameOf(entry), entry])),
    external: isForeign,
    treeshake: { moduleSideEffects: false },
    // A private module may import a declaration that is marked `@internal`, and so is gone.
    shimMissingExports: true,
    logLevel: 'silent',
    plugins: [
      dts({
        cwd: root,
        tsconfig: join(root, 'tsconfig.json'),
        compilerOptions: { stripInternal: true },
        emitDtsOnly: true,
      }),
    ],
    output: { minifyInternalExports: false },
    write: false,
  });
  const declarations: Declarations = new Map(
    output.flatMap((file) => (file.type === 'chunk' ? [[file.fileName, file.code]] : [])),
  );
  const problems = [...declarations].flatMap(([path, text]) => [
    ...foreignImports(text).map((specifier) => `${path} imports ${specifier}`),
    ...webGpuNames(text).map((name) => `${path} uses ${name}`),
  ]);
  if (problems.length > 0) {
    const list = problems.join('\n  ');
    throw new Error(
      `The public types need what a consumer lacks. Keep these out of their signatures:\n  ${list}`,
    );
  }
  return declarations;
}
