// Answers /LEVEL/X/Y/Z with dunes. It is a plain Node handler, which vite.config.ts mounts at /chunks.
import type { IncomingMessage, ServerResponse } from 'node:http';

export function serveChunks(request: IncomingMessage, response: ServerResponse): void {
  const match = /^\/(\d)\/(-?\d+)\/(-?\d+)\/(-?\d+)$/.exec(request.url ?? '');
  if (!match) return void response.writeHead(404).end();
  const [level, ...chunk] = match.slice(1).map(Number);
  const size = 2 ** level;
  const blocks = new Uint8Array(32 ** 3).map((_, i) => {
    const [x, y, z] = [i & 31, i >> 10, (i >> 5) & 31].map((at, axis) => (32 * chunk[axis] + at) * size);
    const height = 14 + 7 * Math.sin(x / 13 + 2 * Math.sin(z / 31)) + 5 * Math.sin(z / 19);
    return y > height ? 0 : y + 3 * size > height ? 2 : 1;
  });
  response.writeHead(200, { 'Content-Type': 'application/octet-stream' }).end(blocks);
}
