// Reads the playground's code without running it. It is JavaScript, of which only declarations, data, arithmetic on
// numbers, short functions and the builder's calls are understood, so it can reach nothing else on the page.
import { parse, type Expression, type Node, type Pattern, type SpreadElement } from 'acorn';
import * as builder from '../../terrain/index.ts';

const [MAX_STEPS, MAX_CALLS_DEEP, MAX_ITEMS] = [100_000, 64, 10_000];
const OPERATORS: Record<string, [method: string, (a: number, b: number) => number]> = {
  '+': ['add', (a, b) => a + b],
  '-': ['sub', (a, b) => a - b],
  '*': ['mul', (a, b) => a * b],
  '/': ['div', (a, b) => a / b],
  '%': ['mod', (a, b) => a % b],
};

type Scope = ReadonlyMap<string, unknown>;
type Callable = (...args: unknown[]) => unknown;

export class CodeError extends Error {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

function fail(at: Node, message: string): never {
  throw new CodeError(message, at.loc!.start.line);
}

const isNode = (value: unknown): value is builder.TerrainNode => value instanceof builder.x.constructor;
const METHODS = [
  ...Object.getOwnPropertyNames(Object.getPrototypeOf(builder.x)).filter((name) => name !== 'constructor'),
  'named',
];

function nameOf(pattern: Pattern): string {
  return pattern.type === 'Identifier' ? pattern.name : fail(pattern, 'Only a plain name can stand here.');
}

export class Interpreter {
  /** For each list and object, the line of each of its entries. */
  readonly lines = new WeakMap<object, Map<string, number>>();
  private steps = 0;
  private depth = 0;

  /** Nodes are named for their variables, or for their lines. */
  constructor(private readonly names: 'variables' | 'lines') {}

  /** What the code exports. */
  run(code: string): object {
    const scope = new Map<string, unknown>(Object.entries(builder));
    let exported: unknown;
    for (const statement of this.parse(code)) {
      if (statement.type === 'ExportDefaultDeclaration')
        exported = this.value(statement.declaration as Expression, scope);
      else if (statement.type === 'VariableDeclaration') {
        for (const { id, init } of statement.declarations) {
          const value = this.value(init ?? fail(id, 'It needs a value.'), scope);
          scope.set(
            nameOf(id),
            isNode(value) && this.names === 'variables' ? value.named(nameOf(id)) : value,
          );
        }
      } else if (statement.type !== 'ImportDeclaration' && statement.type !== 'EmptyStatement')
        fail(statement, 'The playground understands only const and export default here.');
    }
    if (!Object.hasOwn(Object(exported), 'terrain'))
      throw new CodeError(
        'End with: export default { terrain: { density } };',
        code.trimEnd().split('\n').length,
      );
    return exported as object;
  }

  private parse(code: string): ReturnType<typeof parse>['body'] {
    try {
      return parse(code, { ecmaVersion: 2022, sourceType: 'module', locations: true }).body;
    } catch (error) {
      const { message, loc } = error as SyntaxError & { loc?: { line: number } };
      throw new CodeError(`${message.replace(/ \(\d+:\d+\)$/, '')}.`, loc?.line ?? 1);
    }
  }

  private value(node: Expression, scope: Scope): unknown {
    if (++this.steps > MAX_STEPS) fail(node, 'The code takes too long.');
    switch (node.type) {
      case 'Literal':
        return node.regex || node.bigint ? fail(node, 'It must be a number or text.') : node.value;
      case 'Identifier':
        return scope.has(node.name) ? scope.get(node.name) : fail(node, `${node.name} is not defined.`);
      case 'ArrayExpression':
        return this.list(
          node.elements.map((item) => item ?? fail(node, 'The list has a comma too many.')),
          scope,
        );
      case 'ObjectExpression': {
        const entries = node.properties.map((entry): [string, unknown, number] => {
          if (entry.type !== 'Property' || entry.computed) fail(entry, 'Write each key out.');
          const key = entry.key.type === 'Identifier' ? entry.key.name : String(this.value(entry.key, scope));
          return [key, this.value(entry.value, scope), entry.loc!.start.line];
        });
        const object = Object.fromEntries(entries.map(([key, value]) => [key, value]));
        this.lines.set(object, new Map(entries.map(([key, , line]) => [key, line])));
        return object;
      }
      case 'UnaryExpression':
        return this.calculate(node, node.operator, 0, this.value(node.argument, scope));
      case 'BinaryExpression':
        return this.calculate(
          node,
          node.operator,
          this.value(node.left as Expression, scope),
          this.value(node.right, scope),
        );
      case 'ArrowFunctionExpression':
        return (...args: unknown[]) => {
          if (++this.depth > MAX_CALLS_DEEP) fail(node, 'The function calls itself too often.');
          const own = node.params.map((name, i) => [nameOf(name), args[i]] as const);
          const result = this.value(node.body as Expression, new Map([...scope, ...own]));
          this.depth--;
          return result;
        };
      case 'CallExpression':
        return this.call(node.callee as Expression, node.arguments, scope);
      case 'MemberExpression':
        return fail(node.property, 'A method needs its brackets.');
      default:
        return fail(node, 'The playground does not understand this.');
    }
  }

  private list(items: (Expression | SpreadElement)[], scope: Scope): unknown[] {
    const entries = items.flatMap((item) => {
      const values =
        item.type === 'SpreadElement' ? this.value(item.argument, scope) : [this.value(item, scope)];
      if (!Array.isArray(values) || values.length > MAX_ITEMS) fail(item, 'Only a short list can be spread.');
      return values.map((value: unknown) => ({ value, line: item.loc!.start.line }));
    });
    const list = entries.map(({ value }) => value);
    this.steps += list.length;
    this.lines.set(list, new Map(entries.map(({ line }, i) => [String(i), line])));
    return list;
  }

  private calculate(at: Node, operator: string, a: unknown, b: unknown): number {
    const [method, work] =
      OPERATORS[operator] ??
      fail(at, `There is no ${operator}. Nodes have methods, such as .gt(), .lt() and .and().`);
    return typeof a === 'number' && typeof b === 'number'
      ? work(a, b)
      : fail(at, `${operator} takes only numbers. For a node, write .${method}().`);
  }

  private call(callee: Expression, args: (Expression | SpreadElement)[], scope: Scope): unknown {
    const named = (result: unknown, { loc }: Node): unknown =>
      this.names === 'lines' && isNode(result) && !result.name?.startsWith('line ')
        ? result.named(`line ${loc!.start.line}`)
        : result;
    if (callee.type !== 'MemberExpression') {
      const called = this.value(callee, scope);
      if (typeof called !== 'function') fail(callee, 'This is no function, so it takes no brackets.');
      return named((called as Callable)(...this.list(args, scope)), callee);
    }
    const { object, property, computed } = callee;
    const owner = this.value(object as Expression, scope);
    const method = property.type === 'Identifier' && !computed ? property.name : '';
    if (!isNode(owner)) fail(property, 'Only a node has methods. Make one of a number with constant().');
    if (!METHODS.includes(method))
      fail(property, `A node has no method ${method}. It has ${METHODS.join(', ')}.`);
    return named((owner[method as never] as Callable)(...this.list(args, scope)), property);
  }
}
