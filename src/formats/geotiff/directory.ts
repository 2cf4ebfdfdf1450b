import { readBytes, sizeOf, viewOf, type Data } from '../container/data.ts';
import { cutShort, damaged } from '../errors.ts';

/** By field type. */
const FIELD_BYTES = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8];
const MAX_FIELDS = 1024;
const MAX_FIELD_BYTES = 2 ** 26;

/** Checks that the first picture's fields lie within the file: geotiff allocates whatever length they claim. */
export async function checkDirectory(data: Data): Promise<void> {
  const head = await readBytes(data, 0, 16);
  const [isLittle, isBig] = [head[0] === 0x49, head[2] + head[3] === 43];
  const [countBytes, wordBytes] = isBig ? [8, 8] : [2, 4];
  const read = async (start: number, length: number): Promise<DataView> =>
    start + length <= sizeOf(data)
      ? viewOf(await readBytes(data, start, length))
      : cutShort('its TIFF directory');
  const word = (view: DataView, at: number): number =>
    isBig ? Number(view.getBigUint64(at, isLittle)) : view.getUint32(at, isLittle);

  const start = word(await read(wordBytes, wordBytes), 0);
  const countView = await read(start, countBytes);
  const count = isBig ? word(countView, 0) : countView.getUint16(0, isLittle);
  if (count === 0 || count > MAX_FIELDS) damaged('its TIFF directory is not valid');
  const fieldBytes = 4 + 2 * wordBytes;
  const fields = await read(start + countBytes, count * fieldBytes + wordBytes);
  for (let at = 0, total = 0; at < count * fieldBytes; at += fieldBytes) {
    const itemBytes = FIELD_BYTES[fields.getUint16(at + 2, isLittle)];
    const length = itemBytes * word(fields, at + 4);
    if (!itemBytes || (total += length) > MAX_FIELD_BYTES) damaged('its TIFF directory is not valid');
    if (length > wordBytes && word(fields, at + 4 + wordBytes) + length > sizeOf(data))
      cutShort('its TIFF fields');
  }
}
