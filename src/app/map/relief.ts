// Paints a part of the map as shaded relief: coarse at once, and sharper over the next frames.
import type { WorldMap } from '../../index.ts';

/** The ground that a canvas shows. */
export interface Region {
  west: number;
  north: number;
  blocksAPixel: number;
}

type Color = [number, number, number];

const BIOME_COLORS = new Map<string, Color>([
  ['beach', [226, 212, 164]],
  ['meadow', [158, 188, 110]],
  ['broadleaf_forest', [104, 152, 84]],
  ['pine_forest', [76, 122, 88]],
  ['desert', [222, 194, 132]],
  ['alp', [164, 174, 120]],
  ['rock', [158, 150, 142]],
  ['snow', [240, 243, 248]],
]);
const OTHER_LAND: Color = [170, 180, 130];
const SHALLOWS: Color = [116, 170, 198];
const DEEPS: Color = [44, 84, 132];
/** Pixels along the edge of a dot, pass by pass. */
const DOT_SIZES = [12, 3, 1];
const BUDGET_MS = 12;

function colorAt(map: WorldMap, x: number, z: number, step: number): number[] {
  const height = map.heightAt(x, z);
  if (height < map.seaLevel - 0.5) {
    const depth = Math.sqrt(Math.min((map.seaLevel - height) / 50, 1));
    return SHALLOWS.map((part, i) => part + (DEEPS[i] - part) * depth);
  }
  // Lit from the north-west, with gentle slopes made to count for more.
  const rise = (map.heightAt(x + step, z + step) - height) / step;
  const light = 1 + (0.5 * rise) / (0.35 + Math.abs(rise)) - (rise > 0 ? (0.25 * rise) / (0.35 + rise) : 0);
  return (BIOME_COLORS.get(map.biomeAt(x, z)) ?? OTHER_LAND).map((part) => part * light);
}

function* paintRows(
  map: WorldMap,
  canvas: HTMLCanvasElement,
  { west, north, blocksAPixel }: Region,
): Generator<void> {
  const context = canvas.getContext('2d')!;
  const { width, height } = canvas;
  const row = new ImageData(width, 1);
  for (const dot of DOT_SIZES) {
    const step = Math.max(dot * blocksAPixel, 1);
    for (let y = 0; y < height; y += dot) {
      for (let x = 0; x < width; x += dot) {
        const color = [...colorAt(map, west + x * blocksAPixel, north + y * blocksAPixel, step), 255];
        for (let i = x; i < Math.min(x + dot, width); i++) row.data.set(color, 4 * i);
      }
      for (let i = 0; i < dot; i++) context.putImageData(row, 0, y + i);
      if (dot !== DOT_SIZES[0]) yield;
    }
  }
}

/** Returns a function that stops the painting. The canvas is `aria-busy` until it is sharp. */
export function paintRelief(map: WorldMap, canvas: HTMLCanvasElement, region: Region): () => void {
  const rows = paintRows(map, canvas, region);
  let timer = 0;
  const work = (): void => {
    const end = performance.now() + BUDGET_MS;
    let isDone: boolean;
    do isDone = rows.next().done === true;
    while (!isDone && performance.now() < end);
    canvas.ariaBusy = String(!isDone);
    if (!isDone) timer = window.setTimeout(work);
  };
  work();
  return () => clearTimeout(timer);
}
