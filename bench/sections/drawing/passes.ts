// The `passes` section: the work in each pass of a real frame, and what that would take on an integrated GPU.
import type { Bench } from '../../harness/bench.ts';
import { takeCensus, type PassCensus } from '../../harness/probes/census.ts';
import { addPassTimes } from '../../harness/probes/pass-times.ts';
import { Voxelith } from '../../harness/contestants/voxelith.ts';
import { estimateMs, meanCost, PASS_MS, type CompiledShader, type Work } from '../../report/estimate.ts';
import type { Row } from '../../report/types.ts';
import { benchWorld, blocks, overlook } from '../../scenes/views.ts';

const QUALITIES = ['medium', 'high'] as const;

/** Rows, by the shader that a pass starts with. */
const ROWS: Record<string, string> = {
  cull: 'Culling',
  reduce: 'Depth pyramid',
  terrain: 'Terrain and grass',
  occlusion: 'SSAO',
  occlusion_blur: 'SSAO',
  sky_table: 'Sky table',
  cloud_volumes: 'Clouds',
  sunbeams: 'Sunbeams',
  slopes: 'Slopes',
  adaptation: 'Tone mapping',
  lighting: 'Lighting and sky',
  peel: 'Peeling',
  transparent_tiles: 'Water and glass',
  copy: 'Water and glass',
  bloom: 'Bloom',
  post: 'Tone mapping',
  antialias: 'Anti-aliasing',
  reprojection: 'Anti-aliasing',
  temporal: 'Anti-aliasing',
};

const shaderOf = ({ work }: PassCensus): string => work[0].shader.split(' ')[0];
const labelOf = (pass: PassCensus): string => ROWS[shaderOf(pass)];
const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

type Compiled = Map<string, CompiledShader>;

/** By their text. Empty where there is no compiler. */
async function compileAll(bench: Bench, passes: PassCensus[]): Promise<Compiled> {
  const sources = new Map(passes.flatMap(({ work }) => work.map(({ source }) => [source.wgsl, source])));
  const compiled = await bench.platform.compileShaders?.([...sources.values()]);
  if (!compiled)
    bench.warn(
      "The estimate needs `npm run bench` on Linux, with Mesa's RADV, Vulkan's headers and a C compiler.",
    );
  return new Map(compiled ? [...sources.keys()].map((wgsl, i) => [wgsl, compiled[i]]) : []);
}

function rowOf(label: string, passes: PassCensus[], hasPixels: boolean, compiled: Compiled): Row {
  const work = passes.flatMap((pass) => pass.work);
  const estimate = (one: Work): number => estimateMs(one, compiled.get(one.source.wgsl)!);
  const fromPixels = [
    total(work.filter(({ source }) => source.colors).map(({ pixels }) => pixels)),
    total(work.map(({ bytes }) => bytes)),
    compiled.size > 0 ? total(work.map(estimate)) + PASS_MS * passes.length : null,
  ];
  return {
    label,
    values: [
      total(work.map(({ vertices }) => vertices)),
      ...fromPixels.map((value) => (hasPixels ? value : null)),
    ],
  };
}

function addShaders(bench: Bench, passes: PassCensus[], compiled: Compiled): void {
  const busiest = new Map<string, Work>();
  for (const work of passes.flatMap((pass) => pass.work))
    if (work.pixels > (busiest.get(work.shader)?.pixels ?? 0)) busiest.set(work.shader, work);
  bench.add({
    title: 'Shaders on an integrated GPU',
    note: "Those of that frame, as Mesa's RADV compiles them for Van Gogh, with the trips of their loops as counted in the frame. A kernel's invocation stands as a pixel. The chip has room for 32 waves.",
    columns: [
      { title: 'Cycles a vertex', unit: 'count' },
      { title: 'Cycles a pixel', unit: 'count' },
      { title: 'Reads a pixel', unit: 'count' },
      { title: 'Registers', unit: 'count' },
      { title: 'Waves', unit: 'count' },
    ],
    chart: 1,
    rows: Array.from(busiest, ([label, work]) => {
      const shader = compiled.get(work.source.wgsl)!;
      const { operations, reads } = meanCost(work, shader);
      return {
        label,
        values: [shader.vertex.operations || null, operations, reads, shader.registers, shader.waves],
      };
    }),
  });
}

