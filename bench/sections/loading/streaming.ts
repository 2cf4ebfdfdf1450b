// The `streaming` section: how fast the main thread can feed a GPU that costs nothing.
import { LAYER_TRANSPARENT, PADDED_VOLUME } from '../../../src/constants.ts';
import { meshVolume } from '../../../src/meshing/mesh.ts';
import { groupLayer } from '../../../src/meshing/quad.ts';
import { QUALITY } from '../../../src/renderer/quality.ts';
import type { ChunkKey } from '../../../src/voxel/chunk.ts';
import { nameOfKey } from '../../../src/world/source/loader.ts';
import type { VoxelWorld } from '../../../src/world/world.ts';
import type { Bench } from '../../harness/bench.ts';
import { inTurns, look, openSubject, type Build, type Subject } from '../../harness/contestants/builds.ts';
import { FreeGpu, poseAsHardware, type MeshSize } from '../../harness/probes/free-gpu.ts';
import { median } from '../../harness/statistics.ts';
import type { Row } from '../../report/types.ts';
import { benchWorld, overlook } from '../../scenes/views.ts';

const FRAME_MS = 1000 / 60;
/** Of a report: within the frame, and as late as Firefox's. */
const LATENCIES_MS = [0, 100];
const QUIET_FRAMES = 60;

/** It remembers them, so that only the warm-up pays for making the meshes. */
function meshSizes(world: VoxelWorld): (key: ChunkKey) => MeshSize {
  const known = new Map<string, MeshSize>();
  const volume = new Int32Array(PADDED_VOLUME);
  return (key) => {
    const name = nameOfKey(key);
    if (!known.has(name)) {
      const { pages, quadCount } = meshVolume(
        world.ground.fill(key, volume),
        world.registry.shapeTable,
        key.level,
        true,
      );
      const transparent = pages.filter(
        (word, i) => i % 2 === 0 && groupLayer(word & 31) === LAYER_TRANSPARENT,
      );
      known.set(name, { pages: pages.length / 2, quads: quadCount, transparentPages: transparent.length });
    }
    return known.get(name)!;
  };
}

/** Draws on the next tick of a 60 Hz display, and resolves to the main thread's time. */
async function drawOnTick(bench: Bench, subject: Subject): Promise<number> {
  await new Promise((resolve) => setTimeout(resolve, Math.ceil(FRAME_MS - (performance.now() % FRAME_MS))));
  bench.signal.throwIfAborted();
  await subject.renderFrame();
  return subject.stats().cpuMs;
}

export async function streaming(bench: Bench): Promise<void> {
  const { plan, platform, report, builds } = bench;
  if (report.backend !== 'webgpu' || !platform.timeWorkerMessages)
    return bench.warn('The stand-in GPU needs WebGPU in a browser.');
  const { preset, ...settings } = plan.streamed;
  await bench.say('Starting engines for the stand-in GPU');
  const world = await benchWorld(preset);
  let messageMs = 0;
  bench.own(platform.timeWorkerMessages((ms) => (messageMs += ms)));
  bench.own(poseAsHardware());
  const lanes: { build: Build; subject: Subject }[] = [];
  for (const build of builds) {
    const options = { backend: report.backend, world: await build.createWorld(preset), ...settings };
    lanes.push({ build, subject: await openSubject(bench, build, plan.largeSize, options) });
  }
  const gpu = bench.own(new FreeGpu(meshSizes(world)));
  const threadMs = async (): Promise<number> => (await platform.threadMs?.()) ?? NaN;
  let loads = 0;

  async function load({ build, subject }: (typeof lanes)[number]): Promise<number[]> {
    subject.world = await build.createWorld(preset);
    // Another budget means a new pool, with new workers, as at start-up.
    subject.configure({ memoryBudget: QUALITY[settings.quality].memoryBudget - ++loads });
    look(subject, overlook(world));
    let [isWhole, frames, frameMs] = [false, 0, 0];
    const stop = subject.on('progress', ({ settled }) => (isWhole = settled));
    const { totals } = gpu;
    messageMs = totals.batches = totals.chunks = totals.reportMs = 0;
    const cpuAtStart = await threadMs();
    const start = performance.now();
    for (; !isWhole; frames++) frameMs += await drawOnTick(bench, subject);
    const [wholeMs, allMs] = [performance.now() - start, frameMs + messageMs + totals.reportMs];
    const cpuMs = (await threadMs()) - cpuAtStart;
    stop();
    await subject.settled();
    const cpuAtRest = await threadMs();
    const quiet: number[] = [];
    while (quiet.length < QUIET_FRAMES) quiet.push(await drawOnTick(bench, subject));
    const quietCpuMs = ((await threadMs()) - cpuAtRest) / QUIET_FRAMES;
    const { geometryBytes } = subject.stats();
    return [
      wholeMs,
      allMs - frames * median(quiet),
      cpuMs - frames * quietCpuMs,
      totals.chunks,
      totals.chunks / totals.batches,
      geometryBytes,
    ];
  }

  await bench.say('Meshing the view on the CPU, for the stand-in GPU to report');
  await inTurns(lanes, 1, load);
  const rows: Row[] = [];
  for (const latencyMs of LATENCIES_MS) {
    await bench.say(`Streaming with reports ${latencyMs} ms late`);
    gpu.latencyMs = latencyMs;
    const results = await inTurns(lanes, latencyMs > 0 ? plan.minorSamples : plan.loads, load);
    results.forEach((runs, i) =>
      rows.push({
        label: `${builds[i].label}${latencyMs > 0 ? `, reports ${latencyMs} ms late` : ''}`,
        values: runs[0].map((first, column) =>
          isNaN(first) ? null : median(runs.map((run) => run[column])),
        ),
        peer: builds[i].isEarlier,
      }),
    );
  }
  bench.add({
    title: 'Streaming to a GPU that costs nothing',
    note: `An overlook of ${preset} at ${plan.largeSize.join(' × ')} and quality '${settings.quality}', at 60 frames a second. The main thread's time is what it spends beyond as many quiet frames. It includes waits for a core that a worker holds, and its CPU time does not.`,
    columns: [
      { title: 'Until whole', unit: 'ms' },
      { title: 'Main thread', unit: 'ms' },
      { title: 'Its CPU time', unit: 'ms' },
      { title: 'Jobs', unit: 'count' },
      { title: 'Jobs a batch', unit: 'count' },
      { title: 'Geometry', unit: 'bytes' },
    ],
    chart: 0,
    rows,
  });
}
