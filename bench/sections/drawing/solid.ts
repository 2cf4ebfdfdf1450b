import { TILE_NAMES } from '../../../src/blocks/definition.ts';
import type { Bench } from '../../harness/bench.ts';
import { FRAME_COLUMNS, frameValues, raceFrames, type Pose } from '../../harness/contestants/contestant.ts';
import { Voxelith } from '../../harness/contestants/voxelith.ts';
import { benchWorld, blocks } from '../../scenes/views.ts';
import { instancedCubes, packCube } from '../../variants/cubes.ts';

/** Blocks along the edge of one of this scene's chunks. */
const SIDE = 16;
/** Each shows the tile of its own name. Neighbouring chunks differ, so that no quad spans two. */
const KINDS = ['stone', 'sand', 'bricks'];

export async function solid(bench: Bench): Promise<void> {
  const { plan } = bench;
  const count = plan.solidChunks ** 2;
  await bench.say(`Drawing ${count} solid chunks`);
  const world = await benchWorld('empty');
  const width = SIDE * plan.solidChunks;
  const packed: number[] = [];
  for (let z = 0; z < width; z += SIDE) {
    for (let x = 0; x < width; x += SIDE) {
      const kind = KINDS[((x + z) / SIDE) % KINDS.length];
      const tile = TILE_NAMES.indexOf(kind);
      world.fill([x, 0, z], [x + SIDE - 1, SIDE - 1, z + SIDE - 1], kind);
      for (let i = 0; i < SIDE ** 3; i++)
        packed.push(packCube(x + (i & 15), i >> 8, z + ((i >> 4) & 15), tile));
    }
  }

  const pose: Pose = {
    position: [-0.1 * width, SIDE + 0.45 * width, -0.2 * width],
    target: [0.4 * width, 0, 0.4 * width],
  };
  const culling = { frustum: false, facing: false, occlusion: false };
  const ours = await Voxelith.open(bench, world, { viewDistance: 2 * width + SIDE, lod: false, culling });
  await ours.load(pose);
  const contestants = [ours, await instancedCubes(await bench.openDevice(plan.size), plan.size, packed)];
  const figures = await raceFrames(bench, contestants, [pose], plan.minorSamples);
  const labels = ['Voxelith', 'One instanced cube a block'];
  const pictures = [];
  for (const [i, caption] of labels.entries())
    pictures.push({ caption, image: await contestants[i].capture() });
  bench.add(
    {
      title: `${count} solid chunks`,
      note: `Chunks of ${SIDE}³, ${blocks(packed.length)} blocks in all, with no frustum, facing or occlusion culling.`,
      columns: [...FRAME_COLUMNS, { title: 'Slowdown', unit: 'times' }],
      chart: 0,
      rows: figures.map((one, i) => ({
        label: labels[i],
        peer: i > 0,
        values: [...frameValues(one), one.frameMs / figures[0].frameMs],
      })),
    },
    pictures,
  );
}
