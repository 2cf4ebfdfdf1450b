// What holds for every format: wrappers, bad files, options, progress and cancelling.
import { gzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { identify, openWorld, readHeightmap, readModel, VoxelithError } from '../../src/formats/index.ts';
import { int, nbt, sized } from './support/minecraft-files.ts';
import { refusal, seeded } from './support/models.ts';
import { png } from './support/raster-files.ts';
import { contentOf, SAMPLES } from './support/samples.ts';
import { ints, join, SMALL_VOX, text } from './support/vox-files.ts';

/** Moves the sizes and the offset of a zip's one entry, and its directory's, into Zip64 records. */
function asZip64(zip: Uint8Array) {
  const view = new DataView(zip.buffer);
  const start = view.getUint32(zip.length - 6, true);
  const [packedSize, size] = [20, 24].map((at) => view.getUint32(start + at, true));
  const entry = join(zip.subarray(start, -22), ints(1 | (24 << 16), size, 0, packedSize, 0, 0, 0));
  entry.fill(255, 20, 28).fill(255, 42, 46).set([28], 30);
  const end = join(text('PK\x06\x06'), ints(44, 0, 0, 0, 0, 1, 0, 1, 0, entry.length, 0, start, 0));
  const locator = join(text('PK\x06\x07'), ints(0, start + entry.length, 0, 1));
  return join(zip.subarray(0, start), entry, end, locator, zip.slice(-22).fill(255, 8, 20));
}

describe.each(SAMPLES)('$name', ({ name, file, read }) => {
  test('is the same in any form, under any name and in any wrapper, and is left unchanged', async () => {
    const before = file.slice();
    const expected = contentOf(await read(file));
    const forms = [
      file.slice().buffer,
      new Blob([file]),
      Buffer.from(join(text('abc'), file)).subarray(3),
      gzipSync(file),
      join(gzipSync(file.subarray(0, 9)), gzipSync(file.subarray(9)), new Uint8Array(50)),
      zipSync({
        'readme.txt': text('Hello, there.'),
        '__MACOSX/._a.vox': text('fork'),
        'folder/A.DAT': file,
      }),
      new Blob([zipSync({ a: file }, { level: 0 })]),
      asZip64(zipSync({ a: file })),
      gzipSync(zipSync({ 'a.gz': gzipSync(file) })),
    ];
    for (const form of forms) expect(contentOf(await read(form, 'WRONG.TXT'))).toEqual(expected);
    expect(file).toEqual(before);
    expect(await identify(file)).toBe(
      read === readHeightmap ? 'heightmap' : /region|world/.test(name) ? 'world' : 'model',
    );
  });

  test('says so when it is cut short', async () => {
    const fileName = name === 'region' ? 'r.0.0.mca' : `a.${name}`;
    for (const whole of [file, gzipSync(file), zipSync({ a: file })]) {
      for (const length of [Math.floor(whole.length / 3), whole.length >> 1, whole.length - 1]) {
        expect(
          await refusal(read(whole.subarray(0, length), fileName)),
          `${length} of ${whole.length}`,
        ).toMatch(/cut short/);
      }
    }
  });

  test('when mutated is read, or refused with our own error', async () => {
    const random = seeded(file.length);
    const pick = (count: number) => Math.floor(random() * count);
    // Much of a region is padding, where a change would test nothing.
    const places = [...file.keys()].filter((at) => file.subarray(Math.max(0, at - 4), at + 4).some(Boolean));
    let refused = 0;
    for (let run = 0; run < Number(process.env.VOXELITH_MUTATIONS ?? 250); run++) {
      const mutant = file.slice();
      for (let edits = 1 + pick(3); edits > 0; edits--) {
        const at = places[pick(places.length)];
        if (pick(3) === 0) mutant[at] ^= 1 << pick(8);
        else mutant.fill([0, 127, 128, 255, pick(256)][pick(5)], at, at + 1 + pick(4));
      }
      const result = await read(mutant).catch((error) => error);
      if (result instanceof VoxelithError) refused++;
      else if (read === readHeightmap) expect(result.heights.every(Number.isFinite)).toBe(true);
      else expect(result.count).toBeGreaterThan(0);
    }
    expect(refused).toBeGreaterThan(0);
  });
});

describe('a file that cannot be read', () => {
  const withByte = (file: Uint8Array, at: (file: Uint8Array) => number, value: number) =>
    file.with(at(file), value);
  const directoryAt = (zip: Uint8Array) => new DataView(zip.buffer).getUint32(zip.length - 6, true);
  const zipped = zipSync({ 'a.vox': SMALL_VOX });

  test.each([
    [/It is empty/, new Uint8Array(0)],
    [/It is empty/, gzipSync(new Uint8Array(0))],
    [/JPEG/, Uint8Array.of(255, 216, 255, 224)],
    [/RAR/, text('Rar!\x1a\x07')],
    [/web page/, text('<!DOCTYPE html><title>Not found</title>')],
    [/Git LFS/, text('version https://git-lfs.github.com/spec/v1\n')],
    [/It is text/, text('a,b\n1,2\n'.repeat(25))],
    [/format is not known/, ints(1, 2, -3, 4, 5)],
    [/It is a PNG picture, not a model/, png(1, 1, [0])],
    [/zip with nothing in it/, zipSync({})],
    [/zip holds "a.pdf". It is a PDF/, zipSync({ 'a.pdf': text('%PDF-1.4') })],
    [/Bedrock Edition world/, zipSync({ 'db/CURRENT': text('a'), 'level.dat': text('a') })],
    [/password/, withByte(zipped, (zip) => directoryAt(zip) + 8, 1)],
    [/LZMA/, withByte(zipped, (zip) => directoryAt(zip) + 10, 14)],
    [/checksum/, withByte(zipped, (zip) => directoryAt(zip) + 16, 0)],
    [/checksum/, withByte(gzipSync(SMALL_VOX), (file) => file.length - 8, 0)],
    [/inflates to more than 512 MiB/, withByte(zipped, (zip) => directoryAt(zip) + 27, 127)],
    [/4 zips and gzips/, [1, 2, 3, 4, 5].reduce((file) => gzipSync(file), SMALL_VOX)],
  ])('is named: %s', async (cause, file) => expect(await refusal(readModel(file, 'a.vox'))).toMatch(cause));

  test('is named by what the call wanted', async () => {
    expect(await refusal(readHeightmap(SMALL_VOX))).toBe(
      'Cannot read the file. It is a MagicaVoxel model, not a heightmap.',
    );
    expect(await refusal(openWorld(new File([SMALL_VOX], 'a\n.vox')))).toMatch(
      /^Cannot read "a\ufffd.vox". .* not a Minecraft world/,
    );
  });
});

test('of several files in a zip the first model is read, with a warning', async () => {
  const zip = zipSync({ 'preview.png': png(1, 1, [0]), 'a.vox': SMALL_VOX, 'b.vox': SMALL_VOX });
  expect(await identify(zip)).toBe('model');
  expect((await readModel(zip)).warnings).toEqual([expect.stringMatching(/"a.vox" was read and 1 more/)]);
});

test.each([
  [/data must be a Uint8Array/, ['a.vox']],
  [/fileName must be text/, [SMALL_VOX, {}]],
  [/Did you mean "signal"/, [SMALL_VOX, 'a', { signl: 1 }]],
  [/options.region.max must be/, [SMALL_VOX, 'a', { region: { min: [0, 0, 0] } }]],
  [/options.onProgress threw: oops/, [SMALL_VOX, 'a', { onProgress: () => expect.fail('oops') }]],
])('a wrong argument is named: %s', async (cause, args) => {
  expect(await refusal(readModel(...(args as [Uint8Array])))).toMatch(cause);
});

describe('a long read', async () => {
  const file = await nbt({
    ...sized([256, 128, 256]),
    Palette: { stone: int(0) },
    BlockData: new Int8Array(2 ** 23),
  });

  test('reports progress that rises from 0 to 1', async () => {
    const shares: number[] = [];
    await readModel(file, 'a', { onProgress: (share) => shares.push(share) });
    expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
    expect([shares[0], shares.at(-1), shares.length > 2]).toEqual([0, 1, true]);
  });

  test.each(['before', 'during'])('is cancelled %s it', async (when) => {
    const controller = new AbortController();
    if (when === 'before') controller.abort('why');
    const shares: number[] = [];
    const onProgress = (share: number) => shares.push(share) > 1 && controller.abort('why');
    const error = await readModel(file, 'a', { signal: controller.signal, onProgress }).catch(
      (thrown) => thrown,
    );
    expect(error).toBeInstanceOf(VoxelithError);
    expect(error).toMatchObject({ name: 'AbortError', cause: 'why' });
    expect(shares).not.toContain(1);
  });
});
