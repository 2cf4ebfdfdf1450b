import type { Bench, Picture } from '../../harness/bench.ts';
import { timeMs } from '../../harness/race.ts';
import { Voxelith } from '../../harness/contestants/voxelith.ts';
import type { Mode, Row } from '../../report/types.ts';
import { benchWorld } from '../../scenes/views.ts';

const MB = 1e6;

/** Voxels along a block, blocks along a page, and the picture's span in blocks. */
const RUNS: Record<Mode, [detail: 4 | 8 | 16, pageSize: number, span: number][]> = {
  smoke: [[4, 8, 8]],
  quick: [
    [4, 8, 24],
    [8, 8, 24],
    [16, 8, 24],
  ],
  full: [
    [4, 8, 45],
    [8, 8, 45],
    [16, 8, 45],
    [16, 12, 60],
  ],
};

export async function diorama(bench: Bench): Promise<void> {
  await bench.say('Planning a continent');
  const world = await benchWorld('continent');
  const { renderer } = await Voxelith.open(bench, world, {});
  renderer.diorama.center = world.ground.spawn;
  renderer.diorama.memoryBudget = 205 * MB;
  renderer.view = 'diorama';
  // A small first view takes the loading of the code and the compiling of the shaders.
  Object.assign(renderer.diorama, { detail: 4, pageSize: 4, span: 8 });
  await renderer.settled();

  const rows: Row[] = [];
  for (const [detail, pageSize, span] of RUNS[bench.report.mode]) {
    const label = `${detail} voxels a block, pages of ${pageSize} blocks, span ${span}`;
    await bench.say(`The diorama at ${label}`);
    const before = renderer.diorama.stats();
    Object.assign(renderer.diorama, { detail, pageSize, span });
    const seconds = (await timeMs(() => renderer.settled())) / 1000;
    const { pagesMade, voxelsMade, voxels, bytes } = renderer.diorama.stats();
    const rates = [pagesMade - before.pagesMade, voxelsMade - before.voxelsMade].map(
      (made) => made / seconds,
    );
    rows.push({ label, values: [...rates, voxels, bytes] });
  }
  renderer.configure({ effects: true });
  await renderer.settled();
  const picture: Picture = { caption: 'The diorama of the last row', image: await renderer.capture() };
  bench.add(
    {
      title: 'The diorama',
      note: `The town where a player arrives, at ${bench.plan.size.join(' × ')}, from empty pools to a drawn picture, once. Only fine pages that hold a surface count, each with its whole cube of voxels, air included. Bytes are those of both pools and of the textures that a page is made in.`,
      columns: [
        { title: 'Pages', unit: 'perSecond' },
        { title: 'Voxels', unit: 'perSecond' },
        { title: 'Voxels on screen', unit: 'count' },
        { title: 'Held', unit: 'bytes' },
      ],
      chart: 1,
      rows,
    },
    [picture],
  );
}
