// The `minecraft` section: a client jar made ready, and a build meshed with it. Both files are the user's.
import { decode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import { readModel, type FileModel } from '../../../src/formats/index.ts';
import { useMinecraftBlocks } from '../../../src/minecraft/index.ts';
import type { World } from '../../../src/index.ts';
import type { Bench } from '../../harness/bench.ts';
import { inTurns, look, openSubject } from '../../harness/contestants/builds.ts';
import { raceSamples, timeMs } from '../../harness/race.ts';
import { median, ratioOf } from '../../harness/statistics.ts';
import { BACKEND_TITLES } from '../../report/format.ts';
import type { Row } from '../../report/types.ts';
import { benchWorld } from '../../scenes/views.ts';

const BLOCK_TEXTURE = /^assets\/minecraft\/textures\/block\/.*\.png$/;
const BUILD_ROUNDS = 3;

type Bytes = Uint8Array<ArrayBuffer>;

/** Its time, and how many quads it made. */
type Mesher = () => Promise<{ ms: number; quads: number }>;

async function worldWith(jar: Bytes | Blob): Promise<World> {
  const world = await benchWorld('empty');
  await useMinecraftBlocks(world, { packs: [jar] });
  return world;
}

async function measureJar(bench: Bench, jar: Bytes): Promise<void> {
  await bench.say('Reading the jar');
  const unzip = (): Bytes[] =>
    Object.values(unzipSync(jar, { filter: ({ name }) => BLOCK_TEXTURE.test(name) })) as Bytes[];
  const lanes: Record<string, () => unknown> = {
    'fflate, and fast-png': () => unzip().map((png) => decode(png)),
    "fflate, and the browser's decoder": () =>
      Promise.all(unzip().map(async (png) => (await createImageBitmap(new Blob([png]))).close())),
    'Voxelith, ready': () => worldWith(jar),
    'Voxelith, and one of every block': async () => {
      const world = await worldWith(jar);
      for (const name of world.blockNames) world.blockInfo(name);
    },
  };
  const contenders = Object.values(lanes).map((work) => async (repeats: number) => {
    for (let i = 0; i < repeats; i++) await work();
  });
  const samples = await raceSamples(contenders, bench.rules(2 * bench.plan.samples + 1));
  const [faster] = samples.slice(0, 2).sort((a, b) => median(a) - median(b));
  bench.add({
    title: 'A client jar made ready',
    note: `Beside only unzipping and decoding its ${unzip().length.toLocaleString('en-US')} block textures. When it is ready, every file of states and every block model is read and checked, and the textures are inflated. Each is decoded when a block first shows it, as in the last row.`,
    columns: [
      { title: 'Time', unit: 'ms' },
      { title: "Of the faster decoder's", unit: 'times' },
    ],
    chart: 0,
    rows: Object.keys(lanes).map((label, i) => ({
      label,
      peer: i < 2,
      values: [median(samples[i]), ratioOf(samples[i], faster).value],
    })),
  });
}

async function ourMesher(
  bench: Bench,
  backend: Bench['backends'][number],
  jar: Blob,
  model: FileModel,
): Promise<Mesher> {
  const [x, y, z] = model.size.map((size) => size / 2);
  const view = {
    quality: 'high',
    effects: false,
    lod: false,
    viewDistance: Math.hypot(x, y, z) + 64,
  } as const;
  const subject = await openSubject(bench, bench.builds[0], [16, 16], {
    backend,
    world: { preset: 'empty' },
    ...view,
  });
  look(subject, { position: [x, y, z], target: [x, y, 0] });
  return async () => {
    subject.world = await worldWith(jar);
    await subject.settled();
    const ms = await timeMs(() => {
      subject.world.place(model, [0, 0, 0]);
      return subject.settled();
    });
    return { ms, quads: subject.stats().quadsResident };
  };
}

async function deepslateMesher(bench: Bench, jar: Bytes, model: FileModel): Promise<Mesher> {
  const files = unzipSync(jar, { filter: ({ name }) => name.endsWith('.json') });
  const world = await worldWith(jar);
  const mesh = bench.peers!.prepareDeepslate(
    model,
    (path) => JSON.parse(strFromU8(files[`assets/minecraft/${path}.json`])),
    (block) => {
      const { opaque, layer } = world.blockInfo(block);
      return { opaque, semi_transparent: layer === 'transparent', self_culling: layer === 'transparent' };
    },
  );
  return async () => mesh();
}

async function measureBuild(bench: Bench, jar: Bytes, name: string, file: Bytes): Promise<void> {
  await bench.say(`Meshing ${name}`);
  const model = await readModel(file, name, { names: 'minecraft' });
  const blob = new Blob([jar]);
  const meshers: Mesher[] = [];
  for (const backend of bench.backends) meshers.push(await ourMesher(bench, backend, blob, model));
  if (bench.peers) meshers.push(await deepslateMesher(bench, jar, model));
  const results = await inTurns(meshers, 1 + BUILD_ROUNDS, (mesh) => bench.pause().then(mesh));
  const times = results.map((rounds) => rounds.slice(1).map(({ ms }) => ms));
  const rows = times.map((ms, i): Row => {
    const backend = bench.backends[i];
    return {
      label: backend ? `Voxelith, ${BACKEND_TITLES[backend]}` : 'deepslate',
      peer: !backend,
      values: [median(ms), bench.peers && ratioOf(times.at(-1)!, ms).value, results[i][0].quads],
    };
  });
  bench.add({
    title: `Meshing ${name}`,
    note: `${model.count.toLocaleString('en-US')} blocks with the jar's models, from a file that has been read to buffers on the GPU. Our time includes placing the blocks in a world, and one frame of 16 × 16 pixels.`,
    columns: [
      { title: 'Time', unit: 'ms' },
      { title: 'Speed against deepslate', unit: 'times' },
      { title: 'Quads', unit: 'count' },
    ],
    chart: 0,
    rows,
  });
}

export async function minecraft(bench: Bench): Promise<void> {
  const { jar, build } = bench.files;
  if (!jar) return;
  const load = async (url: string): Promise<Bytes> => new Uint8Array(await (await fetch(url)).arrayBuffer());
  const bytes = await load(jar.url);
  await measureJar(bench, bytes);
  if (build) await measureBuild(bench, bytes, build.name, await load(build.url));
}
