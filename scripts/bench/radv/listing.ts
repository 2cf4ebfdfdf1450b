// Reads what RADV prints of a pipeline: each stage's machine code and its statistics.
import type { CompiledShader, Cost } from '../../../bench/report/estimate.ts';

/** Loop n stores to the word `FIRST_MARK + n`, and that offset shows in the machine code. */
export const FIRST_MARK = 900;

/** These run at a quarter of the rate. */
const SLOW = /^v_(rcp|rsq|sqrt|exp|log|sin|cos|mul_lo|mul_hi)/;

/** From its first line to the jump back. */
interface Loop {
  start: number;
  end: number;
}

function sectionOf(listing: string, stage: RegExp, heading: string, end: string): string {
  const pattern = new RegExp(`^${stage.source}[^\\n]*\\n${heading}\\n([^]*?)${end}`, 'm');
  return pattern.exec(listing)?.[1] ?? '';
}

function costOf(lines: string[]): Cost {
  const cost = { operations: 0, reads: 0 };
  for (const line of lines) {
    if (line.startsWith('v_')) cost.operations += SLOW.test(line) ? 4 : 1;
    if (/^(image|buffer)_(load|sample|gather)/.test(line)) cost.reads++;
  }
  return cost;
}

function findLoops(lines: string[]): Loop[] {
  const ends = new Map<number, number>();
  lines.forEach((line, at) => {
    const target = /^s_c?branch\S* (BB\d+)/.exec(line)?.[1];
    const start = target ? lines.indexOf(`${target}:`) : -1;
    if (start >= 0 && start < at) ends.set(start, at);
  });
  return Array.from(ends, ([start, end]) => ({ start, end }));
}

function markOf(line: string): number {
  return Number(/^buffer_store_dword .*offset:(\d+)/.exec(line)?.[1] ?? 0) / 4 - FIRST_MARK;
}

/** A loop that is inlined several times has the mean of its copies. One that the driver added counts once. */
function splitByLoops(lines: string[]): Pick<CompiledShader, 'straight' | 'loops'> {
  const copies = new Map<number, Cost[]>();
  const left = [...lines];
  for (const { start, end } of findLoops(lines).sort((a, b) => a.end - a.start - (b.end - b.start))) {
    const body = left.slice(start, end + 1);
    const mark = body.map(markOf).find((one) => one >= 0);
    if (mark === undefined) continue;
    copies.set(mark, [...(copies.get(mark) ?? []), costOf(body)]);
    left.fill('', start, end + 1);
  }
  const mean = (costs: Cost[], key: keyof Cost): number =>
    costs.reduce((sum, cost) => sum + cost[key], 0) / costs.length;
  const loops: CompiledShader['loops'] = {};
  for (const [mark, costs] of copies)
    loops[mark] = { operations: mean(costs, 'operations'), reads: mean(costs, 'reads') };
  return { straight: costOf(left), loops };
}

export function readListing(listing: string): CompiledShader {
  const code = (stage: RegExp): string[] =>
    sectionOf(listing, stage, 'disasm:', '\\n\\n')
      .split('\n')
      .map((line) => line.trim());
  const main = /(?:Pixel|Compute) Shader/;
  const statistics = sectionOf(listing, main, '\\*+ SHADER STATS \\*+', '\\*{9}');
  const statistic = (name: string): number =>
    Number(new RegExp(`^${name}: (\\d+)`, 'm').exec(statistics)?.[1]);
  const waves = statistic('Subgroups per SIMD');
  if (!waves || !code(main).includes('BB0:'))
    throw new Error('RADV printed no machine code that can be read.');
  return {
    vertex: costOf(code(/Vertex Shader/)),
    ...splitByLoops(code(main)),
    registers: statistic('VGPRs'),
    waves,
  };
}
