// Twin of wgsl/terrain/hash.wgsl. Results are signed here and unsigned there, with the same bits.

export function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  value = Math.imul(value ^ (value >>> 13), 0x297a2d39);
  return value ^ (value >>> 16);
}

export function hash2(seed: number, x: number, z: number): number {
  return scramble((seed + Math.imul(x, 0x3c6ef35f) + Math.imul(z, 0x5bd1e9a7)) | 0);
}

export function hash3(seed: number, x: number, y: number, z: number): number {
  return hash2((seed + Math.imul(y, 0x68e31db5)) | 0, x, z);
}