async function countPasses(bench: Bench, { renderer }: Voxelith): Promise<void> {
  await bench.say('Counting the work of each pass');
  const passes = await takeCensus(renderer, () => (renderer.hour += 0.1));
  // Each map is a culling pass and a draw, and they come first, after the sky's table.
  const drawn = passes.filter((pass) => shaderOf(pass) !== 'sky_table');
  const maps = drawn.filter((pass) => shaderOf(pass).endsWith('caster')).length;
  const frame = passes.filter((pass) => !drawn.slice(0, 2 * maps).includes(pass));
  // A query need only tell some from none, and on many GPUs does no more.
  const lit = frame.find((pass) => shaderOf(pass) === 'lighting')!.work[0].pixels;
  const { width, height } = renderer.frames.graphics.passes.context;
  const hasPixels = lit === width * height;
  if (!hasPixels) bench.warn('This adapter does not count pixels, so the passes have no estimate.');

  const compiled = await compileAll(bench, passes);
  const rows = [...new Set(frame.map(labelOf))].map((label) =>
    rowOf(
      label,
      frame.filter((pass) => labelOf(pass) === label),
      hasPixels,
      compiled,
    ),
  );
  rows.push(rowOf('A frame that keeps its shadow maps', frame, hasPixels, compiled));
  for (let map = 0; map < maps; map++) {
    const [own, next] = [drawn[2 * map + 1], drawn[2 * map + 3]].map(shaderOf);
    const shadowMap = next === 'caster' ? `cascade ${map + 1}` : 'the far map, over four frames';
    const label = own === 'caster' ? shadowMap : 'the map of stained glass';
    rows.push(rowOf(`Redrawing ${label}`, drawn.slice(2 * map, 2 * map + 2), hasPixels, compiled));
  }
  bench.add(
    {
      title: 'The work of each pass',
      note: `The continent's harbour at ${bench.plan.largeSize.join(' × ')} and quality 'medium'. The last column is an estimate on paper for an integrated GPU, not a measurement.`,
      columns: [
        { title: 'Vertices', unit: 'count' },
        { title: 'Pixels', unit: 'count' },
        { title: 'Moved', unit: 'bytes' },
        { title: 'Estimate', unit: 'ms' },
      ],
      chart: 2,
      rows,
    },
    [{ caption: 'The frame that was counted', image: await renderer.capture() }],
  );
  if (compiled.size > 0) addShaders(bench, frame, compiled);
}

export async function passes(bench: Bench): Promise<void> {
  const { plan, report } = bench;
  await bench.say('Planning a continent');
  const world = await benchWorld('continent');
  const own = { effects: undefined, memoryBudget: undefined };
  const small =
    report.mode === 'smoke' ? { viewDistance: plan.horizon, lod: { fullDetail: plan.fullDetail } } : {};
  const rows: Row[] = [];
  for (const quality of report.mode === 'smoke' ? QUALITIES.slice(0, 1) : QUALITIES) {
    await bench.say(`Loading the continent at quality '${quality}'`);
    const ours = await Voxelith.open(bench, world, { quality, ...own, ...small }, plan.largeSize);
    ours.mayBeLimited = true;
    const loadMs = await ours.load(overlook(world));
    const { gpuBytes, poolBytes, quadsResident, viewDistance } = ours.renderer.stats();
    const label = `${quality}, ${blocks(viewDistance)} blocks${ours.isLimited ? ', with far detail cut to fit the pool' : ''}`;
    rows.push({ label, values: [gpuBytes, poolBytes, quadsResident, loadMs] });
    const note = `The continent's harbour at ${plan.largeSize.join(' × ')}, in a frame that keeps its shadow maps.`;
    await addPassTimes(bench, { title: `GPU time of each pass at '${quality}'`, note }, { Time: ours });
    if (quality === 'medium' && report.backend === 'webgpu') await countPasses(bench, ours);
    bench.release();
  }
  if (report.backend !== 'webgpu') bench.warn('Only WebGPU can count the work of each pass.');
  bench.add({
    title: 'All GPU memory',
    note: `The continent's harbour at ${plan.largeSize.join(' × ')}, with each quality's own settings: every buffer and texture, and the canvas once.`,
    columns: [
      { title: 'All', unit: 'bytes' },
      { title: 'Pool', unit: 'bytes' },
      { title: 'Quads held', unit: 'count' },
      { title: 'Load', unit: 'ms' },
    ],
    chart: 0,
    rows,
  });
}
