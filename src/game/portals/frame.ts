// The blocks of a portal: an upright opening of any outline, closed all round by obsidian.
import type { Block } from '../../blocks/registry.ts';
import type { Vec3 } from '../../common/check.ts';
import type { Box } from '../../world/box.ts';
import { UNEDITED } from '../../world/edits/cells.ts';
import type { VoxelWorld } from '../../world/world.ts';
import { shifted } from '../cells.ts';

export const FRAME = 'obsidian';
const MAX_CELLS = 256;

export interface Opening {
  /** The level axis that it runs along: 0 for x, or 2 for z. */
  axis: number;
  /** Lowest first. */
  cells: Vec3[];
  isFramed: boolean;
}

export function isPortal(block: Block | null): boolean {
  return block?.definition.name === 'portal';
}

export function portalName(axis: number): string {
  return axis === 0 ? 'portal[axis=x]' : 'portal[axis=z]';
}

function flood(world: VoxelWorld, start: Vec3, axis: number, isInside: (block: Block) => boolean): Opening {
  const cells = [start];
  const seen = new Set([String(start)]);
  let isFramed = true;
  for (let i = 0; i < cells.length && cells.length <= MAX_CELLS; i++) {
    for (const next of [-1, 1].flatMap((by) => [shifted(cells[i], 1, by), shifted(cells[i], axis, by)])) {
      if (seen.has(String(next))) continue;
      seen.add(String(next));
      const block = world.knownAt(...next);
      if (block && isInside(block)) cells.push(next);
      else if (block?.name !== FRAME) isFramed = false;
    }
  }
  cells.sort((a, b) => a[1] - b[1] || a[axis] - b[axis]);
  return { axis, cells, isFramed: isFramed && cells.length <= MAX_CELLS };
}

/** The opening that a torch in this cell would light: one that is framed, and tall enough to walk through. */
export function findUnlit(world: VoxelWorld, cell: Vec3): Opening | null {
  for (const axis of [0, 2]) {
    const opening = flood(world, cell, axis, ({ shape }) => shape.solids.length === 0);
    if (opening.isFramed && opening.cells.at(-1)![1] > opening.cells[0][1]) return opening;
  }
  return null;
}

export function findLit(world: VoxelWorld, cell: Vec3): Opening | null {
  const block = world.knownAt(...cell);
  if (!isPortal(block)) return null;
  return flood(world, cell, block!.name === portalName(0) ? 0 : 2, (other) => other === block);
}

/** The cells in and next to a box that an edit has set to an id which `accepts` takes. */
export function editsAround(world: VoxelWorld, { min, max }: Box, accepts: (id: number) => boolean): Vec3[] {
  const cells: Vec3[] = [];
  for (let y = min[1] - 1; y <= max[1] + 1; y++) {
    for (let z = min[2] - 1; z <= max[2] + 1; z++) {
      for (let x = min[0] - 1; x <= max[0] + 1; x++) {
        const id = world.edits.get(x, y, z);
        if (id !== UNEDITED && accepts(id)) cells.push([x, y, z]);
      }
    }
  }
  return cells;
}

/** Removes the portals whose frame or sheet an edit of that box has broken. */
export function putOutBroken(world: VoxelWorld, box: Box): void {
  const done = new Set<string>();
  for (const cell of editsAround(world, box, (id) => isPortal(world.registry.blocks[id]))) {
    const opening = done.has(String(cell)) ? null : findLit(world, cell);
    for (const part of opening?.cells ?? []) {
      done.add(String(part));
      if (!opening!.isFramed) world.setBlock(...part, 'air');
    }
  }
}
