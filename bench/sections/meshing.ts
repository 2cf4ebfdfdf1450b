import { QUAD_BYTES } from '../../src/constants.ts';
import type { Bench } from '../harness/bench.ts';
import { cpuBuilder, gpuBuilder, openCompute, volumesOf } from '../harness/builders.ts';
import { race, repeating } from '../harness/race.ts';
import type { Row } from '../report/types.ts';
import { benchWorld } from '../scenes/views.ts';
import { checkerboardScene, sphereScene, surfaceScene, type VolumeScene } from '../scenes/volumes.ts';

const AO_MESHER_QUAD_BYTES = 48;
/** A checkerboard chunk has a hundred times the quads of a chunk of hills. */
const CHECKERBOARD_SHARE = 1 / 8;

/** Chunks a second. `null` for a mesher that is not there. */
interface Throughput {
  cpuMesh: number;
  gpuMesh: number | null;
  peerMesh: number | null;
  /** On the back end's own builder. */
  both: number;
}

/** Adds the scene's table. */
async function measureScene(bench: Bench, scene: VolumeScene, note: string): Promise<Throughput> {
  await bench.say(`Generating and meshing: ${scene.name}`);
  const { peers, plan, report } = bench;
  const count = scene.keys.length;
  const volumes = volumesOf(scene);
  const builders = [cpuBuilder(scene, volumes)];
  if (report.backend === 'webgpu') builders.push(await gpuBuilder(bench, await openCompute(bench), scene));
  const contenders = builders.flatMap(({ generate, mesh, both }) => [generate, mesh, both]);
  const peerJobs = peers && volumes.map((volume) => peers.prepareAoMesher(volume));
  if (peerJobs) contenders.push(repeating(() => peerJobs.forEach((mesh) => mesh())));

  const rates = (await race(contenders, bench.rules(2 * plan.samples - 1))).map((ms) => (1000 * count) / ms);
  const peerMesh = peerJobs && rates.at(-1)!;
  const peerBytes = peerJobs && peerJobs.reduce((sum, mesh) => sum + mesh(), 0) / count;
  const peerQuads = peerBytes && peerBytes / AO_MESHER_QUAD_BYTES;
  const rows: Row[] = [];
  for (const [i, builder] of builders.entries()) {
    const quads = (await builder.countQuads()) / count;
    const values = [
      ...rates.slice(3 * i, 3 * i + 3),
      quads,
      peerQuads && quads / peerQuads,
      quads * QUAD_BYTES,
    ];
    rows.push({ label: i === 0 ? 'Voxelith, one CPU thread' : 'Voxelith, GPU', values });
  }
  if (peerJobs)
    rows.push({ label: 'ao-mesher', peer: true, values: [null, peerMesh, null, peerQuads, 1, peerBytes] });
  bench.add({
    title: `Chunks a second: ${scene.name}`,
    note: `${count} chunks of 32³ ${note} Quads and bytes are for one chunk.`,
    columns: [
      { title: 'Generation', unit: 'perSecond' },
      { title: 'Meshing', unit: 'perSecond' },
      { title: 'Both', unit: 'perSecond' },
      { title: 'Quads', unit: 'count' },
      { title: "Of the peer's", unit: 'share' },
      { title: 'Bytes', unit: 'bytes' },
    ],
    chart: 1,
    rows,
  });
  bench.release();
  const gpuMesh = builders.length > 1 ? rates[4] : null;
  return { cpuMesh: rates[1], gpuMesh, peerMesh, both: rates[3 * builders.length - 1] };
}

export async function meshing(bench: Bench): Promise<void> {
  const { plan, report } = bench;
  const scene = surfaceScene('hills', await benchWorld('hills'), plan.chunks);
  const { cpuMesh, gpuMesh, peerMesh, both } = await measureScene(
    bench,
    scene,
    'at the surface, with caves.',
  );
  report.chunksPerSecond = both;
  report.ratios.cpuMesh = peerMesh && cpuMesh / peerMesh;
  report.ratios.gpuMesh = peerMesh && gpuMesh && gpuMesh / peerMesh;
}

export async function patterns(bench: Bench): Promise<void> {
  const { chunks } = bench.plan;
  const world = await benchWorld('empty');
  const supplied = 'They are not terrain, so generation on the GPU is the CPU filling them, and an upload.';
  await measureScene(bench, sphereScene(world, chunks), `with a ball of stone in each. ${supplied}`);
  const checkerboard = checkerboardScene(world, Math.ceil(chunks * CHECKERBOARD_SHARE));
  await measureScene(bench, checkerboard, `with every other voxel solid. ${supplied}`);
}
