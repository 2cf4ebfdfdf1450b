// The page only hands its canvas over, and says how large it is. Try ?backend=webgl2 or ?distance=4096.
import type { Size, Start } from './messages.ts';

const query = new URLSearchParams(location.search);
const canvas = document.querySelector('canvas')!;
const output = document.querySelector('output')!;

const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
worker.onmessage = ({ data }: MessageEvent<string>) => (output.textContent = data);

const start: Start = {
  canvas: canvas.transferControlToOffscreen(),
  backend: (query.get('backend') ?? 'auto') as Start['backend'],
  viewDistance: Number(query.get('distance') ?? 1024),
};
worker.postMessage(start, [start.canvas]);

new ResizeObserver(([{ contentRect }]) => {
  const toPixels = (length: number): number => Math.max(Math.round(length * devicePixelRatio), 1);
  const size: Size = { width: toPixels(contentRect.width), height: toPixels(contentRect.height) };
  worker.postMessage(size);
}).observe(canvas);
