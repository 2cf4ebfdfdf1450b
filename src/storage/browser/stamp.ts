// A stamp names one write of a save: its writer, a space, and its number among that writer's.

/** Stands for whatever is stored, in a save that replaces it. */
export const ANY_STAMP = '*';

export function newWriter(): string {
  return Math.random().toString(36).slice(2);
}

/** Whether one writer made both, and `stamp` first. */
export function isEarlier(stamp: string | undefined, than: string | undefined): boolean {
  const [[writer, number], [other, otherNumber]] = [stamp, than].map((text = '') => text.split(' '));
  return writer === other && Number(number) < Number(otherNumber);
}
