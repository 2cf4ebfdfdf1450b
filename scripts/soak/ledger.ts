// What has been built, kept outside the page so that it outlives it and is no part of its memory.
import type { Vec3 } from '../../src/index.ts';
import type { Dice } from './dice.ts';

export interface Edit {
  min: Vec3;
  max: Vec3;
  block: string;
}

export type Cell = [position: Vec3, block: string];

/** A board is a wall of colours that faces +z and lies across the border of two chunks. */
export const BOARD = { width: 8, height: 4 };
export const PAINTS = ['#ff0000', '#00ff00', '#0000ff', '#ffff00', '#ff00ff', '#00ffff'];
/** None of them flows or falls. */
const BLOCKS = ['air', 'stone', 'glass', 'ice', 'torch', 'lamp_red', 'stone_stairs[facing=north]'];
/** Blocks along a yard, which lies in the ground under a board. Edits stay there, so the save is bounded. */
const YARD = 24;

export interface Site {
  /** The low corners. */
  board: Vec3;
  yard: Vec3;
}

export function siteAt([x, y, z]: Vec3): Site {
  const border = Math.round(x / 32) * 32;
  return {
    board: [border - BOARD.width / 2, Math.floor(y) + 80, Math.floor(z)],
    yard: [border - YARD / 2, Math.floor(y) - YARD / 2, Math.floor(z)],
  };
}

function plus([x, y, z]: Vec3, dx: number, dy: number, dz: number): Vec3 {
  return [x + dx, y + dy, z + dz];
}

/** Stone in and around a yard, which keeps out the sea and sand. */
export function bedOf({ yard }: Site): Edit {
  return { min: plus(yard, -1, -1, -1), max: plus(yard, YARD, YARD, YARD), block: 'stone' };
}

export class Ledger {
  private readonly blocks = new Map<string, Cell>();

  constructor(private readonly dice: Dice) {}

  get cells(): Cell[] {
    return [...this.blocks.values()];
  }

  boardOf(site: Site): Cell[] {
    return this.squaresOf(site).map((position) => this.blocks.get(position.join())!);
  }

  /** Gives that many squares another colour than they have. */
  repaint(site: Site, count: number): Edit[] {
    const squares = this.dice.shuffled(this.squaresOf(site)).slice(0, count);
    return squares.map((min) => {
      const old = this.blocks.get(min.join())?.[1];
      return this.enter({ min, max: min, block: this.dice.pick(PAINTS.filter((paint) => paint !== old)) });
    });
  }

  build(site: Site): Edit {
    return this.enter(this.invent(site));
  }

  /** An edit that is not entered, for one that is to be undone. */
  invent({ yard }: Site): Edit {
    const { dice } = this;
    const reach = dice.pick([0, 0, 2, 7]);
    const offset = (): number => dice.between(0, YARD - 1 - reach);
    const min = plus(yard, offset(), offset(), offset());
    return { min, max: plus(min, reach, reach, reach), block: dice.pick(BLOCKS) };
  }

  private squaresOf({ board }: Site): Vec3[] {
    const { width, height } = BOARD;
    return Array.from({ length: width * height }, (_, i) => plus(board, i % width, Math.floor(i / width), 0));
  }

  private enter(edit: Edit): Edit {
    const { min, max, block } = edit;
    for (let x = min[0]; x <= max[0]; x++) {
      for (let y = min[1]; y <= max[1]; y++)
        for (let z = min[2]; z <= max[2]; z++) this.blocks.set([x, y, z].join(), [[x, y, z], block]);
    }
    return edit;
  }
}
