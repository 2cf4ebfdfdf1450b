import { PADDED_VOLUME } from '../../../src/constants.ts';
import { meshVolume } from '../../../src/meshing/mesh.ts';
import type { Mesh } from '../../../src/meshing/quad-list.ts';
import type { Bench } from '../../harness/bench.ts';
import { race, type Contender } from '../../harness/race.ts';
import { benchWorld } from '../../scenes/views.ts';
import { readVolume, surfaceScene } from '../../scenes/volumes.ts';
import { freshStore, PAGE_WORDS, pooledStore, rawGpu, type Store } from '../../variants/stores.ts';

export async function pooling(bench: Bench): Promise<void> {
  await bench.say('Reusing pages, and allocating afresh');
  const scene = surfaceScene('hills', await benchWorld('hills'), bench.plan.chunks);
  const { keys, world } = scene;
  const scratch = new Int32Array(PADDED_VOLUME);
  const build = (i: number): Mesh =>
    meshVolume(readVolume(scene, keys[i], scratch), world.registry.shapeTable, 0, false);
  const meshes = keys.map((_, i) => build(i));
  const largest = Math.max(...meshes.map(({ quads }) => quads.length / PAGE_WORDS));

  const gpu = rawGpu(await bench.openDevice([1, 1]));
  // As in a flight, each chunk replaces one of another size, so the pool's free pages end up scattered.
  let shift = 0;
  const loading =
    (store: Store, meshOf: (i: number) => Mesh): Contender =>
    (repeats) => {
      for (let repeat = 0; repeat < repeats; repeat++, shift++)
        for (let i = 0; i < keys.length; i++) store((i + shift) % keys.length, meshOf(i).quads);
      return gpu.finish();
    };
  const stores = [pooledStore(gpu, largest * keys.length), freshStore(gpu)];
  const contenders = stores.flatMap((store) => [loading(store, (i) => meshes[i]), loading(store, build)]);
  const [pooledUpload, pooledLoad, freshUpload, freshLoad] = await race(
    contenders,
    bench.rules(bench.plan.samples),
  );
  bench.add({
    title: 'Page reuse against fresh allocation',
    note: `${keys.length} chunks of hills replace as many others. Storing is the allocation and upload of their meshes, and loading adds generation and meshing on one CPU thread. The compute mesher has no unpooled form, since a shader cannot allocate a buffer.`,
    columns: [
      { title: 'Storing', unit: 'ms' },
      { title: 'Slowdown in storing', unit: 'times' },
      { title: 'Loading', unit: 'ms' },
      { title: 'Slowdown in loading', unit: 'times' },
    ],
    chart: 0,
    rows: [
      { label: 'Pages of one pool', values: [pooledUpload, 1, pooledLoad, 1] },
      {
        label: 'A new buffer a chunk',
        peer: true,
        values: [freshUpload, freshUpload / pooledUpload, freshLoad, freshLoad / pooledLoad],
      },
    ],
  });
}
