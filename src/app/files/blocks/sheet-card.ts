// Asks how a picture is to be cut into tiles.
import { button, el, formatCount, hint, row } from '../../ui/dom.ts';
import { field, select } from '../../ui/fields.ts';
import type { Page } from '../../page.ts';
import { formatSize } from '../details.ts';
import { guessTileSize, tileSizesOf } from './tile-size.ts';

/** In CSS pixels: the longer side of the preview. */
const PREVIEW = 240;
/** The guess looks at no more than this much of each side. */
const MAX_STUDIED = 2048;

function guess(bitmap: ImageBitmap, sizes: number[]): number {
  const [width, height] = [bitmap.width, bitmap.height].map((side) =>
    Math.min(side, Math.floor(MAX_STUDIED / sizes.at(-1)!) * sizes.at(-1)!),
  );
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  context.drawImage(bitmap, 0, 0);
  const size = guessTileSize(context.getImageData(0, 0, width, height));
  return sizes.includes(size) ? size : sizes.at(-1)!;
}

function drawPreview(canvas: HTMLCanvasElement, bitmap: ImageBitmap, size: number): void {
  const scale = (PREVIEW * devicePixelRatio) / Math.max(bitmap.width, bitmap.height);
  [canvas.width, canvas.height] = [bitmap.width, bitmap.height].map((side) =>
    Math.max(Math.round(side * scale), 1),
  );
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  const context = canvas.getContext('2d')!;
  context.imageSmoothingEnabled = scale < 1;
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  context.globalCompositeOperation = 'difference';
  context.fillStyle = '#fff';
  for (let at = size; at < Math.max(bitmap.width, bitmap.height); at += size) {
    context.fillRect(Math.round(at * scale), 0, 1, canvas.height);
    context.fillRect(0, Math.round(at * scale), canvas.width, 1);
  }
}

/**
 * Resolves to the size that the visitor picks, and rejects as a cancelled job does if they pick none. It does not ask about a
 * picture that leaves no real choice, or that cannot be read: the reader then says why.
 */
export async function askTileSize(
  { card }: Page,
  file: File,
  signal: AbortSignal,
): Promise<number | undefined> {
  const bitmap = await createImageBitmap(file).catch(() => null);
  const sizes = bitmap ? tileSizesOf(bitmap.width, bitmap.height) : [];
  if (!bitmap || sizes.length < 2 || sizes.at(-1) === 16) return sizes.at(-1);
  let size = guess(bitmap, sizes);
  const canvas = el('canvas', {
    className: 'sheet',
    role: 'img',
    ariaLabel: 'The picture, with lines where it is cut',
  });
  const count = hint();
  const show = (): void => {
    const tiles = (bitmap.width * bitmap.height) / size ** 2;
    count.textContent = `${formatSize([bitmap.width, bitmap.height])} pixels: ${formatCount(tiles)} ${tiles === 1 ? 'tile' : 'tiles'}.`;
    drawPreview(canvas, bitmap, size);
  };
  const choices = Object.fromEntries(sizes.map((side) => [side, `${side} × ${side}`]));
  const chooser = select(choices, String(size), (value) => ((size = Number(value)), show()));
  show();
  return new Promise((resolve, reject) => {
    const add = button('Add blocks', () => (resolve(size), card.hide()), 'primary');
    const shown = card.show(
      file.name,
      [canvas, count],
      field('Tile size', chooser),
      row(
        add,
        button('Cancel', () => card.hide()),
      ),
    );
    add.focus();
    shown.addEventListener('abort', () => reject(new DOMException('No size was picked.', 'AbortError')));
    signal.addEventListener('abort', () => card.hide(), { signal: shown });
  });
}
