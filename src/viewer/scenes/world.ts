// A Minecraft world from above, framed on the chunks that have blocks.
import { VoxelithError, type Vec3 } from '../../common/check.ts';
import { median } from '../../common/median.ts';
import { nextTask } from '../../common/tasks.ts';
import { ROOF_FROM } from '../../formats/anvil/columns.ts';
import type { FileModel, WorldFile } from '../../formats/index.ts';
import { dressedWorld } from './dress.ts';
import type { FileScene, SceneBox, SceneOptions } from './types.ts';

const COLUMN = 16;
/** Most columns of a world can be unfinished, and so empty. So many are tried for a first one, and so many for the extent. */
const [MAX_TRIES, SAMPLES] = [1024, 24];
/** Columns this many times as far from the first as that share of all are outposts, and are not framed. */
const [OUTPOST, BULK] = [2, 0.85];
/** In blocks: how much shows above the floor of a world with a roof, and the least that is framed above and below ground. */
const [HEADROOM, RELIEF] = [28, 12];
/** Sorting more would hold up the page. */
const MOST_COLUMNS = 2 ** 14;
/** With its roof off it has a sun, which shows its shapes. */
const UNDER_ROOF = { sky: '#4c4450', fog: '#4a3430', sun: '#fff0e0' } as const;
const MAX_VIEW_DISTANCE = 65536;

type Place = [x: number, z: number];

/** The top of the highest of a chunk's columns, or under a roof the dry floor with the most room over it. */
function groundOf(chunk: FileModel): { ground: Vec3; room?: number } {
  const [width, height, depth] = chunk.size;
  const names = new Array<string | undefined>(width * depth * height);
  let top: Vec3 = [0, 0, 0];
  chunk.forEach((x, y, z, index) => {
    names[(x + z * width) * height + y] = chunk.sourceNames[index];
    if (y === height - 1) top = [x, y, z];
  });
  const placed = (at: Vec3): Vec3 => [
    at[0] + chunk.origin[0],
    at[1] + chunk.origin[1],
    at[2] + chunk.origin[2],
  ];
  const hasRoof =
    placed(top)[1] >= ROOF_FROM && names[(top[0] + top[2] * width + 1) * height - 1] === 'bedrock';
  let best = { ground: top, room: 0, score: 0 };
  for (let column = 0; hasRoof && column < width * depth; column++) {
    const [x, z] = [column % width, Math.floor(column / width)];
    for (let y = height - 1, room = -Infinity; y >= 0; y--) {
      const name = names[column * height + y];
      const score = room * (name === 'lava' ? 0.01 : 1) - Math.hypot(x - width / 2, z - depth / 2) / 1000;
      if (name && room >= 2 && score > best.score) best = { ground: [x, y, z], room, score };
      room = name ? 0 : room + 1;
    }
  }
  return { ground: placed(best.ground), room: best.room || undefined };
}

function roundedUp(distance: number): number {
  return Math.min(2 ** Math.ceil(Math.log2(distance)), MAX_VIEW_DISTANCE);
}

/** Their x and their z, in blocks: the spawn's, and others from all over the world. */
function someColumns(file: WorldFile): Int32Array[] {
  const step = Math.ceil(file.columnCount / MOST_COLUMNS) | 1;
  const [spawnX, , spawnZ] = file.spawn?.map((at) => at >> 4) ?? [];
  const [xs, zs]: number[][] = [[], []];
  let seen = 0;
  file.forEachColumn((x, z) => {
    if (seen++ % step > 0 && (x !== spawnX || z !== spawnZ)) return;
    xs.push(x * COLUMN);
    zs.push(z * COLUMN);
  });
  return [Int32Array.from(xs), Int32Array.from(zs)];
}

