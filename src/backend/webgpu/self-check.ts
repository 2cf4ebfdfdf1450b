// Finds a GPU or a compiler that gives wrong results and no error. It runs the kernels and pipelines of the first
// frame on a few chunks, and compares what each stage made with the CPU's twins.
import sweepKernel from '../../../wgsl/meshing/sweep.wgsl?compute';
import { CHUNK, PADDED, PADDED_AREA, PADDED_VOLUME, PAGE_QUADS } from '../../constants.ts';
import { meshVolume } from '../../meshing/mesh.ts';
import type { Mesh } from '../../meshing/quad-list.ts';
import { volumeIndex, type ChunkKey, type Volume } from '../../voxel/chunk.ts';
import { layOverlay } from '../../voxel/overlay.ts';
import type { CheckSubject } from '../open.ts';
import { StructData } from '../struct.ts';
import type { WebgpuDevice } from './device/device.ts';
import { WebgpuGeometry } from './geometry/geometry.ts';
import { boxesVolume, countWrongDepths, EYE, scatterVolume, TARGET } from './known-scene.ts';
import { Readbacks } from './device/readback.ts';
import type { WebgpuTexture } from './device/resources.ts';

/** Of the world's own chunks: one in full detail, and one as it is from afar. */
const LEVELS = [0, 4];
/** In texels: the picture's side, and a row of slices that spans all jobs. Both make whole rows of a copy. */
const [PICTURE, SLICES_WIDTH] = [64, 128];
/** Slivers that lie between the rays around a pixel's centre. */
const MAX_WRONG_PIXELS = 8;
/** The least pool, and more than a page takes in it. */
const [POOL_BYTES, PAGE_ROOM] = [1e6, 1000];
const ORIGIN: ChunkKey = { level: 0, x: 0, y: 0, z: 0 };
const { Page } = sweepKernel.structs;

/** All that a page holds, and nothing of where it lies. */
function pageText(content: number, bounds: number, quads: Uint32Array, page: number): string {
  const first = 2 * page * PAGE_QUADS;
  return `${content} ${bounds} ${quads.subarray(first, first + 2 * ((content & 0xfff) >> 5))}`;
}

function countWrongPages(meshes: Mesh[], records: StructData, quads: Uint32Array): number {
  const missing = new Set(
    meshes.flatMap(({ pages, quads }, slot) =>
      Array.from({ length: pages.length / 2 }, (_, i) =>
        pageText(pages[2 * i] | (slot << 12), pages[2 * i + 1], quads, i),
      ),
    ),
  );
  let unexpected = 0;
  for (let page = 0; page < records.u32.byteLength / Page.bytes; page++) {
    if (records.get('ticket', page) === 0) continue;
    if (!missing.delete(pageText(records.get('content', page), records.get('bounds', page), quads, page)))
      unexpected++;
  }
  return Math.max(unexpected, missing.size);
}

function countWrongVoxels(volumes: Volume[], slices: Uint32Array): number {
  let wrong = 0;
  volumes.forEach((volume, job) => {
    for (let i = 0; i < PADDED_VOLUME; i++)
      if (slices[Math.floor(i / PADDED) * SLICES_WIDTH + job * PADDED + (i % PADDED)] !== volume[i]) wrong++;
  });
  return wrong;
}

