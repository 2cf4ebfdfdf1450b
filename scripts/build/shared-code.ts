// The generator and the mesher run on the main thread and in workers. So that a page downloads them once, they are
// wrapped in one function that uses nothing outside itself. The main thread calls it, and workers start from its text.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { rolldown } from 'rolldown';
import ts from 'typescript';
import { normalizePath, parseAst, type Plugin, type Rolldown } from 'vite';
import { pathOf } from './paths.ts';

/** All that these import is shared with them. */
const ROOTS = [
  'terrain/classic/generate',
  'terrain/classic/bounds',
  'terrain/classic/sampler',
  'meshing/mesh',
].map((name) => pathOf(`src/${name}.ts`));
/** Numbers alone, which are inlined wherever they are used. */
const CONSTANTS = /\/(constants|layout)\.ts$/;
/** The spare workers keep their own copy, and take over if a user's build has broken the function. */
const SHARING_WORKER = /\/(world|build|plan)\.worker\.ts/;
const RUNTIME = JSON.stringify(pathOf('scripts/build/sharing-worker.ts'));
const SHARED = '\0voxelith-shared';

/** What other modules import of a shared one. */
interface Export {
  path: string;
  name: string;
}

interface SharedCode {
  paths: Set<string>;
  exports: Export[];
  /** The statements of a function that returns the list of `exports`. */
  body: string;
}

/** The values that a module imports or passes on. A whole namespace has the name `*`. */
function importsOf(file: string): Export[] {
  const { statements } = ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest);
  return statements.flatMap((node) => {
    if (!ts.isImportDeclaration(node) && !ts.isExportDeclaration(node)) return [];
    const from = (node.moduleSpecifier as ts.StringLiteral | undefined)?.text;
    const clause = ts.isImportDeclaration(node) ? node.importClause : node;
    if (!from?.endsWith('.ts') || !clause || clause.isTypeOnly) return [];
    const path = normalizePath(join(dirname(file), from));
    const list = ts.isImportClause(clause) ? clause.namedBindings : clause.exportClause;
    if (!list || !('elements' in list)) return [{ path, name: '*' }];
    return [...list.elements]
      .filter(({ isTypeOnly }) => !isTypeOnly)
      .map(({ name, propertyName = name }) => ({ path, name: propertyName.text }));
  });
}

function findShared(): Omit<SharedCode, 'body'> {
  const paths = new Set(ROOTS);
  // A Set's loop also visits what it gains.
  for (const file of paths)
    for (const { path } of importsOf(file)) if (!CONSTANTS.test(path)) paths.add(path);
  const used = readdirSync(pathOf('src'), { recursive: true, encoding: 'utf8' })
    .map((name) => pathOf(`src/${name}`))
    .filter((file) => file.endsWith('.ts') && !paths.has(file))
    .flatMap(importsOf)
    .filter(({ path }) => paths.has(path));
  for (const { path, name } of used)
    if (name === '*' || readFileSync(path, 'utf8').includes(`export let ${name}`))
      throw new Error(`${path} is shared with workers, so it can give neither a namespace nor a variable.`);
  const byKey = new Map(used.map((each) => [`${each.path} ${each.name}`, each]));
  return { paths, exports: [...byKey.keys()].sort().map((key) => byKey.get(key)!) };
}

async function bundleShared(sourcePlugins: Plugin[]): Promise<SharedCode> {
  const { paths, exports } = findShared();
  const entry = [
    ...exports.map(({ path, name }, i) => `import { ${name} as e${i} } from ${JSON.stringify(path)};`),
    `export default [${exports.map((_, i) => `e${i}`)}];`,
  ].join('\n');
  const bundle = await rolldown({
    input: SHARED,
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === SHARED ? id : null),
        load: (id) => (id === SHARED ? entry : null),
      },
      ...sourcePlugins,
    ],
    // With no newer syntax, a user's bundler has no cause to call helpers of its own from within the function.
    transform: { target: 'es2017', assumptions: { setPublicClassFields: true } },
  });
  const [{ code }] = (await bundle.generate({ format: 'iife', name: 'values' })).output;
  return { paths, exports, body: `${code}\nreturn values;` };
}

/** The script of a worker, from the module that Vite makes for `?worker&inline`. */
function scriptIn(code: string): string {
  const [first] = parseAst(code).body;
  const script = first.type === 'VariableDeclaration' && first.declarations[0].init;
  if (!script || script.type !== 'Literal') throw new Error('Vite has changed how it inlines a worker.');
  return code.slice(script.start, script.end);
}

/** A plugin for the library, and one for each of its workers. `sourcePlugins` are those that load the shared modules. */
export function shareCode(sourcePlugins: Plugin[]): { library: Plugin; worker: () => Plugin } {
  let shared: Promise<SharedCode> | undefined;
  /** Each shared module becomes a list of names. `valuesOf` gives the module that they all come from. */
  function replaceShared(
    valuesOf: (code: SharedCode, names: string) => string,
    applies: () => boolean,
  ): Plugin {
    return {
      name: 'voxelith-shared-code',
      enforce: 'pre',
      resolveId: (id) => (id === SHARED ? id : null),
      async load(id) {
        const code = await (shared ??= bundleShared(sourcePlugins));
        if (id === SHARED) return valuesOf(code, code.exports.map((_, i) => `e${i}`).join());
        if (!applies() || !code.paths.has(id)) return null;
        const names = code.exports.flatMap(({ path, name }, i) => (path === id ? `e${i} as ${name}` : []));
        return `export { ${names} } from '${SHARED}';`;
      },
    };
  }
  return {
    library: {
      ...replaceShared(
        ({ body }, names) =>
          `export function makeShared() { ${body} }\nexport const [${names}] = makeShared();`,
        () => true,
      ),
      transform(code, id) {
        if (!SHARING_WORKER.test(id) || !id.endsWith('?worker&inline')) return null;
        return `import { makeShared } from '${SHARED}';
          import { sharingWorker } from ${RUNTIME};
          export default sharingWorker(makeShared, ${scriptIn(code)});`;
      },
    },
    worker() {
      let shares = false;
      return {
        ...replaceShared(
          (_, names) => `export const [${names}] = self.voxelithShared;`,
          () => shares,
        ),
        options: ({ input }: Rolldown.InputOptions) => void (shares = SHARING_WORKER.test(String(input))),
      };
    },
  };
}
