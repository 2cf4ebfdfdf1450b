import type { TerrainTable } from '../../classic/table/table.ts';
import type { Step } from '../steps.ts';
import type { Workshop } from './arithmetic.ts';
import { Locals, type Code, type Local } from './code.ts';
import { WRITERS } from './ops.ts';

export interface Instance {
  run(level: number, size: number): void;
  words: Int32Array;
}

/** A module of one function while it is written. That takes the level and one more number. */
export class ModuleWriter implements Workshop {
  readonly locals = new Locals(2);
  readonly level = this.locals.integer().get;
  readonly size = this.locals.integer().get;
  private words = 0;
  private readonly copies: [from: number, to: number, count: number][] = [];
  private readonly values = new Map<Step, Local>();

  constructor(readonly table: TerrainTable) {}

  /** Returns where so many words of its memory start. */
  take(words: number): number {
    return (this.words += words) - words;
  }

  readonly copy = (first: number, count: number): number => {
    this.copies.push([first, this.take(count), count]);
    return this.words - count;
  };

  local(step: Step): Local {
    return this.values.get(step) ?? this.values.set(step, this.locals.vector()).get(step)!;
  }

  /** `supply` gives those that say where a point is. */
  write(steps: Step[], supply: (step: Step) => Code): Code {
    return steps.map((step) => {
      const operands = step.operands.map((operand) => this.local(operand).get);
      return this.local(step).set(WRITERS[step.op]?.(operands, step, this) ?? supply(step));
    });
  }

  /** Undefined where a content security policy forbids WebAssembly, or it has no SIMD. */
  instantiate(body: Code): Instance | undefined {
    const bytes = this.locals.moduleOf(body, this.words);
    try {
      const { run, memory } = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
      const words = new Int32Array((memory as WebAssembly.Memory).buffer);
      for (const [from, to, count] of this.copies) words.set(this.table.subarray(from, from + count), to);
      return { run: run as Instance['run'], words };
    } catch {
      return undefined;
    }
  }
}
