// Minifiers leave property names alone, since they cannot tell who reads them. The type checker can.
import { join } from 'node:path';
import ts from 'typescript';
import { normalizePath, type Plugin } from 'vite';
import { PROJECT_ROOT } from '../root.ts';
import { forEachNode, internalNames, isOwn, isPrivate, propertyAt } from './internal-names.ts';

/** The commonest in minified code come first, which gzip stores in the fewest bits. */
const LETTERS = [...'etnrisoalcudfpmhgvybxwkjqzETNRISOALCUDFPMHGVYBXWKJQZ'];
const PAIRS = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(
  (name) => !/^(do|if|in)$/.test(name),
);

/** Gives each key the next of the `free` names, and the same one each time. */
function createNamer(free: string[]): (key: string) => string {
  const names = new Map<string, string>();
  return (key) => names.get(key) ?? names.set(key, free[names.size]).get(key)!;
}

function wordsIn(roots: readonly ts.Node[], isWanted: (node: ts.Identifier) => boolean): Set<string> {
  const words = new Set<string>();
  for (const root of roots)
    forEachNode(root, (node) => {
      if (ts.isStringLiteralLike(node) || (ts.isIdentifier(node) && isWanted(node))) words.add(node.text);
    });
  return words;
}

/** The text of each of our files, by its path, with short names for the private and internal members of classes. */
export function shortenMembers(program: ts.Program, entries: string[]): Map<string, string> {
  const checker = program.getTypeChecker();
  const files = program.getSourceFiles().filter(isOwn);
  const properties = wordsIn(files, (node) => propertyAt(checker, node) !== null);
  const pairs = PAIRS.filter((name) => !properties.has(name));
  const internal = new Map(internalNames(program, entries).map((name) => [name, pairs.shift()!]));
  const forPrivates = [...LETTERS.filter((name) => !properties.has(name)), ...pairs];

  const constructors: ts.Node[] = [];
  for (const file of files)
    forEachNode(file, (node) => ts.isConstructorDeclaration(node) && constructors.push(node));
  /** A class shares its instances with those that it extends. */
  const familyOf = (member: ts.Node): ts.Symbol => {
    let type = checker.getTypeAtLocation(ts.findAncestor(member, ts.isClassLike)!);
    for (;;) {
      const [base] = checker.getDeclaredTypeOfSymbol(type.symbol).getBaseTypes() ?? [];
      if (!base?.symbol) return type.symbol;
      type = base;
    }
  };
  // Every family starts from the same letters, which compresses best.
  const namers = new Map<ts.Symbol, (key: string) => string>();
  function privateName(member: ts.Declaration, name: string): string {
    const family = familyOf(member);
    if (!namers.has(family)) {
      // A member may also be a parameter of the constructor, where it must not meet a variable of its name.
      const own = constructors.filter((each) => familyOf(each) === family);
      const variables = wordsIn(own, () => true);
      namers.set(family, createNamer(forPrivates.filter((each) => !variables.has(each))));
    }
    return namers.get(family)!(name);
  }

  function memberName(declarations: ts.Declaration[], name: string): string {
    const member = declarations.find(isPrivate);
    return member ? privateName(member, name) : (internal.get(name) ?? name);
  }

  /** `constructor(readonly size)` declares a variable too, which is renamed with the member. */
  function variableName(node: ts.Identifier): string {
    if (!ts.findAncestor(node, ts.isConstructorDeclaration)) return node.text;
    const symbol = ts.isShorthandPropertyAssignment(node.parent)
      ? checker.getShorthandAssignmentValueSymbol(node.parent)
      : checker.getSymbolAtLocation(node);
    const declaration = symbol?.valueDeclaration;
    const isMember = declaration && ts.isParameterPropertyDeclaration(declaration, declaration.parent);
    return isMember ? memberName([declaration], node.text) : node.text;
  }

  function replacementOf(node: ts.Identifier): string {
    const { parent, text } = node;
    const declarations = propertyAt(checker, node);
    if (!declarations) return variableName(node);
    const key = memberName(declarations, text);
    if (ts.isShorthandPropertyAssignment(parent)) return `${key}: ${variableName(node)}`;
    return ts.isBindingElement(parent) && !parent.propertyName ? `${key}: ${text}` : key;
  }

  return new Map(
    files.map((file) => {
      let [text, end] = ['', 0];
      forEachNode(file, (node) => {
        if (!ts.isIdentifier(node)) return;
        text += file.text.slice(end, node.getStart()) + replacementOf(node);
        end = node.end;
      });
      return [file.fileName, text + file.text.slice(end)];
    }),
  );
}

/** The library's sources, with the declarations of the modules that Vite's plugins make. */
function libraryProgram(entries: string[]): ts.Program {
  const { config } = ts.readConfigFile(join(PROJECT_ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, PROJECT_ROOT);
  // A worker is imported as text, so the checker would not find it.
  const unimported = fileNames.filter((name) => /\/src\/.*(\.d|worker)\.ts$/.test(name));
  return ts.createProgram([...entries, ...unimported], options);
}

/** Use one instance for the library and its workers, so that they agree. */
export function shortenMembersPlugin(entries: string[]): Plugin {
  let texts: Map<string, string> | undefined;
  return {
    name: 'voxelith-shorten-members',
    enforce: 'pre',
    load(id) {
      const paths = entries.map(normalizePath);
      texts ??= shortenMembers(libraryProgram(paths), paths);
      return texts.get(id);
    },
  };
}