/** The words of the generated slices, the picture's depths, the page records and the quads, in one readback. */
async function readResults(
  gpu: WebgpuDevice,
  geometry: WebgpuGeometry,
  depth: WebgpuTexture,
): Promise<Uint32Array[]> {
  const { pages, quads } = geometry.pool.buffers;
  const starts = [0];
  for (const bytes of [
    4 * SLICES_WIDTH * PADDED_AREA,
    4 * PICTURE ** 2,
    pages.buffer.size,
    quads.buffer.size,
  ])
    starts.push(starts.at(-1)! + bytes);
  const words = new Uint32Array(starts[4] / 4);
  const readbacks = new Readbacks(gpu, words.byteLength);
  const staging = readbacks.take();
  const encoder = gpu.device.createCommandEncoder();
  const copy = ({ texture }: WebgpuTexture, offset: number, width: number, height: number): unknown =>
    encoder.copyTextureToBuffer({ texture }, { buffer: staging.buffer, offset, bytesPerRow: 4 * width }, [
      width,
      height,
    ]);
  copy(geometry.batch.slices, starts[0], SLICES_WIDTH, PADDED_AREA);
  copy(depth, starts[1], PICTURE, PICTURE);
  [pages, quads].forEach(({ buffer }, i) =>
    encoder.copyBufferToBuffer(buffer, 0, staging.buffer, starts[2 + i], buffer.size),
  );
  gpu.device.queue.submit([encoder.finish()]);
  let isRead = false;
  await readbacks.read(staging, words, () => (isRead = true));
  readbacks.dispose();
  if (!isRead) throw new Error('its self-check could not be read back, as when the device is lost');
  return starts.slice(1).map((end, i) => words.slice(starts[i] / 4, end / 4));
}

/** Resolves to what was compared. Rejects with the first stage that differs, since the later ones follow from it. */
export async function selfCheck(gpu: WebgpuDevice, subject: CheckSubject): Promise<string> {
  const { terrain, shapeTable, voxels, place } = subject;
  const keys = LEVELS.map((level) => {
    const [x, y, z] = place.map((at) => Math.floor((at - 1) / (CHUNK << level)));
    return { level, x, y, z };
  });
  const generated = keys.map((key) => terrain.fill(key, new Int32Array(PADDED_VOLUME)));
  // Two blocks of the first chunk are edited.
  const overlay = Int32Array.of(volumeIndex(3, 4, 5) | (2 << 16), voxels[1]);
  layOverlay(overlay, generated[0]);
  const volumes = [...generated, scatterVolume(voxels), boxesVolume(voxels)];
  const jobs = volumes.map((volume, slot) => ({
    key: keys[slot] ?? ORIGIN,
    slot,
    ticket: slot + 1,
    keepFree: 0,
    walls: true,
    fill: slot < keys.length ? null : (out: Volume) => out.set(volume),
    overlay: slot === 0 ? overlay : undefined,
  }));
  const meshes = jobs.map(({ key, slot }) => meshVolume(volumes[slot], shapeTable, key.level, true));
  const pageCount = meshes.reduce((sum, { pages }) => sum + pages.length / 2, 0);

  const geometry = new WebgpuGeometry(gpu, POOL_BYTES + PAGE_ROOM * pageCount);
  try {
    geometry.setWorld(terrain, shapeTable);
    gpu.beginWork();
    geometry.encode(jobs);
    gpu.submit();
    geometry.show(jobs.length - 1, ORIGIN, 0);
    const { linearDepth, camera } = subject.draw(geometry, EYE, TARGET, PICTURE);
    const [slices, depths, pages, quads] = await readResults(gpu, geometry, linearDepth as WebgpuTexture);

    const records = new StructData(Page, geometry.pageCapacity);
    records.u32.set(pages);
    const results: [stage: string, what: string, count: number, wrong: number, allowed: number][] = [
      ['generator', 'voxels', generated.length * PADDED_VOLUME, countWrongVoxels(generated, slices), 0],
      ['mesher', 'pages of quads', pageCount, countWrongPages(meshes, records, quads), 0],
      [
        'picture',
        'pixels',
        depths.length,
        countWrongDepths(new Float32Array(depths.buffer), camera),
        MAX_WRONG_PIXELS,
      ],
    ];
    for (const [stage, what, count, wrong, allowed] of results) {
      if (wrong > allowed)
        throw new Error(
          `it fails its self-check on ${gpu.adapter.name}: the ${stage} differs from the CPU's in ${wrong} of ${count} ${what}`,
        );
    }
    return `Passed: ${results.map(([, what, count, wrong]) => `${count - wrong} of ${count} ${what}`).join(', ')} agree with the CPU.`;
  } finally {
    geometry.dispose();
  }
}
