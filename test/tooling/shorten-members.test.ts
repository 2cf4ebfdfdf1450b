import { join } from 'node:path';
import ts from 'typescript';
import { normalizePath } from 'vite';
import { expect, it } from 'vitest';
import { shortenMembers } from '../../scripts/build/shorten-members.ts';
import { temporaryFolder } from './temporary-folder.ts';

const SOURCE = `
  class Counter {
    private hiddenTotal = 0;
    namedInText = 5;
    constructor(readonly innerStep: number) {}
    innerAdd(): number { return (this.hiddenTotal += this.innerStep); }
  }
  class Uniforms { spreadOut = 6; }
  export class Shown { publicSize = 7; }
  export function run(): string {
    const counter = new Counter(2);
    const { innerStep } = counter;
    counter.innerAdd();
    const plain = { savedKey: counter.innerAdd() + innerStep };
    return JSON.stringify([plain, counter['namedInText'], { ...new Uniforms() }, new Shown()]);
  }`;

it('shortens the members that only our code can see, and the program gives what it gave', () => {
  const entry = normalizePath(join(temporaryFolder({ 'entry.ts': SOURCE }), 'entry.ts'));
  const program = ts.createProgram([entry], { strict: true, lib: ['lib.es5.d.ts'], types: [] });
  const text = shortenMembers(program, [entry]).get(entry)!;
  expect(text).not.toMatch(/hiddenTotal|innerAdd|\.innerStep/);
  const code = ts.transpile(text, { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 });
  expect(JSON.parse(new Function('exports', `${code}; return run()`)({}))).toEqual([
    { savedKey: 6 },
    5,
    { spreadOut: 6 },
    { publicSize: 7 },
  ]);
});
