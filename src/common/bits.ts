export function highestBit(bits: number): number {
  return 31 - Math.clz32(bits);
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
