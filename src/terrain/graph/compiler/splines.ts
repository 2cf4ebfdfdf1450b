// Splines as straight pieces. Only arithmetic that IEEE 754 fixes exactly is used, so every engine makes the same ones.

export type Points = (readonly [position: number, value: number])[];

const PIECES_A_SPAN = 8;
const LIMIT = 2 ** 30 - 1;

/** A cubic through the points that never overshoots one. Its tangents are harmonic means, and level at its ends. */
export function smoothed(points: Points): Points {
  const slopes = points.slice(1).map(([x, y], i) => (y - points[i][1]) / (x - points[i][0]));
  const tangents = points.map((_, i) => {
    const [before, after] = [slopes[i - 1] ?? 0, slopes[i] ?? 0];
    return before * after > 0 ? (2 * before * after) / (before + after) : 0;
  });
  return points.flatMap(([x, y], i): Points => {
    if (i === slopes.length) return [[x, y]];
    const width = points[i + 1][0] - x;
    const [start, end] = [tangents[i] - slopes[i], tangents[i + 1] - slopes[i]];
    return Array.from({ length: PIECES_A_SPAN }, (_, n) => {
      const t = n / PIECES_A_SPAN;
      return [x + width * t, y + width * t * (slopes[i] + (1 - t) * (start * (1 - t) - end * t))];
    });
  });
}

function valueAt(points: Points, position: number): number {
  const next = points.findIndex(([at]) => at >= position);
  if (next <= 0) return points.at(next)![1];
  const [[x0, y0], [x1, y1]] = [points[next - 1], points[next]];
  return y0 + ((y1 - y0) * (position - x0)) / (x1 - x0);
}

/** The words of its pieces, for positions and values in those units. Values stay within ±2^28. */
export function splineWords(points: Points, positionUnit: number, valueUnit: number): number[] {
  const values = new Map<number, number>();
  let next = Infinity;
  for (const [position, value] of points.toReversed()) {
    // Points that fall together stay a step apart, which keeps a cliff a cliff.
    const wanted = Math.round(position * positionUnit);
    const start = Math.max(wanted >= LIMIT ? LIMIT : Math.min(wanted, next - 1), -LIMIT);
    values.set((next = start), Math.abs(start) < LIMIT ? value : valueAt(points, start / positionUnit));
  }
  // No piece may be wider than 2^30.
  if (!values.has(0)) values.set(0, valueAt(points, 0));
  const knots = [...values]
    .sort(([a], [b]) => a - b)
    .map(([start, value]) => [start, Math.round(value * valueUnit)]);
  return knots.flatMap(([start, value], i) => {
    if (i === knots.length - 1) return [start, value, 0, 0];
    const width = knots[i + 1][0] - start;
    const stretch = Math.floor(2 ** 30 / width);
    return [start, value, stretch, Math.trunc((knots[i + 1][1] - value) * (2 ** 30 / (width * stretch)))];
  });
}
