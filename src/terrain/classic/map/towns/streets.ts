// Lays out a town: a maze of lanes on a square lattice, main streets at intervals, gates and a dock.
import type { Vec3 } from '../../../../common/check.ts';
import type { Random } from '../../../random.ts';
import type { Land, Point } from '../land.ts';
import type { Paving, Piece } from './paving.ts';

/** Blocks between crossings. A house stands in the middle of four. */
export const PITCH = 18;
/** North, east, south and west. */
export const COMPASS: Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
/** Blocks above the sea that every surface keeps. */
export const FREEBOARD = 2;
const MAIN_INTERVAL = 3;
/** The most that a street climbs from one crossing to the next. */
const MAX_RISE = 1.75;
const MAIN_STREET: Paving = { kind: 'street', paved: 2.4, levelled: 9 };
const LANE: Paving = { kind: 'street', paved: 1.4, levelled: 9 };
const SQUARE: Paving = { kind: 'square', paved: 13, levelled: 13 };
const DOCK: Paving = { kind: 'dock', paved: 2.4, levelled: 2.4 };

export interface Crossing {
  i: number;
  j: number;
  place: [number, number, number];
  /** A bit for each way of the compass that a street leaves by. */
  ways: number;
}

export function isMainStreet({ i, j }: Crossing, way: number): boolean {
  return (way % 2 === 0 ? i : j) % MAIN_INTERVAL === 0;
}

export class Streets {
  readonly pieces: Piece[] = [];
  readonly square: Crossing;
  /** Blocks from the square, within which all houses stand. */
  readonly radius: number;
  /** The dock's far end, and the way that it points. */
  readonly dock: { end: Vec3; way: number } | null;
  private readonly lattice = new Map<string, Crossing>();

  constructor(
    private readonly land: Land,
    readonly site: Point,
    rings: number,
    random: Random,
  ) {
    this.radius = (rings + 0.5) * PITCH;
    this.findGround(rings, random);
    this.square = this.at(0, 0)!;
    this.carveMaze(this.square, random);
    this.grade();
    this.pave();
    this.dock = this.buildDock();
  }

  /** Those that the streets reach. */
  get crossings(): Crossing[] {
    return [...this.lattice.values()].filter(({ ways }) => ways !== 0);
  }

  at(i: number, j: number): Crossing | undefined {
    return this.lattice.get(`${i},${j}`);
  }

  /** The crossings of the main street that leaves the square one way, the square first. */
  avenue(way: number): Crossing[] {
    const crossings = [this.square];
    for (let last = this.square; last.ways & (1 << way); crossings.push(last)) last = this.beside(last, way)!;
    return crossings;
  }

  private beside({ i, j }: Crossing, way: number): Crossing | undefined {
    return this.at(i + COMPASS[way][0], j + COMPASS[way][1]);
  }

  private findGround(rings: number, random: Random): void {
    const { land, site } = this;
    const middle = land.exact(...site);
    for (let j = -rings; j <= rings; j++) {
      for (let i = -rings; i <= rings; i++) {
        const [x, z] = [site[0] + i * PITCH + 0.5, site[1] + j * PITCH + 0.5];
        const [height, away] = [land.exact(x, z), Math.sqrt(i * i + j * j)];
        const isFit =
          height > 0 &&
          Math.abs(height - middle) < 3 + 2.5 * away &&
          away < rings + random.between(-0.4, 0.5);
        if (isFit || away < 1.5)
          this.lattice.set(`${i},${j}`, { i, j, place: [x, height + land.seaLevel, z], ways: 0 });
      }
    }
  }

  private join(crossing: Crossing, way: number): void {
    crossing.ways |= 1 << way;
    this.beside(crossing, way)!.ways |= 1 << (way ^ 2);
  }

  /** Recursive backtracking. */
  private carveMaze(crossing: Crossing, random: Random): void {
    for (;;) {
      const open = [0, 1, 2, 3].filter((way) => this.beside(crossing, way)?.ways === 0);
      if (open.length === 0) return;
      const way = random.pick(open);
      this.join(crossing, way);
      this.carveMaze(this.beside(crossing, way)!, random);
    }
  }

  /** Smooths the heights, and then lowers each until no street is too steep. */
  private grade(): void {
    const { crossings } = this;
    const around = (crossing: Crossing): number[] =>
      [0, 1, 2, 3].map((way) => (this.beside(crossing, way) ?? crossing).place[1]);
    for (const crossing of [...crossings, ...crossings]) {
      const mean = around(crossing).reduce((sum, y) => sum + y, crossing.place[1]) / 5;
      crossing.place[1] = Math.max(mean, this.land.seaLevel + FREEBOARD);
    }
    for (const crossing of crossings) {
      const limits = crossings.map(
        ({ i, j, place }) => place[1] + MAX_RISE * (Math.abs(i - crossing.i) + Math.abs(j - crossing.j)),
      );
      crossing.place[1] = Math.min(...limits);
    }
    // The square is level, at a whole block, so that it has no steps.
    const level = Math.round(this.square.place[1]);
    for (const { i, j, place } of crossings) if (Math.abs(i) <= 1 && Math.abs(j) <= 1) place[1] = level;
  }

  private pave(): void {
    const { place } = this.square;
    this.pieces.push({ ...SQUARE, from: place, to: place });
    for (const crossing of this.crossings) {
      for (const way of [1, 2]) {
        const next = this.beside(crossing, way);
        const isMain = isMainStreet(crossing, way);
        if (next?.ways && isMain) this.join(crossing, way);
        if (crossing.ways & (1 << way))
          this.pieces.push({ ...(isMain ? MAIN_STREET : LANE), from: crossing.place, to: next!.place });
      }
    }
  }

  /** A main street that ends near the shore runs on, down to the water and out over it. */
  private buildDock(): Streets['dock'] {
    const { land } = this;
    const deck = land.seaLevel + FREEBOARD;
    const options = COMPASS.flatMap(([dx, dz], way) => {
      const [x, y, z] = this.avenue(way).at(-1)!.place;
      const ground = (along: number): number => land.exact(x + dx * along, z + dz * along);
      let shore = 4;
      while (shore < 64 && ground(shore) >= -0.5) shore++;
      let end = shore + 14;
      while (end < shore + 40 && ground(end - 6) > -2) end++;
      const isOpen = [0, 8, 16, 24, 48].every((beyond) => ground(end + beyond) < -1.5);
      const along = (length: number): Vec3 => [x + dx * length, deck, z + dz * length];
      return shore < 64 && isOpen && y - deck <= shore / 4
        ? [{ way, length: end, start: [x, y, z] as Vec3, shore: along(shore), end: along(end) }]
        : [];
    });
    const [best] = options.sort((a, b) => a.length - b.length);
    if (!best) return null;
    this.pieces.push(
      { ...DOCK, from: best.shore, to: best.end },
      { ...MAIN_STREET, kind: 'square', levelled: 3, from: best.start, to: best.shore },
    );
    return { end: best.end, way: best.way };
  }
}
