import { QUAD_BYTES } from '../../../src/constants.ts';
import type { Bench } from '../../harness/bench.ts';
import { cpuBuilder, gpuBuilder, openCompute, volumesOf } from '../../harness/contestants/builders.ts';
import { raceSamples, repeating } from '../../harness/race.ts';
import { median } from '../../harness/statistics.ts';
import type { Row } from '../../report/types.ts';
import { benchWorld } from '../../scenes/views.ts';
import { checkerboardScene, sphereScene, surfaceScene, type VolumeScene } from '../../scenes/volumes.ts';

const AO_MESHER_QUAD_BYTES = 48;
/** A checkerboard chunk has a hundred times the quads of a chunk of hills. */
const CHECKERBOARD_SHARE = 1 / 8;

interface Measured {
  /** The time of each mesher that is there, in each round. */
  cpuMs: number[];
  gpuMs: number[] | null;
  peerMs: number[] | null;
  /** Chunks generated and meshed in a second, by the back end's own builder. */
  both: number;
}

/** Adds the scene's table. */
async function measureScene(bench: Bench, scene: VolumeScene, note: string): Promise<Measured> {
  await bench.say(`Generating and meshing: ${scene.name}`);
  const { peers, plan, report } = bench;
  const count = scene.keys.length;
  const volumes = volumesOf(scene);
  const builders = [cpuBuilder(scene, volumes)];
  if (report.backend === 'webgpu') builders.push(await gpuBuilder(bench, await openCompute(bench), scene));
  const contenders = builders.flatMap(({ generate, mesh, both }) => [generate, mesh, both]);
  const peerJobs = peers && volumes.map((volume) => peers.prepareAoMesher(volume));
  if (peerJobs) contenders.push(repeating(() => peerJobs.forEach((mesh) => mesh())));

  const samples = await raceSamples(contenders, bench.rules(2 * plan.samples - 1));
  const rates = samples.map((times) => (1000 * count) / median(times));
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
  const gpuMs = builders.length > 1 ? samples[4] : null;
  return {
    cpuMs: samples[1],
    gpuMs,
    peerMs: peerJobs && samples.at(-1)!,
    both: rates[3 * builders.length - 1],
  };
}

export async function meshing(bench: Bench): Promise<void> {
  const { plan, report } = bench;
  const scene = surfaceScene('hills', await benchWorld('hills'), plan.chunks);
  const { cpuMs, gpuMs, peerMs, both } = await measureScene(bench, scene, 'at the surface, with caves.');
  report.chunksPerSecond = both;
  if (peerMs) bench.setRatio('cpuMesh', peerMs, cpuMs);
  if (peerMs && gpuMs) bench.setRatio('gpuMesh', peerMs, gpuMs);
}

export async function patterns(bench: Bench): Promise<void> {
  const { chunks } = bench.plan;
  const world = await benchWorld('empty');
  const supplied = 'They are not terrain, so generation on the GPU is the CPU filling them, and an upload.';
  await measureScene(bench, sphereScene(world, chunks), `with a ball of stone in each. ${supplied}`);
  const checkerboard = checkerboardScene(world, Math.ceil(chunks * CHECKERBOARD_SHARE));
  await measureScene(bench, checkerboard, `with every other voxel solid. ${supplied}`);
}
