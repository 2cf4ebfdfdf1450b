/** The side of a tile, in texels. */
export const SIZE = 16;

/** An sRGB colour, 0xRRGGBB. */
export type Colour = number;

/** Related shades, darkest first. */
export type Ramp = readonly Colour[];

/** A value for every texel. */
export type Field = (x: number, y: number) => number;

/** Tiles by name, in atlas order. */
export type Family = Record<string, Tile>;

export function wrap(value: number, period: number = SIZE): number {
  return ((value % period) + period) % period;
}

/** Visits every texel in reading order. */
export function eachTexel(visit: (x: number, y: number) => void): void {
  for (let y = 0; y < SIZE; y++) for (let x = 0; x < SIZE; x++) visit(x, y);
}

/** The shade at `index`, or the nearer end of the ramp. */
export function shade(ramp: Ramp, index: number): Colour {
  return ramp[Math.max(0, Math.min(ramp.length - 1, index))];
}

/** Texels in reading order, clear at first. Coordinates wrap, so a shape may cross an edge without a seam. */
export class Tile {
  readonly colours = new Uint32Array(SIZE * SIZE);
  readonly alphas = new Uint8Array(SIZE * SIZE);

  set(x: number, y: number, colour: Colour, alpha: number = 255): void {
    const index = wrap(y) * SIZE + wrap(x);
    this.colours[index] = colour;
    this.alphas[index] = alpha;
  }

  /** Draws one texel a character, from the corner given. Characters that `inks` lacks draw nothing. */
  stamp(left: number, top: number, rows: readonly string[], inks: Inks): this {
    rows.forEach((row, y) => {
      [...row].forEach((key, x) => {
        const colour = (inks as Record<string, Colour | undefined>)[key];
        if (colour !== undefined) this.set(left + x, top + y, colour);
      });
    });
    return this;
  }
}

/** Colours by character. A ramp serves as inks for the digits. */
export type Inks = Ramp | Readonly<Record<string, Colour>>;

/** A ramp as digit inks, to spread among others. */
export function inksOf(ramp: Ramp): Record<string, Colour> {
  return Object.fromEntries(ramp.entries());
}

/** A tile of one alpha whose shades `indexAt` picks. */
export function paint(ramp: Ramp, indexAt: Field, alpha: number = 255): Tile {
  const tile = new Tile();
  eachTexel((x, y) => tile.set(x, y, shade(ramp, indexAt(x, y)), alpha));
  return tile;
}

/** The rows of a picture written as indented text. */
export function rows(picture: string): string[] {
  return picture.trim().split(/\s+/);
}

/** A tile from a picture as wide as a tile, standing on the bottom row. */
export function sprite(inks: Inks, picture: string): Tile {
  const lines = rows(picture);
  if (lines.length > SIZE || lines.some((line) => line.length !== SIZE)) {
    throw new Error(`A sprite has at most ${SIZE} rows of ${SIZE} characters:${picture}`);
  }
  return new Tile().stamp(0, SIZE - lines.length, lines, inks);
}
