import type { ChunkNode } from './node.ts';

export interface Viewpoint {
  readonly position: ArrayLike<number>;
  /** Of length 1. */
  readonly forward: ArrayLike<number>;
}

/** Gaps come first, nearest first. After them, whatever would gain the most on screen. */
function priorityOf(node: ChunkNode, { position, forward }: Viewpoint, mergesFirst: boolean): number {
  if (node.isSplit) return mergesFirst ? -1 : 3;
  const { size } = node;
  const dx = (node.x + 0.5) * size - position[0];
  const dy = (node.y + 0.5) * size - position[1];
  const dz = (node.z + 0.5) * size - position[2];
  const distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
  const isAhead = dx * forward[0] + dy * forward[1] + dz * forward[2] > 0.5 * distance - size;
  const sizes = (distance / size) * (isAhead ? 1 : 3);
  return node.isShown ? sizes / 1000 : sizes;
}

/** Puts the most pressing request last, from where it is taken first. */
export function sortRequests(requests: ChunkNode[], viewpoint: Viewpoint, mergesFirst: boolean): void {
  for (const node of requests) node.priority = priorityOf(node, viewpoint, mergesFirst);
  requests.sort((a, b) => b.priority - a.priority);
}
