import ts from 'typescript';

/** Stands for all that a file declares. */
export const ALL = '*';

/** A module's specifier, and the name that is wanted of it. */
type Need = [specifier: string, name: string];

/** A declaration, or one name of an import or export list. */
interface Part {
  name: string;
  text: string;
  /** Every identifier in it. Those that name no part are of no account. */
  mentions: string[];
  needs: Need[];
}

function partsOfLink(link: ts.ImportDeclaration | ts.ExportDeclaration): Part[] {
  const isImport = ts.isImportDeclaration(link);
  const list = isImport ? link.importClause?.namedBindings : link.exportClause;
  const specifier = (link.moduleSpecifier as ts.StringLiteral | undefined)?.text;
  // An import made for its side effects, such as a style sheet's, declares nothing.
  if (!specifier || (isImport && !link.importClause)) return [];
  if (!list || !('elements' in list)) {
    const name = isImport ? (list ?? link.importClause) : list;
    const whole = { text: link.getText(), mentions: [], needs: [[specifier, ALL] as Need] };
    return [{ ...whole, name: (name && 'name' in name && name.name?.text) || ALL }];
  }
  return list.elements.map((element) => {
    const isType = isImport || ts.isTypeOnlyExportDeclaration(element);
    const names = element.getText().replace(/^type /, '');
    return {
      name: element.name.text,
      text: `${isImport ? 'import' : 'export'} ${isType ? 'type ' : ''}{ ${names} } from '${specifier}';`,
      mentions: [],
      needs: [[specifier, (element.propertyName ?? element.name).text]],
    };
  });
}

function partsOf(statement: ts.Statement): Part[] {
  if (ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement)) return partsOfLink(statement);
  const [mentions, needs]: [string[], Need[]] = [[], []];
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node)) mentions.push(node.text);
    if (ts.isImportTypeNode(node))
      needs.push([node.argument.getText().slice(1, -1), node.qualifier?.getText().split('.')[0] ?? ALL]);
    ts.forEachChild(node, visit);
  };
  visit(statement);
  return [{ name: mentions[0], text: statement.getFullText().trim(), mentions, needs }];
}

/** A `.d.ts` that is cut down to the names that are asked for, and what those mention. */
export class DeclarationFile {
  private readonly parts: Part[];
  private readonly kept = new Set<Part>();

  constructor(text: string) {
    this.parts = ts
      .createSourceFile('types.d.ts', text, ts.ScriptTarget.Latest, true)
      .statements.flatMap(partsOf);
  }

  /** Returns what has become needed of other modules. */
  keep(name: string): Need[] {
    return this.parts.flatMap((part) => {
      if (this.kept.has(part) || !(name === ALL || part.name === ALL || part.name === name)) return [];
      this.kept.add(part);
      return [...part.needs, ...part.mentions.flatMap((other) => this.keep(other))];
    });
  }

  print(): string {
    return this.parts.map((part) => (this.kept.has(part) ? `${part.text}\n` : '')).join('');
  }
}
