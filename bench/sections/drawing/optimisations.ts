import type { Settings, Vec3, World } from '../../../src/index.ts';
import type { Bench, Picture } from '../../harness/bench.ts';
import { raceFrames, type FrameFigures, type Pose } from '../../harness/contestants/contestant.ts';
import { Voxelith } from '../../harness/contestants/voxelith.ts';
import { formatValue } from '../../report/format.ts';
import type { Row } from '../../report/types.ts';
import { benchWorld, describeDetail, farSettings, nearSettings, standardPoses } from '../../scenes/views.ts';
import { useVariant, type VoxelVariant } from '../../variants/voxels.ts';

interface Scene {
  title: string;
  note: string;
  world: World;
  poses: Pose[];
  settings: Settings;
  box?: Vec3;
}

const CULLING: [string, Settings['culling']][] = [
  ['No frustum culling', { frustum: false }],
  ['No facing culling', { facing: false }],
  ['No occlusion culling', { occlusion: false }],
  ['No culling at all', { frustum: false, facing: false, occlusion: false }],
];
const NO_HIDDEN_FACE_REMOVAL: [string, VoxelVariant] = ['No hidden-face removal', { keepsHiddenFaces: true }];
const NO_MERGING: [string, VoxelVariant] = ['No merging', { unmerged: true }];
const NEITHER: [string, VoxelVariant] = ['Neither of those two', { keepsHiddenFaces: true, unmerged: true }];
/** Levels of detail are compared on a view this much farther, which still fits the pool without them. */
const LEVELS_DISTANCE_FACTOR = 2;

function row(label: string, { frameMs, quadsDrawn, quads, bytes }: FrameFigures, base: FrameFigures): Row {
  return { label, values: [frameMs, frameMs / base.frameMs, quadsDrawn, quads, bytes] };
}

async function open(
  bench: Bench,
  scene: Scene,
  settings: Settings,
  variant?: VoxelVariant,
): Promise<Voxelith> {
  const ours = await Voxelith.open(bench, scene.world, settings);
  if (variant || scene.box) useVariant(ours.renderer, { ...variant, box: scene.box });
  await ours.load(scene.poses[0]);
  return ours;
}

/** Each variant races an engine with everything on, and its slowdown is against that engine's time in that race. */
async function measure(
  bench: Bench,
  scene: Scene,
  variants: [string, VoxelVariant][],
): Promise<[Row[], Picture[]]> {
  const { poses, settings } = scene;
  await bench.say(`${scene.title}: culling`);
  const base = await open(bench, scene, settings);
  const pictures = [{ caption: 'Everything on', image: await base.capture() }];
  const switches = [{}, ...CULLING.map(([, culling]) => culling)].map((culling) => ({ culling }));
  const [allOn, ...culled] = await base.raceSettings(bench, switches, poses);
  base.renderer.configure({ culling: {} });
  const rows = [
    row('Everything on', allOn, allOn),
    ...culled.map((one, i) => row(CULLING[i][0], one, allOn)),
  ];
  for (const [label, variant] of variants) {
    await bench.say(`${scene.title}: ${label.toLowerCase()}`);
    const other = await open(bench, scene, settings, variant);
    if (variant === NO_HIDDEN_FACE_REMOVAL[1])
      pictures.push({ caption: label, image: await other.capture() });
    const [on, off] = await raceFrames(bench, [base, other], poses, bench.plan.minorSamples);
    rows.push(row(label, off, on));
    other.dispose();
  }
  bench.release();
  return [rows, pictures];
}

function addTable(bench: Bench, { title, note }: Scene, rows: Row[], pictures: Picture[]): void {
  bench.add(
    {
      title: `Optimisations switched off: ${title}`,
      note,
      columns: [
        { title: 'Frame', unit: 'ms' },
        { title: 'Slowdown', unit: 'times' },
        { title: 'Quads drawn', unit: 'count' },
        { title: 'Quads held', unit: 'count' },
        { title: 'Geometry', unit: 'bytes' },
      ],
      chart: 1,
      rows,
    },
    pictures,
  );
}

async function smallWorld(bench: Bench): Promise<void> {
  const box = bench.plan.smallWorld;
  const [width, height] = box;
  const layers = [64, 32, 16].map((wavelength) => ({ wavelength, weight: wavelength }));
  const world = await benchWorld('hills', {
    height: {
      layers,
      curve: [
        [-0.6, height / 3],
        [0.6, height],
      ],
    },
  });
  const poses = Array.from({ length: bench.plan.minorPoses }, (_, i): Pose => {
    const angle = 2 * Math.PI * (0.1 + i / bench.plan.minorPoses);
    const [x, z] = [Math.sin(angle), Math.cos(angle)].map((part) => width * (0.5 + part));
    return { position: [x, height + 0.3 * width, z], target: [width / 2, height / 6, width / 2] };
  });
  const scene: Scene = {
    title: box.join(' × '),
    note: 'A small world of hills and caves, seen whole from outside. It has no need of levels of detail.',
    world,
    poses,
    settings: { viewDistance: 2 * width + height, lod: false },
    box,
  };
  const [rows, pictures] = await measure(bench, scene, [NO_HIDDEN_FACE_REMOVAL, NO_MERGING, NEITHER]);
  const [unmerged, neither] = rows.slice(-2).map(({ values }) => values[1]!);
  scene.note += ` To an engine that does not merge, hidden-face removal is worth ${formatValue(neither / unmerged, 'times')}.`;
  addTable(bench, scene, rows, pictures);
}

async function fullView(bench: Bench): Promise<void> {
  const { plan } = bench;
  const world = await benchWorld('hills');
  const far = LEVELS_DISTANCE_FACTOR * plan.near;
  const scene: Scene = {
    title: 'a full view',
    note: `Hills to ${plan.near} blocks at full detail. The last two rows see ${far} blocks, the first of them with ${describeDetail(plan)}.`,
    world,
    poses: standardPoses(world, plan.minorPoses),
    settings: nearSettings(plan),
  };
  const [rows, pictures] = await measure(bench, scene, [NO_HIDDEN_FACE_REMOVAL, NO_MERGING]);
  await bench.say(`${scene.title}: levels of detail`);
  const engines = [
    await open(bench, scene, farSettings(plan, far)),
    await open(bench, scene, { viewDistance: far, lod: false }),
  ];
  const [on, off] = await raceFrames(bench, engines, scene.poses, plan.minorSamples);
  rows.push(row(`Levels of detail, ${far}`, on, on), row(`No levels of detail, ${far}`, off, on));
  addTable(bench, scene, rows, pictures);
}

export async function optimisations(bench: Bench): Promise<void> {
  await smallWorld(bench);
  await fullView(bench);
}
