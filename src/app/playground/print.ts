// Writes a config's JSON as the playground's code. The library must have accepted it.
import * as builder from '../../terrain/index.ts';

const WIDTH = 72;
const RESERVED =
  /^(await|break|case|catch|class|const|continue|debugger|default|delete|do|else|enum|export|extends|false|finally|for|function|if|implements|import|in|instanceof|interface|let|new|null|package|private|protected|public|return|static|super|switch|this|throw|true|try|typeof|var|void|while|with|yield|eval|arguments)$/;

interface Call {
  op: string;
  args?: unknown[];
  name?: string;
}

/** A call, with those that it takes in place of their numbers. Equal ones are one object. */
class Term {
  uses = 0;
  variable?: string;

  constructor(
    readonly id: number,
    readonly op: string,
    readonly args: unknown[],
    public name?: string,
  ) {}
}

const isName = (text: string): boolean => /^[a-z_]\w{0,40}$/i.test(text);
const isGraph = (value: unknown): value is Call[] => Array.isArray(value) && typeof value[0]?.op === 'string';
const quoted = (text: string): string => `'${JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'")}'`;

class Printer {
  readonly declarations: string[] = [];
  readonly imports = new Set<string>();
  private readonly terms = new Map<string, Term>();
  private readonly taken = new Set(Object.keys(builder));

  /** A copy with a term for each graph. */
  read(value: unknown): unknown {
    if (isGraph(value)) return this.use(this.termOf(value, value.length - 1, []));
    if (typeof value !== 'object' || value === null) return value;
    return Array.isArray(value)
      ? value.map((item) => this.read(item))
      : Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.read(item)]));
  }

  text(value: unknown, indent = ''): string {
    if (value instanceof Term) return this.textOfTerm(value);
    if (typeof value === 'string') return quoted(value);
    if (typeof value !== 'object' || value === null) return String(value);
    const isList = Array.isArray(value);
    const parts = Object.entries(value).map(
      ([key, item]) =>
        (isList ? '' : `${isName(key) ? key : quoted(key)}: `) + this.text(item, `${indent}  `),
    );
    const line = parts.join(', ');
    const inner =
      line.length > WIDTH
        ? `\n${parts.map((part) => `${indent}  ${part},\n`).join('')}${indent}`
        : isList
          ? line
          : ` ${line} `;
    return isList ? `[${inner}]` : `{${inner}}`;
  }

  private use(term: Term): Term {
    if (++term.uses === 1) for (const arg of term.args) if (arg instanceof Term) this.use(arg);
    return term;
  }

  private termOf(calls: Call[], index: number, known: Term[]): Term {
    if (known[index]) return known[index];
    const { op, args = [], name } = calls[index];
    const taken = args.map((arg) =>
      Object.hasOwn(Object(arg), 'node') ? this.termOf(calls, (arg as { node: number }).node, known) : arg,
    );
    const key = JSON.stringify([op, taken.map((arg) => (arg instanceof Term ? { node: arg.id } : arg))]);
    if (!this.terms.has(key)) this.terms.set(key, new Term(this.terms.size, op, taken, name));
    return (known[index] = this.terms.get(key)!);
  }

  private textOfTerm(term: Term): string {
    if (term.variable) return term.variable;
    const { op, name = '' } = term;
    const [first = '', ...rest] = term.args.map((arg) => this.text(arg));
    const exported = (builder as Record<string, unknown>)[op];
    if (exported || !(term.args[0] instanceof Term)) this.imports.add(exported ? op : 'constant');
    if (typeof exported === 'object') return op;
    const owner = term.args[0] instanceof Term ? first : `constant(${first})`;
    const text = exported ? `${op}(${[first, ...rest].join(', ')})` : `${owner}.${op}(${rest.join(', ')})`;
    if (!isName(name) && term.uses === 1 && text.length <= WIDTH) return text;
    const stem = isName(name) && !RESERVED.test(name) ? name : 'value';
    term.variable = stem;
    for (let n = 2; this.taken.has(term.variable); n++) term.variable = stem + n;
    this.taken.add(term.variable);
    this.declarations.push(`const ${term.variable} = ${text};\n`);
    return term.variable;
  }
}

export function printCode(config: object): string {
  const printer = new Printer();
  const exported = printer.text(printer.read(config));
  const imports = `import { ${[...printer.imports].sort().join(', ')} } from 'voxelith/terrain';\n`;
  return `${imports}\n${printer.declarations.join('')}\nexport default ${exported};\n`;
}
