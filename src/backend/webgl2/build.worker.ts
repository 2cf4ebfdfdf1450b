// Takes a world's tables, and then lists of orders. Answers each list with its chunks, in order.
import { buildChunk, type BuildOrder, type WorldTables } from './build.ts';

let tables: WorldTables;

self.onmessage = ({ data }: MessageEvent<WorldTables | BuildOrder[]>): void => {
  if (!Array.isArray(data)) {
    tables = data;
    return;
  }
  const built = data.map((order) => buildChunk(tables, order));
  self.postMessage(built, { transfer: built.map(({ mesh }) => mesh.quads.buffer) });
};
