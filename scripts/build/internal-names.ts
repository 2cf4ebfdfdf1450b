// Finds, with the type checker, the members of our classes that only the library's own code can see.
import ts from 'typescript';

export const isOwn = ({ fileName }: ts.SourceFile): boolean =>
  /(?<!\.d)\.ts$/.test(fileName) && !fileName.includes('/node_modules/');

export const isPrivate = (declaration: ts.Declaration): boolean =>
  (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Private) !== 0;

/** In the order of the text. */
export function forEachNode(root: ts.Node, visit: (node: ts.Node) => void): void {
  visit(root);
  ts.forEachChild(root, (child) => forEachNode(child, visit));
}

const isClassMember = (node: ts.Node): boolean =>
  ts.isClassLike(node.parent) || ts.isParameterPropertyDeclaration(node, node.parent);

/**
 * The declarations of the property that an identifier names: none if the checker does not know them, and `null` if it
 * names no property.
 */
export function propertyAt(checker: ts.TypeChecker, node: ts.Identifier): ts.Declaration[] | null {
  const { parent } = node;
  if (ts.isBindingElement(parent)) {
    const isKey = (parent.propertyName ?? parent.name) === node && !parent.dotDotDotToken;
    if (!isKey || !ts.isObjectBindingPattern(parent.parent)) return null;
    return checker.getTypeAtLocation(parent.parent).getProperty(node.text)?.declarations ?? [];
  }
  if ((parent as ts.NamedDeclaration).name !== node) return null;
  if (ts.isPropertyAccessExpression(parent)) return checker.getSymbolAtLocation(node)?.declarations ?? [];
  const isMember = isClassMember(parent) || ts.isTypeElement(parent);
  return isMember || ts.isObjectLiteralExpression(parent.parent) ? [parent as ts.Declaration] : null;
}

/** The name of every property that a user can reach from what the entries export. */
function publicNames(program: ts.Program, entries: string[]): Set<string> {
  const checker = program.getTypeChecker();
  const names = new Set<string>();
  const seen = new Set<ts.Type>();

  function visit(type: ts.Type): void {
    if (seen.has(type)) return;
    seen.add(type);
    if (type.isUnionOrIntersection()) return type.types.forEach(visit);
    if (type.flags & ts.TypeFlags.TypeParameter) return visit(type.getConstraint() ?? type);
    if (!(type.flags & ts.TypeFlags.Object)) return;
    checker.getTypeArguments(type as ts.TypeReference).forEach(visit);
    type.aliasTypeArguments?.forEach(visit);
    for (const index of checker.getIndexInfosOfType(type)) visit(index.type);
    const isMapped = (type as ts.ObjectType).objectFlags & ts.ObjectFlags.Mapped;
    const isBuiltIn = !isMapped && type.symbol?.declarations?.every((each) => !isOwn(each.getSourceFile()));
    if (isBuiltIn || checker.isArrayLikeType(type)) return;
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      for (const parameter of signature.parameters) visit(checker.getTypeOfSymbol(parameter));
      visit(signature.getReturnType());
    }
    for (const property of type.getProperties()) {
      if (property.declarations?.some(isPrivate)) continue;
      names.add(property.name);
      visit(checker.getTypeOfSymbol(property));
    }
  }

  for (const entry of entries) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(entry)!)!;
    for (const each of checker.getExportsOfModule(module)) {
      const symbol = each.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(each) : each;
      visit(checker.getDeclaredTypeOfSymbol(symbol));
      visit(checker.getTypeOfSymbol(symbol));
    }
  }
  return names;
}

/**
 * Names that may be replaced wherever they stand, since only instances of our classes have them. So none is a key of
 * plain data (a config, a save, a shader's resources), is spread into such data, belongs to the platform, is public, or is
 * written as a string.
 */
export function internalNames(program: ts.Program, entries: string[]): string[] {
  const checker = program.getTypeChecker();
  const files = program.getSourceFiles().filter(isOwn);
  const implemented = new Set<ts.Node>();
  for (const file of files)
    forEachNode(file, (node) => {
      if (!ts.isHeritageClause(node) || node.token !== ts.SyntaxKind.ImplementsKeyword) return;
      for (const type of node.types)
        for (const { declarations = [] } of checker.getTypeAtLocation(type).getProperties())
          for (const declaration of declarations) implemented.add(declaration);
    });
  const isOfOwnClass = (declaration: ts.Node): boolean =>
    isOwn(declaration.getSourceFile()) && (isClassMember(declaration) || implemented.has(declaration));

  const found = new Set<string>();
  const kept = publicNames(program, entries);
  for (const file of files)
    forEachNode(file, (node) => {
      if (ts.isStringLiteralLike(node)) kept.add(node.text);
      if (ts.isSpreadAssignment(node))
        for (const { name } of checker.getTypeAtLocation(node.expression).getProperties()) kept.add(name);
      if (!ts.isIdentifier(node)) return;
      const declarations = propertyAt(checker, node);
      if (!declarations || declarations.some(isPrivate)) return;
      (declarations.length > 0 && declarations.every(isOfOwnClass) ? found : kept).add(node.text);
    });
  return [...found].filter((name) => !kept.has(name));
}