export async function worldScene(file: WorldFile, options: SceneOptions): Promise<FileScene> {
  const { signal, onProgress } = options;
  const { bounds } = file.source;
  const read = ([x, z]: Place): Promise<FileModel> =>
    file.read([x, bounds.min[1], z], [x + COLUMN - 1, bounds.max[1], z + COLUMN - 1], { signal });
  await nextTask();
  const [xs, zs] = someColumns(file);
  await nextTask();
  const count = xs.length;
  const middleOf = (places: Int32Array): number => places.toSorted()[count >> 1];
  const [startX, , startZ] = file.spawn ?? [middleOf(xs), 0, middleOf(zs)];
  // Each is its distance above its index, so that a list of numbers sorts them.
  const nearest = Float64Array.from(
    xs,
    (x, i) => Math.floor(Math.hypot(x - startX, zs[i] - startZ)) * 2 ** 24 + i,
  ).sort();
  const placeAt = (rank: number): Place => [xs[nearest[rank] % 2 ** 24], zs[nearest[rank] % 2 ** 24]];

  let first: FileModel | undefined;
  for (let tries = 0; !first?.count; tries++) {
    if (tries === Math.min(count, MAX_TRIES))
      throw new VoxelithError(
        'This world has no finished chunk near its middle, so there is nothing to show.',
      );
    onProgress?.(tries / MAX_TRIES);
    // The second half of the tries goes through all the rest.
    const beyond = Math.max(tries - MAX_TRIES / 2, 0);
    first = await read(
      placeAt(tries + Math.floor((beyond * Math.max(count - MAX_TRIES, 0)) / (MAX_TRIES / 2))),
    );
  }
  const { ground, room } = groundOf(first);
  const framed = await frameOf(ground, count, placeAt, read, room !== undefined);

  await nextTask();
  const world = await dressedWorld({ preset: 'empty', ...(room && { skyColors: UNDER_ROOF }) }, options);
  world.source = file.source;
  const radius = Math.hypot(framed.max[0] - framed.min[0], framed.max[2] - framed.min[2]) / 2;
  const ceiling = room && ground[1] + Math.min(room, HEADROOM);
  return {
    world,
    bounds,
    framed,
    direction: [-0.25, radius > 256 ? -1.3 : -0.75, -0.8],
    hour: 14.5,
    settings: {
      viewDistance: roundedUp(Math.max(6 * radius, 2048)),
      // The usual haze would hide most of it.
      effects: { fog: { density: Math.min(200 / radius, 1) }, clouds: false, sunbeams: false },
    },
    section: ceiling ? { min: bounds.min, max: [bounds.max[0], ceiling, bounds.max[2]] } : null,
    offset: [0, 0, 0],
    ground,
  };
}

/** The last finished column on the way out from one that is, found by steps that double and then halve. */
async function edgeFrom(
  start: Place,
  axis: number,
  sign: number,
  read: (place: Place) => Promise<FileModel>,
): Promise<Place> {
  let [edge, hasMissed] = [start, false];
  for (let step = COLUMN; step >= COLUMN; step *= hasMissed ? 0.5 : 2) {
    const next = edge.with(axis, edge[axis] + sign * step) as Place;
    if ((await read(next)).count > 0) edge = next;
    else hasMissed = true;
  }
  return edge;
}

/** A few columns are read, from the nearest to the farthest, to see how far finished ones go. */
async function frameOf(
  ground: Vec3,
  count: number,
  placeAt: (rank: number) => Place,
  read: (place: Place) => Promise<FileModel>,
  hasRoof: boolean,
): Promise<SceneBox> {
  const distanceOf = ([x, z]: Place): number => Math.hypot(x - ground[0], z - ground[2]);
  const isLarge = count > 4 * MAX_TRIES;
  const samples = Math.min(count, isLarge ? 20 * SAMPLES : SAMPLES);
  // The rim of a large world is thin, and reading from all over it would be slow.
  const places: Place[] = [[ground[0] & -COLUMN, ground[2] & -COLUMN]];
  const heights = [ground[1]];
  for (let i = 0; i < samples; i++) {
    const place = placeAt(Math.round(((i + 1) / samples) ** (isLarge ? 1 : 2) * (count - 1)));
    const chunk = isLarge ? null : await read(place);
    if (chunk?.count !== 0) places.push(place);
    if (chunk?.count && !hasRoof) heights.push(chunk.origin[1] + chunk.size[1] - 1);
  }
  const reach = OUTPOST * distanceOf(placeAt(Math.floor(BULK * (count - 1)))) + 4 * COLUMN;
  const kept = places.filter((place) => distanceOf(place) <= Math.min(reach, MAX_VIEW_DISTANCE / 8));
  // The samples may all miss a side, most of all where the finished columns lie in a corner of their region.
  for (let side = 0; side < 4 && !isLarge; side++) {
    const [axis, sign] = [side >> 1, side & 1 ? 1 : -1];
    const outermost = kept.reduce((best, place) => (sign * (place[axis] - best[axis]) > 0 ? place : best));
    kept.push(await edgeFrom(outermost, axis, sign, read));
  }
  const [xs, zs] = [0, 1].map((axis) => kept.map((place) => place[axis]));
  const height = median(heights);
  return {
    min: [Math.min(...xs), height - RELIEF, Math.min(...zs)],
    max: [Math.max(...xs) + COLUMN - 1, height + RELIEF, Math.max(...zs) + COLUMN - 1],
  };
}
