export function toHex(rgb: ArrayLike<number>): string {
  return `#${((1 << 24) | (rgb[0] << 16) | (rgb[1] << 8) | rgb[2]).toString(16).slice(1)}`;
}

/** The bytes of `#rrggbb` or `#rrggbbaa`, always four. */
export function fromHex(color: string): number[] {
  return [1, 3, 5, 7].map((at) => parseInt(color.slice(at, at + 2) || 'ff', 16));
}
