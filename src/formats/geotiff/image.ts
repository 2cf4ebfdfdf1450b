// Opens a TIFF's first picture, and checks what geotiff takes on trust.
import { GeoTIFF, type GeoTIFFImage } from 'geotiff';
import { readBytes, sizeOf, type Data } from '../container/data.ts';
import { cutShort, damaged, fail } from '../errors.ts';
import { checkBytes, checkLimit, MAX_BYTES } from '../limits.ts';
import type { GridWindow } from '../raster/grid.ts';
import type { Vec2 } from '../types.ts';
import { CODECS } from './codecs.ts';
import { checkDirectory } from './directory.ts';

const OTHER_COMPRESSIONS: Record<number, string> = {
  7: 'JPEG',
  34712: 'JPEG 2000',
  34925: 'LZMA',
  50001: 'WebP',
};
const PALETTE = 3;
/** A smaller file is read at once, which is far quicker than strip by strip. */
const WHOLE_BYTES = 2 ** 27;
const MAX_BLOCKS = 2 ** 20;

export async function openImage(file: Data): Promise<GeoTIFFImage> {
  const data = sizeOf(file) <= WHOLE_BYTES ? await readBytes(file) : file;
  await checkDirectory(data);
  const fetch = (slices: { offset: number; length: number }[]): Promise<ArrayBuffer[]> =>
    Promise.all(
      slices.map(async ({ offset, length }) => (await readBytes(data, offset, length)).slice().buffer),
    );
  const tiff = await GeoTIFF.fromSource({ fetch } as unknown as Parameters<typeof GeoTIFF.fromSource>[0]);
  // Fields that geotiff puts off until they are needed are read as little-endian, whatever the file is.
  tiff.parser.eager = true;
  return tiff.getImage();
}

/** Returns the column and the row of each block of the window that a sparse file leaves out. */
export async function checkImage(image: GeoTIFFImage, size: number, window: GridWindow): Promise<Vec2[]> {
  const fields = image.fileDirectory;
  const compression = fields.getValue('Compression') ?? 1;
  if (!CODECS[compression]) {
    const name = OTHER_COMPRESSIONS[compression] ?? `number ${compression}`;
    fail(`It is a TIFF with the compression ${name}, which is not supported. Save it with Deflate or LZW.`);
  }
  if (fields.getValue('PhotometricInterpretation') === PALETTE)
    fail('It has a palette of colours, and is not a grid of heights.');
  const [blockWidth, blockHeight] = [image.getTileWidth(), image.getTileHeight()];
  if (!(blockWidth >= 1 && blockHeight >= 1) || image.getBitsPerSample() > 64)
    damaged('its TIFF fields are not valid');
  // A row of blocks is decoded at once.
  const across = Math.ceil(image.getWidth() / blockWidth);
  const [first, last] = [window.left, window.left + window.width - 1].map((x) => Math.floor(x / blockWidth));
  checkBytes(
    (last - first + 1) * blockWidth * blockHeight * image.getBytesPerPixel(),
    MAX_BYTES,
    'inflates to',
  );
  checkLimit((last - first + 1) * Math.ceil(window.height / blockHeight), MAX_BLOCKS, 'tiles or strips');

  const [offsets, lengths] = image.isTiled
    ? (['TileOffsets', 'TileByteCounts'] as const)
    : (['StripOffsets', 'StripByteCounts'] as const);
  const absent: Vec2[] = [];
  for (
    let row = Math.floor(window.top / blockHeight);
    row * blockHeight < window.top + window.height;
    row++
  ) {
    for (let block = row * across + first; block <= row * across + last; block++) {
      const length = Number(await fields.loadValueIndexed(lengths, block));
      const end = Number(await fields.loadValueIndexed(offsets, block)) + length;
      if (length === 0) absent.push([block - row * across, row]);
      if (Number.isNaN(end)) damaged('it has fewer samples than its size says');
      if (end > size) cutShort('its samples');
    }
  }
  return absent;
}
