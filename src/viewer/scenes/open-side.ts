import type { Model } from '../../formats/index.ts';

/** Lines of sight along each side of the model, at most. */
const LINES = 64;
/** The far side has to be this many times as open as the near one, and by this share of the model's width more. */
const [GAIN, LEAST_SHARE] = [1.3, 0.08];

/** For x and for z, 1 or -1: the side from which one sees deeper into a model. A room is so seen past its missing walls. */
export function openSides(model: Model): [number, number] {
  const { size } = model;
  const lineOf = (at: number, axis: number): number =>
    Math.floor((at * Math.min(LINES, size[axis])) / size[axis]);
  // For each line along x and along z: its first cell and its last.
  const [firsts, lasts] = [Infinity, -Infinity].map((none) =>
    [0, 1].map(() => new Float64Array(LINES * LINES).fill(none)),
  );
  const meet = (way: number, line: number, at: number): void => {
    firsts[way][line] = Math.min(firsts[way][line], at);
    lasts[way][line] = Math.max(lasts[way][line], at);
  };
  model.forEach((x, y, z) => {
    const row = LINES * lineOf(y, 1);
    meet(0, row + lineOf(z, 2), x);
    meet(1, row + lineOf(x, 0), z);
  });
  const [x, z] = [size[0], size[2]].map((width, way) => {
    const depthsFromLow = firsts[way].filter(Number.isFinite);
    const depthsFromHigh = lasts[way].filter(Number.isFinite).map((at) => width - 1 - at);
    const [low, high] = [depthsFromLow, depthsFromHigh].map(
      (depths) => depths.reduce((a, b) => a + b, 0) / depths.length,
    );
    return low > GAIN * high + LEAST_SHARE * width ? -1 : 1;
  });
  return [x, z];
}
