/** A unit vector in the ground plane that goes once around as `turns` goes from 0 to 1, with no sine. */
export function heading(turns: number): [number, number] {
  const quarters = 4 * (turns - Math.floor(turns));
  const t = quarters - Math.floor(quarters);
  const [a, b] = [(1 - t * t) / (1 + t * t), (2 * t) / (1 + t * t)];
  if (quarters < 2) return quarters < 1 ? [a, b] : [-b, a];
  return quarters < 3 ? [-a, -b] : [b, -a];
}
