/** A town's dot, and the size of its name, in pixels. */
export interface Pin {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Side = 'above' | 'below' | 'right' | 'left';

type Rect = [left: number, top: number, right: number, bottom: number];

/** From the middle of a dot to its edge, and so to its name. */
const GAP = 6;
const SIDES: Side[] = ['above', 'below', 'right', 'left'];

function rectOf({ x, y, width, height }: Pin, side: Side): Rect {
  const left = { right: x + GAP, left: x - GAP - width, above: x - width / 2, below: x - width / 2 }[side];
  const top = { above: y - GAP - height, below: y + GAP, right: y - height / 2, left: y - height / 2 }[side];
  return [left, top, left + width, top + height];
}

function overlap(a: Rect, b: Rect): boolean {
  return a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
}

/**
 * The side of each dot where its name is whole and covers no dot and no other name, or `null` if there is none.
 * Earlier pins choose first.
 */
export function placeNames(pins: readonly Pin[], width: number, height: number): (Side | null)[] {
  const taken = pins.map(({ x, y }): Rect => [x - GAP, y - GAP, x + GAP, y + GAP]);
  return pins.map((pin, index) => {
    const side = SIDES.find((side) => {
      const rect = rectOf(pin, side);
      const isWhole = rect[0] >= 0 && rect[1] >= 0 && rect[2] <= width && rect[3] <= height;
      return isWhole && !taken.some((other, at) => at !== index && overlap(rect, other));
    });
    if (side) taken.push(rectOf(pin, side));
    return side ?? null;
  });
}
