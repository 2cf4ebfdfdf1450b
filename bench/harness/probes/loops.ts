const LOOP_START = /\b(?:for\s*\(|while\b|loop\b)[^{]*\{/g;

/** More than any shader has. */
export const MAX_LOOPS = 63;
/** A binding number that no shader uses. */
export const MARKS_BINDING = 999;

/** Starts the body of each loop in linked WGSL with a statement. Loops are numbered from 0, in the order of the text. */
export function markLoops(wgsl: string, statementOf: (loop: number) => string): string {
  let loop = 0;
  return wgsl.replace(LOOP_START, (start) => start + statementOf(loop++));
}
